// The attributes and skills of a new Year Zero character, with the ranges and the points that their archetype allows.

import { group, number, object } from '../../forms/inputs.js';
import { rangeFault, rangeText, stateLimits } from '../../forms/limits.js';
import { h } from '../../lib/dom.js';
import { addCheck } from '../../lib/faults.js';
import { t } from '../../lib/i18n.js';
import { sortedValues, traitGroups, otherBlankValuesControl } from '../../views/values.js';

/** @import { ArchetypeInfo } from '../../../client/api.js' */
/** @import { Control } from '../../forms/inputs.js' */
/** @import { TableStore } from '../../lib/table-store.js' */
/** @import { ValueGroup } from '../../views/values.js' */
/** @typedef {() => ArchetypeInfo | undefined} Chosen The GM may choose no archetype, and then has no limits. */
/** @typedef {Control & { restate(): void }} Limited `restate` shows the limits again, after the archetype has changed. */

/** @param {string} key @param {string} label @param {Chosen} chosen @returns {Limited} */
function traitControl(key, label, chosen) {
  const control = number(label);
  const range = () => chosen()?.startingRanges[key];

  const findFault = (limits = range()) => limits && rangeFault(control.read() ?? 0, limits);
  addCheck(control.node, findFault, { isForceable: true });
  return { ...control, restate: (limits = range()) => stateLimits(control, limits && rangeText(limits)) };
}

/** @param {ValueGroup} traits @param {'attributePoints' | 'skillPoints'} points @param {Chosen} chosen @returns {Limited} */
function pointsControl({ title, values }, points, chosen) {
  const controls = Object.fromEntries(
    sortedValues(values).map(([key, { label }]) => [key, traitControl(key, label, chosen)]),
  );
  const fields = object(controls, { class: 'fields values' });
  const output = h('output', { class: 'faint' });
  const node = group(title, output, fields.node);

  const count = () => ({
    points: Object.values(controls).reduce((sum, { read }) => sum + (read() ?? 0), 0),
    budget: chosen()?.[points] ?? 0,
  });
  const findFault = () => chosen() && count().points !== count().budget && t('forms-points-not-spent', count());
  addCheck(node, findFault, { isForceable: true });

  const restate = () => {
    output.textContent = chosen() ? t('sheet-points-spent', count()) : '';
    for (const control of Object.values(controls)) control.restate();
  };
  node.addEventListener('input', restate);
  return { node, read: fields.read, restate };
}

/** @param {TableStore} store @param {Chosen} chosen @returns {Limited} */
export function startingValuesControl(store, chosen) {
  const [attributes, skills] = traitGroups(store.guide?.sheet);
  const bought = [pointsControl(attributes, 'attributePoints', chosen), pointsControl(skills, 'skillPoints', chosen)];
  const others = otherBlankValuesControl(store);

  const restate = () => {
    for (const control of bought) control.restate();
    others.node.hidden = Boolean(chosen()) && !store.isGm;
  };
  restate();

  const parts = [...bought, others];
  const nodes = parts.map(({ node }) => node);
  return { node: h('div', {}, nodes), read: () => Object.assign({}, ...parts.map(({ read }) => read())), restate };
}
