// Everyone at the table, with how they are doing.

import { formButton } from '../forms/form.js';
import { oneOf } from '../forms/inputs.js';
import { entryOptions } from '../forms/known.js';
import { command } from '../lib/attempt.js';
import { button, h, section } from '../lib/dom.js';
import { define } from '../lib/view.js';
import { t } from '../lib/words.js';
import { creationButton } from './creation.js';
import { conditionTags, gauges } from './state.js';

/** @import { Character } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */

/** @param {Desk} desk @param {string} seat A seat's id. */
export function presence(desk, seat) {
  const isHere = desk.table.present.has(seat);
  return h('span', { class: 'presence', 'data-here': isHere }, isHere ? t('here') : t('away'));
}

/** @param {Desk} desk @param {string} id */
function seatOf(desk, id) {
  const { aboard = '', drives } = desk.table.get('position', id) ?? {};
  const name = desk.nameOf(aboard);
  return name && (drives ? t('Steers {name}', { name }) : t('Aboard {name}', { name }));
}

/** @param {Desk} desk @param {Character} who @param {string} [shown] The id of the one whose sheet is open. */
function card(desk, who, shown) {
  const { table } = desk;
  const [player, zone] = [table.get('seat', who.owner), table.get('position', who.id)?.zone];
  const isOnTheRoad = !desk.fight && table.get('journey')?.travellers.some(({ character }) => character === who.id);
  const open = (/** @type {Event & { currentTarget: HTMLElement }} */ event) => {
    desk.chosen = who.id;
    desk.changed();
    event.currentTarget.dispatchEvent(new Event('dt-chosen', { bubbles: true }));
  };
  const tags = [
    desk.fight?.combatants.some(({ character, active }) => active && character === who.id) &&
      h('span', { class: 'tag turn' }, t('Their turn')),
    who.hidden && h('span', { class: 'tag' }, t('Hidden')),
    who.absent && h('span', { class: 'tag' }, t('Absent')),
    zone && !isOnTheRoad && h('span', { class: 'tag' }, zone),
    seatOf(desk, who.id) && h('span', { class: 'tag' }, seatOf(desk, who.id)),
    conditionTags(desk, who.id),
  ];
  const toggle = who.hidden ? t('Reveal') : t('Hide');
  return h(
    'li',
    { class: 'card row', 'data-key': who.id, 'data-hidden': who.hidden },
    button(
      [
        h(
          'span',
          { class: 'who' },
          h('strong', {}, who.name),
          player && h('small', {}, player.name !== who.name && `${player.name} `, presence(desk, player.id)),
        ),
        gauges(desk, who.id),
        h('span', { class: 'tags' }, tags),
      ],
      open,
      { class: 'open', 'aria-current': who.id === shown },
    ),
    desk.isGm &&
      (who.npc || who.hidden) &&
      command(
        desk,
        toggle,
        'character.update',
        { character: who.id, hidden: !who.hidden },
        { class: 'small', 'aria-label': `${toggle}: ${who.name}` },
      ),
  );
}

/** @type {import('../forms/form.js').Plan} */
const VEHICLE = {
  controls: (_, entries) => ({ entry: oneOf(t('From a pack'), entryOptions(entries, /VEHICLE/)) }),
  lead: ['npc', 'hidden'],
};

define('dt-cast', (desk) => {
  const { cast, character } = desk;
  const list = (/** @type {Character[]} */ all) =>
    h(
      'ul',
      { class: 'cast' },
      all.map((who) => card(desk, who, character?.id)),
    );
  return [
    section(t('The party'), list(cast.filter(({ npc }) => !npc)), creationButton(desk)),
    cast.some(({ npc }) => npc) && section(t('Others'), list(cast.filter(({ npc }) => npc))),
    (desk.conveyances.length > 0 || desk.offers('character.add-vehicle')) &&
      section(
        t('Vehicles and mounts'),
        list(desk.conveyances),
        formButton(desk, 'character.add-vehicle', VEHICLE, undefined, { class: 'small' }),
      ),
  ];
});
