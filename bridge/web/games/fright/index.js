// Will rolls and fright checks. They are a game of their own, and a character at any other table can have Will too.

import { generatedControls } from '../../forms/fields.js';
import { formButton } from '../../forms/form.js';
import { number, object } from '../../forms/inputs.js';
import { nameOf, t } from '../../lib/i18n.js';
import { blankValuesControl } from '../../views/values.js';

/** @import { GameViews, Overrides, Slots } from '../../lib/game.js' */

const DEFAULT_WILL = 10;

/** The Will traits that have a place of their own on the sheet. The others share one line. */
const SHOWN_SEPARATELY = ['will', 'points', 'fatigueLost'];

/** @type {Overrides['creationControls']} */
const creationControls = async (store) => (context) => ({
  fright: object({
    will: number(t('common-will'), { value: DEFAULT_WILL }),
    ...generatedControls(context, 'WillTraits', (name) => name !== 'will'),
  }),
  values: blankValuesControl(store),
});

/** @type {Slots['rollGroups']} */
function rollGroups({ table }, who) {
  const traits = table.get('nerve', who.id)?.traits;
  if (!traits) return [];

  const will = { key: 'will', label: t('common-will'), value: traits.will, check: { fright: {} } };
  const selfControl = Object.entries(traits.selfControl).map(([label, value]) => ({
    key: `self ${label}`,
    label,
    value,
    check: { fright: { selfControl: label } },
  }));
  return [{ title: t('fright-nerve'), tiles: [will, ...selfControl] }];
}

/** @type {Slots['details']} */
function details({ table }, who) {
  const nerve = table.get('nerve', who.id);
  const traits = Object.entries(nerve?.traits ?? {})
    .filter(([key, value]) => !SHOWN_SEPARATELY.includes(key) && value && typeof value !== 'object')
    .map(([key, value]) => (value === true ? nameOf(key) : `${nameOf(key)} ${value}`));

  return [
    [nameOf('traits'), traits.join(', ')],
    [nameOf('points'), nerve?.traits?.points],
    [nameOf('fatigueLost'), nerve?.traits?.fatigueLost],
    [nameOf('acquired'), nerve?.acquired.map(({ name }) => name).join(', ')],
  ];
}

/** @type {Slots['gmActions']} */
function gmActions(store, who) {
  const traits = store.table.get('nerve', who.id)?.traits;
  const plan = { fixed: { character: who.id }, values: { traits }, primary: ['traits'] };
  return traits && formButton(store, 'horror.set-will', plan, undefined, { class: 'small' });
}

/** @type {GameViews} */
export const fright = {
  gauges: ['health', 'stress'],
  hasFoes: false,
  isOptionalAtOtherTables: true,
  creationControls,
  checkPlan: (_, who) => ({
    fixed: { character: who.id },
    controls: () => ({ fright: object({ modifier: number(nameOf('modifier'), { value: 0 }) }) }),
    omit: ['trait', 'dice', 'difficulty', 'needed', 'group'],
  }),
  customHorrorPlan: { values: { fright: {} }, omit: ['horrors', 'difficulty'] },
  slots: { rollGroups, details, gmActions, isPassOrFail: (roll) => Boolean(roll.fright) },
};
