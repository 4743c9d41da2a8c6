// Building elements, and bringing those on the page up to date. No text is ever read as HTML.

/** @typedef {Node | string | number | false | null | undefined | Iterable<any>} Content */
/** @typedef {(event: Event & { currentTarget: HTMLElement }) => unknown} Handler */
/** @typedef {Record<string, string | number | boolean | null | undefined | Handler>} Attributes */

const HANDLERS = ['onclick', 'onchange', 'oninput', 'onsubmit', 'onkeydown'];

/** @param {Content} content @returns {Node[]} */
function nodesOf(content) {
  if (content instanceof Node) return [content];
  if (content === false || content === null || content === undefined || content === '') return [];
  return typeof content === 'object' ? [...content].flatMap(nodesOf) : [document.createTextNode(String(content))];
}

/** @template {Element} T @param {T} element @param {Attributes} attributes @param {Content} content */
function fill(element, attributes, content) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') Reflect.set(element, name, value);
    else if (value === null || value === undefined) continue;
    else if (typeof value !== 'boolean' || name.startsWith('aria-')) element.setAttribute(name, String(value));
    else element.toggleAttribute(name, value);
  }
  for (const node of nodesOf(content)) element.append(node);
  return element;
}

/**
 * @template {string} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Content[]} content
 * @returns {Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement}
 */
export function h(tag, attributes = {}, ...content) {
  return /** @type {any} */ (fill(document.createElement(tag), attributes, content));
}

/** @param {string} tag @param {Attributes} attributes @param {Content[]} content */
export function svg(tag, attributes, ...content) {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, content);
}

/** @param {Content} label @param {Handler} onclick @param {Attributes} [attributes] */
export const button = (label, onclick, attributes) => h('button', { type: 'button', onclick, ...attributes }, label);

/** Text for screen readers alone. @param {Content} text */
export const screenReaderText = (text) => h('span', { class: 'sr-only' }, text);

/** @param {Content} title @param {Content[]} content */
export const section = (title, ...content) => h('section', {}, h('h3', {}, title), content);

/** The attributes of a small button in a list. Screen readers also hear which thing in the list it is for. @param {string} label @param {string} thing */
export const smallFor = (label, thing) => ({ class: 'small', 'aria-label': `${label}: ${thing}` });

/** @param {[Content, Content][]} pairs @param {string} [style] */
export const facts = (pairs, style = 'facts') =>
  pairs.length > 0 &&
  h(
    'dl',
    { class: style },
    pairs.map(([term, value]) => h('div', {}, h('dt', {}, term), h('dd', {}, value))),
  );

/** @param {Node} node */
const keyOf = (node) => `${node.nodeName} ${node instanceof Element ? (node.getAttribute('data-key') ?? '') : ''}`;

/** `morph` leaves a pinned node alone, so that an error stays until it is dismissed. @param {Node} node */
const isPinned = (node) => node instanceof Element && node.hasAttribute('data-pinned');

/**
 * Updates an element's children to match `content`. Old nodes are reused, so they keep their focus and what was typed.
 * A handler must therefore find its element by `event.currentTarget`.
 * @param {Element} parent
 * @param {Content} content
 */
export function morph(parent, content) {
  /** @type {Map<string, Node[]>} */
  const unused = new Map();
  for (const node of parent.childNodes) {
    if (!isPinned(node) && !unused.get(keyOf(node))?.push(node)) unused.set(keyOf(node), [node]);
  }

  const wanted = nodesOf(content).map((fresh) => {
    const old = unused.get(keyOf(fresh))?.shift();
    if (old && old !== fresh) patch(old, fresh);
    return old ?? fresh;
  });
  for (const node of [...unused.values()].flat()) parent.removeChild(node);

  let next = parent.firstChild;
  for (const node of wanted) {
    while (next && isPinned(next)) next = next.nextSibling;
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Node} old @param {Node} fresh */
function patch(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === 'open' || name === 'aria-busy' || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
    // Once the user has chosen from a list, the attribute alone no longer selects.
    if (name === 'selected' && value !== null) Reflect.set(old, name, true);
  }
  for (const name of HANDLERS) Reflect.set(old, name, Reflect.get(fresh, name));
  // A custom element draws its own children.
  if (!old.nodeName.includes('-')) morph(old, [...fresh.childNodes]);
}

/** @param {string} name @param {BlobPart[]} parts @param {string} type */
export function download(name, parts, type) {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
