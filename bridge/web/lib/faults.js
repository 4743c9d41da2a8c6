// What is wrong with the fields of a form. It is worked out before the form is sent, for all fields at once.

/** @typedef {{ node: HTMLElement, text: string, isForceable: boolean }} Fault */
/** @typedef {{ findFault: () => string | false | undefined, isForceable: boolean }} Check */

/** @type {WeakMap<Element, Check[]>} */
const checks = new WeakMap();

/** Thrown in place of sending a form. */
export class FieldFaults extends Error {
  /** @param {Fault[]} faults */
  constructor(faults) {
    super(faults.map(({ text }) => text).join(' '));
    this.faults = faults;
  }
}

/**
 * Keeps the form that an element is in from being sent while `findFault` gives a sentence.
 * @param {HTMLElement} node
 * @param {Check['findFault']} findFault
 * @param {{ isForceable?: boolean }} [options] Forceable is a rule of the game, which the GM may set aside.
 */
export function addCheck(node, findFault, { isForceable = false } = {}) {
  node.toggleAttribute('data-checked', true);
  checks.set(node, [...(checks.get(node) ?? []), { findFault, isForceable }]);
}

/** Throws with the first fault of each field that is not hidden. @param {HTMLElement} form @param {boolean} [force] */
export function requireNoFaults(form, force) {
  const nodes = /** @type {HTMLElement[]} */ ([...form.querySelectorAll('[data-checked]')]);
  const firstFault = (/** @type {HTMLElement} */ node) =>
    (checks.get(node) ?? [])
      .map(({ findFault, isForceable }) => ({ node, text: findFault() || '', isForceable }))
      .find(({ text, isForceable }) => text && !(force && isForceable));

  const faults = nodes.filter((node) => !node.closest('[hidden]')).flatMap((node) => firstFault(node) ?? []);

  // A control may be checked both by itself and in a wrapper, and is then marked once.
  const isRepeat = (/** @type {Fault} */ outer) =>
    faults.some(({ node, text }) => node !== outer.node && text === outer.text && outer.node.contains(node));
  if (faults.length > 0) throw new FieldFaults(faults.filter((fault) => !isRepeat(fault)));
}
