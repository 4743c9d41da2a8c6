// Will rolls and fright checks. They are a game of their own, and a character at any other table can have Will too.

import { generatedControls, messageControl } from '../../forms/fields.js';
import { formButton } from '../../forms/form.js';
import { fieldHint } from '../../forms/hints.js';
import { object } from '../../forms/inputs.js';
import { nameOf, t } from '../../lib/i18n.js';
import { blankValuesControl } from '../../views/values.js';

/** @import { Detail, GameViews, Overrides, Slots } from '../../lib/game.js' */

const DEFAULT_WILL = 10;

/** The Will traits that have a place of their own on the sheet. The others are listed with what they do. */
const SHOWN_SEPARATELY = ['will', 'points', 'fatigueLost'];

/** @type {Overrides['creationControls']} */
const creationControls = async (store) => (context) => ({
  fright: messageControl(context, 'WillTraits', { will: DEFAULT_WILL }),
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
function details({ table, gameKey }, who) {
  const nerve = table.get('nerve', who.id);
  const traits = Object.entries(nerve?.traits ?? {})
    .filter(([key, value]) => !SHOWN_SEPARATELY.includes(key) && value && typeof value !== 'object')
    .map(([key, value]) => {
      const name = value === true ? nameOf(key) : `${nameOf(key)} ${value}`;
      return /** @type {Detail} */ ([name, fieldHint('WillTraits', key, gameKey)]);
    });

  return [
    ...traits,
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
    controls: (context) => ({
      fright: object(generatedControls(context, 'WillRoll', (name) => name === 'modifier', { modifier: 0 })),
    }),
    omit: ['group'],
  }),
  customHorrorPlan: { values: { fright: {} } },
  slots: { rollGroups, details, gmActions, isPassOrFail: (roll) => Boolean(roll.fright) },
};
