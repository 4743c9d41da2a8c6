// What a character carries.

import { formButton } from '../forms/form.js';
import { object, oneOf } from '../forms/inputs.js';
import { entryOptions, paragraphs, sortedByLabel } from '../forms/options.js';
import { generatedControls } from '../forms/fields.js';
import { commandButton } from '../lib/attempt.js';
import { h, section, smallFor } from '../lib/dom.js';
import { fillSlot } from '../lib/game.js';
import { decimal, nameOf, t } from '../lib/i18n.js';
import { listedOfferButton } from './offers.js';
import { listEntry } from './pack-browser.js';

/** @import { Character, Item } from '../../client/api.js' */
/** @import { FormPlan } from '../forms/form.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** An amount in the table's currency. @param {TableStore} store @param {number} amount */
export const money = (store, amount) => `${decimal(amount)} ${store.table.get('settings')?.currency ?? ''}`.trim();

/** @param {TableStore} store @param {string} character @param {Item} item */
function readyButton(store, character, { id, name, ready, weapon, armour }) {
  if (!(weapon || armour) || weapon?.natural || !store.hasVerb('combat.ready')) return undefined;
  const label = ready ? t('sheet-put-away') : weapon ? t('sheet-take-in-hand') : t('sheet-put-on');
  return (
    listedOfferButton(store, character, `${ready ? 'stow' : 'ready'}/${id}`, { label, thing: name }) ??
    commandButton(store, label, 'combat.ready', { character, item: id, stow: ready }, smallFor(label, name))
  );
}

/** @param {TableStore} store @param {string} character @param {Item} item */
function reloadButton(store, character, { id, name, weapon }) {
  if (!weapon?.capacity || !store.hasVerb('combat.reload')) return undefined;
  const label = t('sheet-reload');
  return (
    listedOfferButton(store, character, `reload/${id}`, { label, thing: name }) ??
    commandButton(store, label, 'combat.reload', { character, weapon: id }, smallFor(label, name))
  );
}

/** @param {TableStore} store @param {string} character @param {Item} item */
function itemButtons(store, character, item) {
  const fixed = { character, item: item.id };
  const use = { fixed, primary: ['target'], introduction: h('p', {}, item.about) };
  const remove = {
    fixed,
    title: `${t('common-remove')}: ${item.name}`,
    values: { refund: store.table.get('career', character)?.draft },
    omit: store.isGm ? [] : ['refund'],
  };

  return [
    readyButton(store, character, item),
    reloadButton(store, character, item),
    item.effect &&
      (listedOfferButton(store, character, `use/${item.id}`, {
        label: t('sheet-use'),
        thing: item.name,
        plan: { introduction: use.introduction },
      }) ??
        formButton(store, 'combat.use-item', use, t('sheet-use'), smallFor(t('sheet-use'), item.name))),
    fillSlot('itemButtons', store, character, item),
    !item.weapon?.natural &&
      formButton(store, 'character.remove-item', remove, '×', {
        ...smallFor(t('common-remove'), item.name),
        class: 'small quiet',
      }),
  ];
}

/** @param {TableStore} store @param {string} character @param {Item} item */
function itemView(store, character, item) {
  const title = [
    h('strong', {}, item.name),
    item.ready &&
      !item.weapon?.natural &&
      h('span', { class: 'tag' }, item.weapon ? t('sheet-in-hand') : t('sheet-worn')),
    item.charges !== undefined && h('span', { class: 'tag' }, t('sheet-uses-left', { count: item.charges })),
    item.weapon?.modifications.map(({ name }) => h('span', { class: 'tag' }, name)),
  ];
  return h(
    'li',
    { class: 'row', 'data-key': item.id },
    listEntry(title, item.summary, paragraphs(item.text, item.about)),
    store.mayControl(character) && itemButtons(store, character, item),
  );
}

/** Asks only for a pack's entry or a name. "All actions" has the form with every field of an item. @type {FormPlan['controls']} */
const shortItemControls = (context, entries) => {
  const available = entries.filter(({ unavailable }) => !unavailable);
  const entry = oneOf(t('common-from-a-pack'), sortedByLabel(entryOptions(available, /WEAPON|ARMOUR|ITEM/)));
  return { item: object({ entry, ...generatedControls(context, 'Item', (name) => name === 'name') }) };
};

/** @param {TableStore} store @param {Character} who */
export function gearView(store, who) {
  const gear = store.table.get('gear', who.id);
  if (!gear) return undefined;

  const fixed = { character: who.id };
  const add = { fixed, controls: shortItemControls, primary: ['buy'], values: { buy: !store.isGm } };
  const items = gear.items.map((item) => itemView(store, who.id, item));

  return section(
    t('sheet-gear'),
    h('ul', { class: 'gear' }, items),
    gear.money > 0 && h('p', {}, `${nameOf('money')}: ${money(store, gear.money)}`),
    store.mayControl(who.id) &&
      h(
        'div',
        { class: 'row actions' },
        formButton(store, 'character.add-item', add),
        fillSlot('gearActions', store, who),
        items.length > 0 && formButton(store, 'character.give-item', { fixed }),
      ),
  );
}
