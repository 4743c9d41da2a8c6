// A sheet's numbers as a form.

import { group, number, object } from '../forms/inputs.js';
import { rangeFault, rangeText, stateLimits } from '../forms/limits.js';
import { h } from '../lib/dom.js';
import { addCheck } from '../lib/faults.js';
import { t } from '../lib/i18n.js';

/** @import { Sheet, Tracks } from '../../client/api.js' */
/** @import { Control } from '../forms/inputs.js' */
/** @import { Content } from '../lib/dom.js' */
/** @import { TableStore } from '../lib/table-store.js' */
/** @typedef {{ title: string, values: [key: string, { label: string, value: number }][] }} ValueGroup */

/** @param {Tracks} [tracks] @returns {ValueGroup} */
const trackGroup = (tracks) => ({ title: t('sheet-state'), values: Object.entries(tracks?.tracks ?? {}) });

/** @param {Sheet} [sheet] @returns {ValueGroup[]} */
export function traitGroups(sheet) {
  const ofKinds = (/** @type {RegExp} */ kinds) =>
    Object.entries(sheet?.traits ?? {}).filter(([, { kind }]) => kinds.test(kind));
  return [
    { title: t('common-attributes'), values: ofKinds(/ATTRIBUTE/) },
    { title: t('common-skills'), values: ofKinds(/SKILL|KNOWLEDGE/) },
    { title: t('common-figures'), values: ofKinds(/POOL|FIGURE/) },
  ];
}

/** @param {ValueGroup['values']} values */
export const sortedValues = (values) => values.toSorted(([, a], [, b]) => a.label.localeCompare(b.label));

/**
 * @param {ValueGroup[]} groups
 * @param {(label: string, value: number, key: string) => Control} field
 * @param {{ unfolded?: number, hint?: Content }} [extras] The groups after the first `unfolded` are folded away.
 * @returns {Control}
 */
function groupsControl(groups, field, { unfolded = 2, hint } = {}) {
  /** @param {ValueGroup} valueGroup @param {number} index @returns {Control} */
  const groupControl = ({ title, values }, index) => {
    const controls = sortedValues(values).map(([key, { label, value }]) => [key, field(label, value, key)]);
    const fields = object(Object.fromEntries(controls), { class: 'fields values' });

    if (index < unfolded) return { ...fields, node: group(title, fields.node) };
    return { ...fields, node: h('details', {}, h('summary', {}, title), fields.node) };
  };

  const parts = groups.filter(({ values }) => values.length > 0).map(groupControl);
  const nodes = parts.map(({ node }) => node);
  return { node: h('div', {}, hint, nodes), read: () => Object.assign({}, ...parts.map(({ read }) => read())) };
}

/** Empty fields for a new character. @param {TableStore} store */
export function blankValuesControl({ guide }) {
  const groups = [...traitGroups(guide?.sheet), trackGroup(guide?.tracks)];
  const hint = h('p', { class: 'faint' }, t('sheet-empty-values-hint'));
  return groupsControl(groups, (label) => number(label), { hint });
}

/** The same without attributes and skills, and folded away. @param {TableStore} store */
export function otherBlankValuesControl({ guide }) {
  const [, , figures] = traitGroups(guide?.sheet);
  return groupsControl([figures, trackGroup(guide?.tracks)], (label) => number(label), { unfolded: 0 });
}

/**
 * A character's values. Only those that were edited are sent, so that the server still derives the others.
 * @param {TableStore} store @param {string} character
 */
export function editValuesControl({ table, guide }, character) {
  const tracks = table.get('tracks', character);
  const groups = [trackGroup(tracks), ...traitGroups(table.get('sheet', character))];
  // A track's maximum may follow a trait, so once one is edited only the server can tell.
  const isTraitEdited = () => Object.keys(all.read()).some((key) => !(key in (tracks?.tracks ?? {})));

  /** @type {Control} */
  const all = groupsControl(groups, (label, value, key) => {
    const field = number(label, { value });
    const read = () => (field.read() === value ? undefined : field.read());

    const { min, max: fixedMax } = guide?.values[key] ?? {};
    const max = fixedMax ?? tracks?.tracks[key]?.max;
    if (min !== undefined && max !== undefined) {
      addCheck(field.node, () => (fixedMax !== undefined || !isTraitEdited()) && rangeFault(read(), { min, max }));
      stateLimits(field, rangeText({ min, max }));
    }
    return { node: field.node, read };
  });
  return all;
}
