// The document that the user is working in. Foundry can move a window, with our elements, into a document of its own.

let latest = document;

export const currentDocument = () => (latest.defaultView?.closed === false ? latest : document);

/** @param {Event} event */
function noteUse({ currentTarget }) {
  latest = /** @type {Document} */ (currentTarget);
}

/** @param {Document} target */
export function followUse(target) {
  for (const type of ['pointerdown', 'keydown']) target.addEventListener(type, noteUse, { capture: true });
}
