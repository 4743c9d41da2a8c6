// Text that was written in Markdown, which the server has made into a tree.

import { h } from './dom.js';

/** @import { TextNode } from '../../client/api.js' */
/** @import { Content } from './dom.js' */

/** A table can be imported from a file, so its records are not trusted to name only these. */
const TAGS = ['blockquote', 'br', 'code', 'del', 'em', 'h4', 'h5', 'hr', 'li', 'ol', 'p', 'pre', 'strong', 'ul'];
const SAFE_LINK = /^(https?:\/\/|mailto:)/i;

/** @param {TextNode} node @returns {Content} */
function nodeView({ tag, text, link, children }) {
  const content = [text, children.map(nodeView)];
  if (SAFE_LINK.test(link)) return h('a', { href: link, target: '_blank', rel: 'noopener noreferrer' }, content);
  return TAGS.includes(tag) ? h(tag, {}, content) : content;
}

/** @param {TextNode[]} nodes @param {string} [style] */
export const formattedView = (nodes, style = '') =>
  nodes.length > 0 && h('div', { class: `formatted ${style}` }, nodes.map(nodeView));
