/** A test for whether a text contains every word that was typed, in any case. @param {string} typed */
export function matcherFor(typed) {
  const words = typed.toLowerCase().split(/\s+/);
  return (/** @type {string} */ text) => words.every((word) => text.toLowerCase().includes(word));
}
