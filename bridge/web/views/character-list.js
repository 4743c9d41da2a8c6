// A card for each character, with their gauges and conditions.

import { formButton } from '../forms/form.js';
import { oneOf } from '../forms/inputs.js';
import { entryOptions } from '../forms/options.js';
import { commandButton } from '../lib/attempt.js';
import { button, h, section, smallFor } from '../lib/dom.js';
import { pictureView } from '../lib/pictures.js';
import { define } from '../lib/view.js';
import { nameOf, t } from '../lib/i18n.js';
import { unusualSide } from '../lib/sides.js';
import { conditionButtons } from './conditions.js';
import { creationButton } from './creation.js';
import { gauges } from './status.js';

/** @import { Character } from '../../client/api.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** @param {TableStore} store @param {string} seat A seat's id. */
export function presence(store, seat) {
  const isHere = store.table.present.has(seat);
  return h('span', { class: 'presence', 'data-here': isHere }, isHere ? t('table-present') : t('table-away'));
}

/** @param {TableStore} store @param {string} id */
function vehicleTag(store, id) {
  const { aboard = '', drives } = store.table.get('position', id) ?? {};
  const name = store.characterName(aboard);
  return name && h('span', { class: 'tag' }, drives ? t('table-steers', { name }) : t('table-aboard', { name }));
}

/** @param {TableStore} store @param {Character} who */
function tags(store, who) {
  const { table, fight } = store;
  const hasTurn = fight?.combatants.some(({ character, active }) => active && character === who.id);
  const isTravelling = !fight && table.get('journey')?.travellers.some(({ character }) => character === who.id);
  const zone = table.get('position', who.id)?.zone;

  return [
    hasTurn && h('span', { class: 'tag turn' }, t('table-their-turn')),
    who.hidden && h('span', { class: 'tag' }, t('table-hidden')),
    unusualSide(who) && h('span', { class: 'tag' }, unusualSide(who)),
    who.absent && h('span', { class: 'tag' }, t('table-absent')),
    zone && !isTravelling && h('span', { class: 'tag' }, zone),
    vehicleTag(store, who.id),
  ];
}

/** @param {TableStore} store @param {Character} who */
function hideButton(store, { id, name, hidden }) {
  const label = hidden ? t('table-reveal') : t('table-hide');
  return commandButton(store, label, 'character.update', { character: id, hidden: !hidden }, smallFor(label, name));
}

/** Whoever is in sight and in no zone of the map is out of everyone's reach. @param {TableStore} store @param {Character} who */
function placeButton(store, { id, name, hidden, absent }) {
  const { table } = store;
  const isLeftOut = table.get('map')?.zones.length && !table.get('position', id)?.zone && !hidden && !absent;
  if (!isLeftOut || table.get('chase') || store.isDead(id)) return undefined;

  const plan = { fixed: { characters: [id] }, primary: ['zone'], title: `${nameOf('combat.place')}: ${name}` };
  return formButton(store, 'combat.place', plan, t('table-not-on-the-map'), { class: 'tag turn' });
}

/** @param {TableStore} store @param {Character} who @param {string} [selectedId] */
function card(store, who, selectedId) {
  const player = store.table.get('seat', who.owner);
  const playerView =
    player && h('small', {}, player.name !== who.name && `${player.name} `, presence(store, player.id));
  const content = [
    h('span', { class: 'who' }, h('strong', {}, pictureView(store, who.portrait, 'portrait'), who.name), playerView),
    gauges(store, who.id),
    h('span', { class: 'tags' }, tags(store, who)),
  ];

  return h(
    'li',
    { class: 'card row', 'data-key': who.id, 'data-hidden': who.hidden },
    button(content, (event) => store.select(who.id, event.currentTarget), {
      class: 'open',
      'aria-current': who.id === selectedId,
    }),
    h('div', { class: 'tags' }, conditionButtons(store, who.id), placeButton(store, who)),
    store.isGm && (who.npc || who.hidden) && hideButton(store, who),
  );
}

/** @type {import('../forms/form.js').FormPlan} */
const VEHICLE = {
  controls: (_, entries) => ({ entry: oneOf(t('common-from-a-pack'), entryOptions(entries, /VEHICLE/)) }),
  primary: ['npc', 'hidden'],
};

define('dt-characters', (store) => {
  const { characters, selected } = store;
  const list = (/** @type {Character[]} */ all) =>
    h(
      'ul',
      { class: 'characters' },
      all.map((who) => card(store, who, selected?.id)),
    );
  return [
    section(t('common-the-party'), list(characters.filter(({ npc }) => !npc)), creationButton(store)),
    characters.some(({ npc }) => npc) && section(t('table-others'), list(characters.filter(({ npc }) => npc))),
    (store.vehiclesAndMounts.length > 0 || store.hasVerb('character.add-vehicle')) &&
      section(
        t('table-vehicles-and-mounts'),
        list(store.vehiclesAndMounts),
        formButton(store, 'character.add-vehicle', VEHICLE, undefined, { class: 'small' }),
      ),
  ];
});
