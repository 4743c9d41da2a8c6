// A sheet's numbers as a form.

import { group, number, object } from '../forms/inputs.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/words.js';

/** @import { Sheet, Tracks } from '../../client/api.js' */
/** @import { Control } from '../forms/inputs.js' */

/**
 * Reads as the values that were changed, so that those which derive from them still follow.
 * @param {Sheet | undefined} sheet
 * @param {Tracks | undefined} tracks
 * @param {boolean} isInPlay Whether they are someone's values, or only those of a blank sheet.
 * @param {number[]} [budgets] The points for the attributes and for the skills, where the game has any.
 * @returns {Control} */
export function valuesControl(sheet, tracks, isInPlay, budgets = []) {
  const traits = (/** @type {RegExp} */ kinds) =>
    Object.entries(sheet?.traits ?? {}).filter(([, { kind }]) => kinds.test(kind));
  /** @type {[string, [string, { label: string, value: number }][]][]} */
  const groups = [
    [t('State'), Object.entries(tracks?.tracks ?? {})],
    [t('Attributes'), traits(/ATTRIBUTE/)],
    [t('Skills'), traits(/SKILL|KNOWLEDGE/)],
    [t('Figures'), traits(/POOL|FIGURE/)],
  ];
  if (!isInPlay) groups.push(...groups.splice(0, 1));
  /** @param {[string, { label: string, value: number }]} entry */
  const field = ([key, { label, value }]) => {
    const { node, read } = number(label, isInPlay ? { value } : {});
    return [key, { node, read: () => (isInPlay && read() === value ? undefined : read()) }];
  };
  const parts = groups
    .filter(([, entries]) => entries.length > 0)
    .map(([title, entries], index) => {
      const { node, read } = object(
        Object.fromEntries(entries.toSorted(([, a], [, b]) => a.label.localeCompare(b.label)).map(field)),
        { class: 'fields values' },
      );
      const spent = h('output', { class: 'faint' });
      const count = () => {
        const points = Object.values(read() ?? {}).reduce((sum, value) => sum + value, 0);
        spent.textContent = t('{points} of {budget} points', { points, budget: budgets[index] });
      };
      if (budgets[index]) {
        node.addEventListener('input', count);
        count();
        return { read, node: group(title, spent, node) };
      }
      return { read, node: index < 2 ? group(title, node) : h('details', {}, h('summary', {}, title), node) };
    });
  const hint =
    !isInPlay && budgets.length === 0 && h('p', { class: 'faint' }, t('What you leave empty is worked out for you.'));
  return {
    node: h(
      'div',
      {},
      hint,
      parts.map(({ node }) => node),
    ),
    read: () => Object.assign({}, ...parts.map(({ read }) => read())),
  };
}
