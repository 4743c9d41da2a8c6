// The initiative order.

import { commandButton } from '../lib/attempt.js';
import { confirm } from '../lib/dialog.js';
import { button, h, section, smallFor } from '../lib/dom.js';
import { define } from '../lib/view.js';
import { t } from '../lib/i18n.js';

/** @import { Character, Combatant, Frames, Input } from '../../client/api.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/**
 * A button that ends the turn or the fight. It asks for confirmation while a prompt is open.
 * @template {'combat.next-turn' | 'combat.end'} Type
 * @param {TableStore} store @param {string} label @param {Type} type @param {Input<Frames[Type]['takes']>} data
 */
export function advanceFightButton(store, label, type, data) {
  const names = store.awaitedNames;
  if (!names) return commandButton(store, label, type, data, { 'data-key': type });
  const warning = t('table-open-prompt-warning', { names });
  return button(label, () => confirm(store, label, warning, () => store.send(type, data)), { 'data-key': type });
}

/** On a phone, the actions may be on another tab or scrolled out of sight. @param {TableStore} store @param {string} character */
const actionsButton = (store, character) =>
  button(t('table-act-now'), (event) => store.select(character, event.currentTarget), {
    class: 'narrow',
    'data-key': 'act',
  });

/** Whose turn it is, with the button that ends it. @param {TableStore} store */
export function turnLine(store) {
  const fight = store.fight;
  if (!fight) return undefined;
  const { activeCombatant: active, isOwnTurn: isOwn } = store;
  const noTurn = fight.hiddenTurn ? t('table-hidden-turn') : t('table-round-begins');
  const whose = !active
    ? noTurn
    : isOwn
      ? t('table-your-turn', { name: active.name })
      : t('table-turn-of', { name: active.name });
  return h(
    'div',
    { class: 'turn-line row', 'data-key': 'turn', 'data-own': isOwn },
    h('p', {}, h('small', {}, t('table-round', { round: fight.round })), ' ', h('strong', {}, whose)),
    active && store.plays(active.character) && actionsButton(store, active.character),
    active &&
      fight.turn &&
      store.mayControl(active.character) &&
      advanceFightButton(store, t('table-end-turn'), 'combat.next-turn', { turn: fight.turn, passHelpless: true }),
  );
}

/** A foe can have several places in the order. @param {Combatant} place @param {number} _ @param {Combatant[]} all */
function placeView({ character, name, initiative, active, hidden, turnNumber }, _, all) {
  const own = all.filter((other) => other.character === character);
  const number = own.findIndex((other) => other.turnNumber === turnNumber) + 1;
  return h(
    'li',
    { 'data-key': `${character} ${turnNumber}`, 'aria-current': active },
    h('span', {}, name),
    own.length > 1 && h('span', { class: 'tag' }, t('table-turn-number', { number, count: own.length })),
    hidden && h('span', { class: 'tag' }, t('table-hidden')),
    h('b', {}, initiative || ''),
  );
}

/** Those in plain sight who have no place in the order, such as a foe who was revealed since it began. @param {TableStore} store */
function bystandersView(store) {
  const isLeftOut = (/** @type {Character} */ { id, hidden, absent }) =>
    !hidden && !absent && !store.isFighting(id) && !store.isDead(id);
  const join = (/** @type {Character} */ { id, name }) =>
    commandButton(store, t('table-join'), 'combat.join', { characters: [id] }, smallFor(t('table-join'), name));

  return store.characters
    .filter(isLeftOut)
    .map((who) =>
      h(
        'div',
        { class: 'row', 'data-key': who.id },
        h('span', { class: 'faint' }, t('table-not-in-the-fight', { name: who.name })),
        store.mayControl(who.id) && join(who),
      ),
    );
}

define('dt-turns', (store) => {
  const { fight } = store;
  const order = h('ol', { class: 'turns' }, fight?.combatants.map(placeView));
  return fight && section(t('table-initiative-round', { round: fight.round }), order, bystandersView(store));
});
