// The initiative order.

import { command } from '../lib/attempt.js';
import { h, section } from '../lib/dom.js';
import { define } from '../lib/view.js';
import { t } from '../lib/words.js';

/** @import { Desk } from '../lib/desk.js' */

/** The fullest order that the seat has. @param {Desk} desk */
export const order = ({ table }) => table.get('initiative', 'gm') ?? table.get('initiative');

/** Whose turn it is, with the button that ends it. @param {Desk} desk */
export function turnLine(desk) {
  const fight = order(desk);
  if (!fight) return undefined;
  const active = fight.combatants.find(({ active }) => active);
  const isOwn = active && desk.table.get('character', active.character)?.owner === desk.table.seat.id;
  const whose = !active
    ? t('Something stirs…')
    : isOwn
      ? t('Your turn, {name}', { name: active.name })
      : t('Turn: {name}', { name: active.name });
  return h(
    'div',
    { class: 'turn-line row', 'data-key': 'turn', 'data-own': isOwn },
    h('p', {}, h('small', {}, t('Round {round}', { round: fight.round })), ' ', h('strong', {}, whose)),
    active &&
      fight.turn &&
      desk.controls(active.character) &&
      command(desk, t('End turn'), 'combat.next-turn', { turn: fight.turn }),
  );
}

define('dt-turns', (desk) => {
  const fight = order(desk);
  const places = fight?.combatants.map(({ character, name, initiative, active, hidden }) =>
    h(
      'li',
      { 'data-key': character, 'aria-current': active },
      h('span', {}, name),
      hidden && h('span', { class: 'tag' }, t('Hidden')),
      h('b', {}, initiative || ''),
    ),
  );
  return fight && section(t('Initiative, round {round}', { round: fight.round }), h('ol', { class: 'turns' }, places));
});
