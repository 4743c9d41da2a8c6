// The initiative order.

import { command } from '../lib/attempt.js';
import { confirm } from '../lib/dialog.js';
import { button, h, section } from '../lib/dom.js';
import { define } from '../lib/view.js';
import { t } from '../lib/words.js';

/** @import { Frames, Input } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */

/**
 * A button that moves the fight on. An open prompt would then be answered in another turn, so it asks first.
 * @template {'combat.next-turn' | 'combat.end'} Type
 * @param {Desk} desk @param {string} label @param {Type} type @param {Input<Frames[Type]['takes']>} data
 */
export function moveOn(desk, label, type, data) {
  const names = desk.awaited;
  if (!names) return command(desk, label, type, data, { 'data-key': type });
  const warning = t('A question is still open for {names}. It will be answered as things stand then.', { names });
  return button(label, () => confirm(desk, label, warning, () => desk.send(type, data)), { 'data-key': type });
}

/** Whose turn it is, with the button that ends it. @param {Desk} desk */
export function turnLine(desk) {
  const fight = desk.fight;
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
      moveOn(desk, t('End turn'), 'combat.next-turn', { turn: fight.turn }),
  );
}

define('dt-turns', (desk) => {
  const fight = desk.fight;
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
