// What our elements need of each document that they are in: Foundry's own, and that of a detached window.

import { followUse } from '../web/lib/documents.js';
import { preventDoubleTaps } from '../web/lib/double-tap.js';

/** Foundry's key bindings would fire too, so that Space also pauses the game. Escape still closes a window. @param {KeyboardEvent} event */
function keepFromFoundry(event) {
  const target = /** @type {Partial<Element>} */ (event.target);
  if (event.key !== 'Escape' && target.closest?.('.dreadtable, .dreadtable-control')) event.stopPropagation();
}

/** Doing it again changes nothing. @param {Document} target */
export function prepareDocument(target) {
  followUse(target);
  preventDoubleTaps(target);
  target.addEventListener('keydown', keepFromFoundry);
}
