// The rows of buttons on a sheet, and the plans of their forms.

import { formButton } from '../forms/form.js';
import { oneOf } from '../forms/inputs.js';
import { namedOptions } from '../forms/options.js';
import { actionButton } from '../lib/attempt.js';
import { h } from '../lib/dom.js';
import { fillSlot } from '../lib/game.js';
import { nameOf, t } from '../lib/i18n.js';
import { sideOf } from '../lib/sides.js';
import { openPalette } from './palette.js';
import { editValuesControl } from './values.js';

/** @import { Character, Frames } from '../../client/api.js' */
/** @import { FormPlan } from '../forms/form.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** The form for an attack: a weapon and a target. @param {TableStore} store @param {Character} who @param {string} [chosen] The target's id. @returns {FormPlan} */
export function attackPlan(store, who, chosen) {
  const controls = () => {
    const aboard = store.table.get('position', who.id)?.aboard ?? '';
    const mounted = store.table.get('gear', aboard)?.items.filter(({ weapon }) => weapon?.natural) ?? [];
    const weapons = [...(store.table.get('gear', who.id)?.items.filter(({ weapon }) => weapon) ?? []), ...mounted];

    const living = store.characters.filter(({ id }) => id !== who.id && !store.isDead(id));
    const others = living.filter(({ id }) => !store.isFighting(who.id) || store.isFighting(id));
    const opponents = others.filter((other) => sideOf(other) !== sideOf(who));
    const bystanders = living
      .filter((other) => !others.includes(other) && (other.id === chosen || !(other.hidden || other.absent)))
      .map(({ id, name }) => ({ id, name: t('table-not-in-the-fight', { name }) }));

    return {
      weapon: oneOf(
        nameOf('weapon'),
        [...namedOptions(weapons), { key: 'unarmed', label: t('sheet-unarmed') }],
        weapons.find(({ ready }) => ready)?.id ?? 'unarmed',
      ),
      target: oneOf(
        nameOf('target'),
        namedOptions([
          ...new Set([
            ...opponents,
            ...others,
            ...bystanders,
            ...store.vehiclesAndMounts.filter(({ id }) => id !== aboard),
          ]),
        ]),
        chosen ?? (opponents.length === 1 ? opponents[0].id : undefined),
      ),
    };
  };
  return { fixed: { character: who.id }, controls };
}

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

/** @param {TableStore} store @param {Character} who */
export function sheetActions(store, who) {
  const fixed = { character: who.id };
  const isFighting = store.isFighting(who.id);
  const canMove = isFighting || store.table.get('map');

  return h(
    'div',
    { class: 'row actions', 'data-key': 'actions' },
    formButton(store, 'combat.attack', attackPlan(store, who), undefined, { class: 'primary' }),
    fillSlot('mainActions', store, who),
    formButton(store, 'roll.check', checkPlan(store, who), t('sheet-roll-with-modifiers')),
    canMove && formButton(store, 'combat.move', { fixed, primary: ['movement', 'zone', 'engage'] }),
    isFighting && formButton(store, 'combat.aim', { fixed, primary: ['actions'] }),
    isFighting && formButton(store, 'combat.act', { fixed, primary: ['text', 'slow'] }),
    fillSlot('otherActions', store, who),
    formButton(store, 'combat.first-aid', { fixed, values: { patient: who.id }, primary: ['patient'] }),
    !isFighting && formButton(store, 'horror.calm', { fixed, primary: ['activity', 'helper'] }),
    formButton(store, 'prompt.set-orders', { fixed, values: store.table.get('orders', who.id) }),
    actionButton(t('sheet-more'), () => openPalette(store, who.id), { 'data-key': 'more' }),
  );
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
