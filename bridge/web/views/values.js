// A sheet's numbers as a form.

import { group, number, object } from '../forms/inputs.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/i18n.js';

/** @import { Sheet, Tracks } from '../../client/api.js' */
/** @import { Control } from '../forms/inputs.js' */
/** @import { Content } from '../lib/dom.js' */
/** @import { TableStore } from '../lib/table-store.js' */
/** @typedef {{ title: string, values: [key: string, { label: string, value: number }][] }} ValueGroup */

/** The groups after these are folded away. */
const UNFOLDED_GROUPS = 2;

/** @param {Tracks} [tracks] @returns {ValueGroup} */
const trackGroup = (tracks) => ({ title: t('sheet-state'), values: Object.entries(tracks?.tracks ?? {}) });

/** @param {Sheet} [sheet] @returns {ValueGroup[]} */
function traitGroups(sheet) {
  const ofKinds = (/** @type {RegExp} */ kinds) =>
    Object.entries(sheet?.traits ?? {}).filter(([, { kind }]) => kinds.test(kind));
  return [
    { title: t('common-attributes'), values: ofKinds(/ATTRIBUTE/) },
    { title: t('common-skills'), values: ofKinds(/SKILL|KNOWLEDGE/) },
    { title: t('common-figures'), values: ofKinds(/POOL|FIGURE/) },
  ];
}

/** A line that counts the points which are typed into a group. @param {Control} fields @param {number} budget */
function pointCounter({ node, read }, budget) {
  const output = h('output', { class: 'faint' });
  const count = () => {
    const points = Object.values(read() ?? {}).reduce((sum, value) => sum + value, 0);
    output.textContent = t('sheet-points-spent', { points, budget });
  };
  node.addEventListener('input', count);
  count();
  return output;
}

/**
 * @param {ValueGroup[]} groups
 * @param {(label: string, value: number) => Control} field
 * @param {{ budgets?: number[], hint?: Content }} [extras]
 * @returns {Control}
 */
function groupsControl(groups, field, { budgets = [], hint } = {}) {
  /** @param {ValueGroup} valueGroup @param {number} index @returns {Control} */
  const groupControl = ({ title, values }, index) => {
    const sorted = values.toSorted(([, a], [, b]) => a.label.localeCompare(b.label));
    const controls = sorted.map(([key, { label, value }]) => [key, field(label, value)]);
    const fields = object(Object.fromEntries(controls), { class: 'fields values' });

    if (budgets[index]) return { ...fields, node: group(title, pointCounter(fields, budgets[index]), fields.node) };
    if (index < UNFOLDED_GROUPS) return { ...fields, node: group(title, fields.node) };
    return { ...fields, node: h('details', {}, h('summary', {}, title), fields.node) };
  };

  const parts = groups.filter(({ values }) => values.length > 0).map(groupControl);
  const nodes = parts.map(({ node }) => node);
  return { node: h('div', {}, hint, nodes), read: () => Object.assign({}, ...parts.map(({ read }) => read())) };
}

/** Empty fields for a new character. @param {TableStore} store @param {number[]} [budgets] The points for attributes and for skills. */
export function blankValuesControl({ guide }, budgets) {
  const groups = [...traitGroups(guide?.sheet), trackGroup(guide?.tracks)];
  const hint = !budgets && h('p', { class: 'faint' }, t('sheet-empty-values-hint'));
  return groupsControl(groups, (label) => number(label), { budgets, hint });
}

/**
 * A character's values. Only those that were edited are sent, so that the server still derives the others.
 * @param {TableStore} store @param {string} character
 */
export function editValuesControl({ table }, character) {
  const groups = [trackGroup(table.get('tracks', character)), ...traitGroups(table.get('sheet', character))];
  return groupsControl(groups, (label, value) => {
    const { node, read } = number(label, { value });
    return { node, read: () => (read() === value ? undefined : read()) };
  });
}
