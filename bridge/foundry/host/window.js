// Foundry's windows, around elements that draw themselves.

import { ID } from './world.js';

/** @type {Map<string, foundry.applications.api.ApplicationV2.Any>} */
const windows = new Map();

/** Opens a window, or brings it back. @param {string} name @param {string} title @param {number} width @param {() => HTMLElement} content */
export async function openWindow(name, title, width, content) {
  class Frame extends foundry.applications.api.ApplicationV2 {
    /** @override */
    async _renderHTML() {
      return content();
    }

    /** @override @param {HTMLElement} result @param {HTMLElement} body */
    _replaceHTML(result, body) {
      body.replaceChildren(result);
    }
  }
  const open = windows.get(name);
  if (open?.rendered) return open.bringToFront();
  const frame = new Frame({
    id: `${ID}-${name}`,
    classes: [`${ID}-window`],
    window: { title, resizable: true },
    position: { width, height: 640 },
  });
  windows.set(name, frame);
  await frame.render({ force: true });
}
