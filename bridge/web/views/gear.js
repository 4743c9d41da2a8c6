// What a character carries.

import { formButton } from '../forms/form.js';
import { object, oneOf } from '../forms/inputs.js';
import { entryOptions, sorted } from '../forms/known.js';
import { fieldControl, fieldsOf } from '../forms/fields.js';
import { action, command } from '../lib/attempt.js';
import { h, section, smallFor } from '../lib/dom.js';
import { nameOf, t } from '../lib/words.js';
import { described } from './shelf.js';
import { money, openShop, openWorkshop } from './shop.js';
import { pickTargets } from './spells.js';

/** @import { Character, Item } from '../../client/api.js' */
/** @import { Plan } from '../forms/form.js' */
/** @import { Desk } from '../lib/desk.js' */

/** @param {Desk} desk @param {string} character @param {Item} item */
function handling(desk, character, item) {
  const small = (/** @type {string} */ label) => smallFor(label, item.name);
  const { weapon } = item;
  const ready = item.ready ? t('Put away') : item.weapon ? t('Take in hand') : t('Put on');
  const target = { character, item: item.id };
  return [
    (weapon || item.armour) &&
      !weapon?.natural &&
      desk.offers('combat.ready') &&
      command(desk, ready, 'combat.ready', { ...target, stow: item.ready }, small(ready)),
    weapon &&
      weapon.capacity > 0 &&
      desk.offers('combat.reload') &&
      command(desk, t('Reload'), 'combat.reload', { character, weapon: item.id }, small(t('Reload'))),
    item.effect && formButton(desk, 'combat.use-item', { fixed: target, lead: ['target'] }, t('Use'), small(t('Use'))),
    item.artifact &&
      formButton(
        desk,
        'magic.use-artifact',
        { fixed: target, controls: () => ({ targets: pickTargets(desk) }) },
        t('Set off'),
        small(t('Set off')),
      ),
    item.store &&
      formButton(desk, 'magic.draw', { fixed: target, lead: ['arcana'] }, undefined, small(nameOf('magic.draw'))),
    weapon &&
      !weapon.natural &&
      desk.offers('character.modify-weapon') &&
      !desk.isFighting(character) &&
      action(t('Modify'), () => openWorkshop(desk, character, item), small(t('Modify'))),
    item.supply !== undefined &&
      desk.offers('roll.supply') &&
      command(desk, nameOf('roll.supply'), 'roll.supply', target, small(nameOf('roll.supply'))),
    !weapon?.natural &&
      formButton(
        desk,
        'character.remove-item',
        { fixed: target, title: `${t('Remove')}: ${item.name}`, without: desk.isGm ? [] : ['refund'] },
        '×',
        { ...small(t('Remove')), class: 'small quiet' },
      ),
  ];
}

/** An entry of a pack, or anything by its name. The palette has the whole form. @type {Plan['controls']} */
const simpleItem = (context, entries) => {
  const name = fieldsOf(context, 'Item').filter((field) => field.name === 'name');
  const available = entries.filter(({ unavailable }) => !unavailable);
  const entry = oneOf(t('From a pack'), sorted(entryOptions(available, /WEAPON|ARMOUR|ITEM/)));
  return { item: object({ entry, name: fieldControl(context, 'Item', name[0]) }) };
};

/** @param {Desk} desk @param {Character} who */
export function gearView(desk, who) {
  const gear = desk.table.get('gear', who.id);
  const [isOwn, fixed] = [desk.controls(who.id), { character: who.id }];
  const line = (/** @type {Item} */ item) =>
    h(
      'li',
      { class: 'row', 'data-key': item.id },
      described(
        [
          h('strong', {}, item.name),
          item.ready && !item.weapon?.natural && h('span', { class: 'tag' }, item.weapon ? t('In hand') : t('Worn')),
          item.weapon?.modifications.map(({ name }) => h('span', { class: 'tag' }, name)),
        ],
        item.summary,
        item.text,
      ),
      isOwn && handling(desk, who.id, item),
    );
  return (
    gear &&
    section(
      t('Gear'),
      h('ul', { class: 'gear' }, gear.items.map(line)),
      gear.money > 0 && h('p', {}, `${nameOf('money')}: ${money(desk, gear.money)}`),
      isOwn &&
        h(
          'div',
          { class: 'row deeds' },
          formButton(desk, 'character.add-item', {
            fixed,
            controls: simpleItem,
            lead: ['buy'],
            values: { buy: !desk.isGm },
          }),
          desk.offers('character.modify-weapon') && action(t('Shop'), () => openShop(desk, who.id)),
          gear.items.length > 0 && formButton(desk, 'character.give-item', { fixed }),
        ),
    )
  );
}
