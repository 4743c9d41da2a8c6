// What the options of a control do.

import { h, morph } from '../lib/dom.js';
import { live } from '../lib/view.js';
import { optionsHelp } from '../views/roll-options.js';

/** @import { Control, Option } from './inputs.js' */

/** Shows under a control what the chosen option does. @param {Control} control @param {Option[]} options @returns {Control} */
export function explained({ node, read }, options) {
  if (!options.some(({ about }) => about)) return { node, read };

  // Only a text that has to be fetched needs a table, and the form for a new table has none.
  const explanation = h('div', { class: 'about' });
  const show = () => {
    const about = options.find(({ key }) => key === read())?.about;
    if (typeof about === 'function') explanation.replaceChildren(live(about));
    else morph(explanation, about);
  };
  node.addEventListener('input', show);
  show();
  return { node: h('div', {}, node, explanation), read };
}

/** Adds a fold in which all options can be compared. @param {Control} control @param {Option[]} options @returns {Control} */
export function withHelpFold({ node, read }, options) {
  const texts = options.flatMap(({ key, label, about }) =>
    typeof about === 'string' ? { key, label, about, takesText: false } : [],
  );
  const fold = texts.length > 1 && optionsHelp(texts, 'options');
  return { node: fold ? h('div', {}, node, fold) : node, read };
}
