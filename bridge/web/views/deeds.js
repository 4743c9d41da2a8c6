// What can be done from a sheet.

import { formButton } from '../forms/form.js';
import { number, object, oneOf } from '../forms/inputs.js';
import { named } from '../forms/known.js';
import { attempt } from '../lib/attempt.js';
import { button, h } from '../lib/dom.js';
import { nameOf, t } from '../lib/words.js';
import { openPalette } from './palette.js';
import { riteButton } from './rites.js';
import { castPlan } from './spells.js';
import { valuesControl } from './values.js';
import { vehicleDeeds } from './vehicles.js';

/** @import { Character } from '../../client/api.js' */
/** @import { Plan } from '../forms/form.js' */
/** @import { Desk } from '../lib/desk.js' */

/** Picking a weapon and a target. @param {Desk} desk @param {Character} who @param {string} [chosen] The target's id. @returns {Plan} */
export function attackPlan(desk, who, chosen) {
  const controls = () => {
    const aboard = desk.table.get('position', who.id)?.aboard ?? '';
    const mounted = desk.table.get('gear', aboard)?.items.filter(({ weapon }) => weapon?.natural) ?? [];
    const weapons = [...(desk.table.get('gear', who.id)?.items.filter(({ weapon }) => weapon) ?? []), ...mounted];
    const isThere = (/** @type {string} */ id) => id === chosen || !desk.isFighting(who.id) || desk.isFighting(id);
    const others = desk.cast.filter(({ id }) => id !== who.id && isThere(id) && !desk.isDead(id));
    const opponents = others.filter(({ npc }) => npc !== who.npc);
    return {
      weapon: oneOf(
        nameOf('weapon'),
        [...named(weapons), { key: 'unarmed', label: t('Unarmed') }],
        weapons.find(({ ready }) => ready)?.id ?? 'unarmed',
      ),
      target: oneOf(
        nameOf('target'),
        named([...new Set([...opponents, ...others, ...desk.conveyances.filter(({ id }) => id !== aboard)])]),
        chosen ?? (opponents.length === 1 ? opponents[0].id : undefined),
      ),
    };
  };
  return { fixed: { character: who.id }, controls };
}

/** @param {Desk} desk @param {string} character @returns {Plan['controls']} */
const pickTrait = (desk, character) => (context) => {
  const options = context.known('RollCheck', 'trait')?.options ?? [];
  return desk.table.get('sheet', character) && options.length > 0
    ? { trait: oneOf(nameOf('trait'), options) }
    : /** @type {{}} */ ({});
};

/** @param {Desk} desk @param {Character} who @returns {Plan} */
export function checkPlan(desk, who) {
  const fixed = { character: who.id };
  const hasPools = Object.keys(desk.guide?.sheet?.traits ?? {}).length > 0;
  return hasPools
    ? { fixed, controls: pickTrait(desk, who.id), lead: ['dice', 'difficulty'], without: ['group'] }
    : {
        fixed,
        controls: () => ({ fright: object({ modifier: number(nameOf('modifier'), { value: 0 }) }) }),
        without: ['trait', 'dice', 'difficulty', 'needed', 'group'],
      };
}

/** @param {Desk} desk @param {Character} who */
export function deeds(desk, who) {
  const [fixed, isFighting] = [{ character: who.id }, desk.isFighting(who.id)];
  const burning = desk.castAndConveyances.filter(({ id }) =>
    desk.table.get('conditions', id)?.conditions.some(({ key }) => key === 'burning'),
  );
  return h(
    'div',
    { class: 'row deeds', 'data-key': 'deeds' },
    formButton(desk, 'combat.attack', attackPlan(desk, who), undefined, { class: 'primary' }),
    Boolean(desk.table.get('spells', who.id)?.spells.length) && formButton(desk, 'magic.cast', castPlan(desk, who)),
    riteButton(desk, who),
    formButton(desk, 'roll.check', checkPlan(desk, who), t('Roll with modifiers')),
    (isFighting || desk.table.get('map')) &&
      formButton(desk, 'combat.move', { fixed, lead: ['movement', 'zone', 'engage'] }),
    isFighting && formButton(desk, 'combat.aim', { fixed, lead: ['actions'] }),
    isFighting && formButton(desk, 'combat.act', { fixed, lead: ['text', 'slow'] }),
    vehicleDeeds(desk, who),
    burning.length > 0 && formButton(desk, 'combat.extinguish', { fixed, values: { target: burning[0].id } }),
    formButton(desk, 'combat.first-aid', { fixed, values: { patient: who.id }, lead: ['patient'] }),
    !isFighting && formButton(desk, 'horror.calm', { fixed, lead: ['activity', 'helper'] }),
    button(t('More…'), (event) => attempt(event.currentTarget, () => openPalette(desk, who.id)), {
      'data-key': 'more',
    }),
  );
}

/** For one character, or else for the group. @param {Desk} desk @param {Character} [who] @returns {Plan} */
export const awardPlan = (desk, who) => ({
  fixed: who && { character: who.id },
  title: `${nameOf('gm.award')}: ${who?.name ?? t('The party')}`,
  without: ['character', ...(desk.offers('magic.rite') ? [] : ['grace'])],
});

/** @param {Desk} desk @param {Character} who */
export function gmDeeds(desk, who) {
  const { table } = desk;
  const [fixed, small] = [{ character: who.id }, { class: 'small' }];
  const values = () => ({ values: valuesControl(table.get('sheet', who.id), table.get('tracks', who.id), true) });
  const { name, owner, absent, hidden } = who;
  const will = table.get('nerve', who.id)?.traits;
  return h(
    'div',
    { class: 'row deeds', 'data-key': 'gm' },
    formButton(desk, 'gm.set', { fixed, controls: values }, undefined, small),
    will &&
      formButton(desk, 'horror.set-will', { fixed, values: { traits: will }, lead: ['traits'] }, undefined, small),
    formButton(desk, 'combat.wound', { fixed }, undefined, small),
    formButton(desk, 'combat.heal', { fixed }, undefined, small),
    formButton(
      desk,
      'horror.stress',
      { fixed: { characters: [who.id] }, title: `${nameOf('horror.stress')}: ${name}` },
      undefined,
      small,
    ),
    formButton(desk, 'combat.set-condition', { fixed }, undefined, small),
    !who.npc && formButton(desk, 'gm.award', awardPlan(desk, who), undefined, small),
    formButton(
      desk,
      'character.update',
      { fixed, values: { name, owner, absent, hidden }, without: ['vttId'] },
      undefined,
      small,
    ),
    formButton(desk, 'character.remove', { fixed }, t('Remove'), small),
  );
}
