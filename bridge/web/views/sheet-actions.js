// The rows of buttons on a sheet, and the plans of their forms.

import { Refusal } from '../../client/dreadtable.js';
import { formButton } from '../forms/form.js';
import { oneOf } from '../forms/inputs.js';
import { actionButton } from '../lib/attempt.js';
import { h } from '../lib/dom.js';
import { fillSlot } from '../lib/game.js';
import { nameOf, t } from '../lib/i18n.js';
import { sideOf } from '../lib/sides.js';
import { offersView } from './offers.js';
import { openPalette } from './palette.js';
import { editValuesControl } from './values.js';

/** @import { Character, Frames } from '../../client/api.js' */
/** @import { FormPlan } from '../forms/form.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** @param {TableStore} store @param {string} character @returns {FormPlan['controls']} */
export const pickTrait = (store, character) => (context) => {
  const options = context.optionsFor('RollCheck', 'trait')?.options ?? [];
  return store.table.get('sheet', character) && options.length > 0
    ? { trait: oneOf(nameOf('trait'), options) }
    : /** @type {{}} */ ({});
};

/** The form of "Roll with modifiers". @param {TableStore} store @param {Character} who @returns {FormPlan} */
export const checkPlan = (store, who) =>
  store.game.checkPlan?.(store, who) ?? {
    fixed: { character: who.id },
    controls: pickTrait(store, who.id),
    primary: ['dice', 'difficulty'],
    omit: ['group'],
  };

/** Whether the server would refuse every check of the character, as it does for the dead. @param {TableStore} store @param {string} character */
function cannotRoll(store, character) {
  const odds = store.query('odds.list', { character });
  return odds !== undefined && (odds instanceof Refusal || Object.keys(odds.success).length === 0);
}

/** @param {TableStore} store @param {Character} who */
export function sheetActions(store, who) {
  const orders = { fixed: { character: who.id }, values: store.table.get('orders', who.id) };
  const rolling = { 'data-dimmed': cannotRoll(store, who.id) };

  return [
    offersView(store, who.id),
    h(
      'div',
      { class: 'row actions', 'data-key': 'actions' },
      formButton(store, 'roll.check', checkPlan(store, who), t('sheet-roll-with-modifiers'), rolling),
      formButton(store, 'prompt.set-orders', orders),
      actionButton(t('sheet-more'), () => openPalette(store, who.id), { 'data-key': 'more' }),
    ),
  ];
}

/** The form for an award to one character, or else to the party. @param {TableStore} store @param {Character} [who] @returns {FormPlan} */
export const awardPlan = (store, who) => ({
  fixed: who && { character: who.id },
  title: `${nameOf('gm.award')}: ${who?.name ?? t('common-the-party')}`,
  omit: ['character', ...fillSlot('unusedAwards', store).flat()],
});

/** @param {TableStore} store @param {Character} who */
export function gmActions(store, who) {
  const { id, name, owner, absent, hidden } = who;
  const fixed = { character: id };
  /** @param {keyof Frames} type @param {FormPlan} plan @param {string} [label] */
  const smallButton = (type, plan, label) => formButton(store, type, plan, label, { class: 'small' });

  return h(
    'div',
    { class: 'row actions', 'data-key': 'gm' },
    smallButton('gm.set', { fixed, controls: () => ({ values: editValuesControl(store, id) }) }),
    fillSlot('gmActions', store, who),
    smallButton('combat.wound', { fixed }),
    smallButton('combat.heal', { fixed }),
    smallButton('horror.stress', { fixed: { characters: [id] }, title: `${nameOf('horror.stress')}: ${name}` }),
    smallButton('combat.set-condition', { fixed }),
    !who.npc && smallButton('gm.award', awardPlan(store, who)),
    smallButton('character.update', {
      fixed,
      values: { name, owner, absent, hidden, side: sideOf(who) },
      omit: ['vttId'],
    }),
    smallButton('character.remove', { fixed }, t('common-remove')),
  );
}
