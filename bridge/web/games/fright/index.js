// Will rolls and fright checks. They are a game of their own, and a character at any other table can have Will too.

import { generatedControls, messageControl } from '../../forms/fields.js';
import { formButton } from '../../forms/form.js';
import { fieldHint } from '../../forms/hints.js';
import { object } from '../../forms/inputs.js';
import { h } from '../../lib/dom.js';
import { nameOf, t } from '../../lib/i18n.js';
import { LOAD_PACK } from '../../views/files.js';
import { blankValuesControl } from '../../views/values.js';

/** @import { Detail, GameViews, Overrides, Slots } from '../../lib/game.js' */

const DEFAULT_WILL = 10;

/** The Will traits that have a place of their own on the sheet. The others are listed with what they do. */
const SHOWN_SEPARATELY = ['will', 'ht', 'points', 'fatiguePoints', 'fatigueLost'];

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
  const ht = traits.ht ? [{ key: 'ht', label: nameOf('ht'), value: traits.ht, check: { fright: { ht: true } } }] : [];
  const selfControl = Object.entries(traits.selfControl).map(([label, value]) => ({
    key: `self ${label}`,
    label,
    value,
    check: { fright: { selfControl: label } },
  }));
  return [{ title: t('fright-nerve'), tiles: [will, ...ht, ...selfControl] }];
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

  const { fatiguePoints, fatigueLost = 0 } = nerve?.traits ?? {};
  return [
    ...traits,
    [nameOf('points'), nerve?.traits?.points],
    fatiguePoints === undefined
      ? [nameOf('fatigueLost'), fatigueLost]
      : [nameOf('fatiguePoints'), `${fatiguePoints - fatigueLost}/${fatiguePoints}`],
    [nameOf('acquired'), nerve?.acquired.map(({ name }) => name).join(', ')],
  ];
}

/** @type {Slots['gmActions']} */
function gmActions(store, who) {
  const traits = store.table.get('nerve', who.id)?.traits;
  const plan = { fixed: { character: who.id }, values: { traits }, primary: ['traits'] };
  return traits && formButton(store, 'horror.set-will', plan, undefined, { class: 'small' });
}

/** At another game's table it is offered once somebody has a Will. @type {Slots['menuButtons']} */
function menuButtons(store) {
  const isInUse = store.gameKey === 'fright' || store.table.all('nerve').some(({ traits }) => traits);
  const plan = {
    ...LOAD_PACK,
    fixed: { replaces: 'fear' },
    omit: ['text', 'formula'],
    title: t('fright-own-table'),
    introduction: h('p', {}, t('fright-own-table-help')),
  };
  return isInUse && formButton(store, 'gm.load-pack', plan, plan.title, { 'data-key': 'fright-table' });
}

/** @type {GameViews} */
export const fright = {
  gauges: ['health', 'stress'],
  hasFoes: false,
  ratingHint: () => t('fright-rating-hint'),
  isOptionalAtOtherTables: true,
  creationControls,
  checkPlan: (_, who) => ({
    fixed: { character: who.id },
    controls: (context) => ({
      fright: object(
        generatedControls(context, 'WillRoll', (name) => ['modifier', 'ht'].includes(name), { modifier: 0 }),
      ),
    }),
    omit: ['group'],
  }),
  customHorrorPlan: { values: { fright: {} } },
  slots: { rollGroups, details, gmActions, menuButtons, isPassOrFail: (roll) => Boolean(roll.fright) },
};
