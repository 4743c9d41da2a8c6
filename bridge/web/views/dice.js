// A roll's dice and reasons.

import { h, spoken } from '../lib/dom.js';
import { decimal, nameOf, signed, t } from '../lib/words.js';

/** @import { Die, Modifier, Roll } from '../../client/api.js' */

/** The sentence beside them has all of the dice. */
const MAX_SHOWN = 60;

/** @param {Die} die */
export const kindOf = (die) => die.kind.replace('DIE_KIND_', '').toLowerCase();

/** @param {Die} die */
function dieView(die) {
  const [isOut, explodes] = [
    die.dropped || die.rerolled,
    die.exploded || (die.faces.length > 1 && kindOf(die) !== 'd66'),
  ];
  return h(
    'span',
    { class: `die ${kindOf(die)}`, 'data-scores': die.successes > 0, 'data-out': isOut },
    h('b', {}, die.total),
    explodes && h('small', {}, die.exploded ? '!' : die.faces.join('+')),
    die.successes > 0 && h('i', {}, die.critical > 0 ? '★' : '✓', die.successes > 1 && die.successes),
  );
}

/** The first reason for a figure is where it starts, and has no sign. @param {Modifier} modifier @param {number} index @param {Modifier[]} all */
function reason(modifier, index, all) {
  const count = (/** @type {'dice' | 'minimum' | 'total' | 'critical'} */ figure) =>
    all.findIndex((other) => other[figure]) === index ? modifier[figure] : signed(modifier[figure]);
  const { label, dice, minimum, total, critical } = modifier;
  const parts = [
    dice &&
      (Math.abs(dice) === 1 ? t('{count} die', { count: count('dice') }) : t('{count} dice', { count: count('dice') })),
    minimum &&
      (typeof count('minimum') === 'number' ? `${minimum}+` : t('minimum {count}', { count: count('minimum') })),
    total && count('total'),
    critical && t('critical {count}', { count: count('critical') }),
  ].filter(Boolean);
  return parts.length > 0 && h('li', {}, `${label}: ${parts.join(', ')}`);
}

/** @param {Roll} roll */
function verdict(roll) {
  const isCounted = !roll.formula && roll.total === 0 && !roll.fright;
  if (roll.needed === 0 && isCounted)
    return roll.successes > 0 && h('span', { class: 'verdict' }, `✓ ${roll.successes}`);
  if (roll.needed === 0 && !roll.fright) return h('span', { class: 'verdict' }, `= ${decimal(roll.total)}`);
  const count = roll.successes > 1 ? ` ×${roll.successes}` : '';
  return h(
    'span',
    { class: 'verdict', 'data-success': roll.success },
    roll.success ? t('Success') + count : t('Failure'),
  );
}

/** @param {Roll} roll */
export function diceView(roll) {
  const shown = roll.dice.slice(0, MAX_SHOWN);
  const caption = (/** @type {Die} */ die) =>
    kindOf(die) === 'plain' ? (roll.formula ? t('d{sides}', { sides: die.sides }) : '') : nameOf(kindOf(die));
  const hands = [...new Set(shown.map(caption))].map((name) =>
    h(
      'span',
      { class: 'hand' },
      h('span', { class: 'dice' }, shown.filter((die) => caption(die) === name).map(dieView)),
      name && h('small', {}, name),
    ),
  );
  return h(
    'div',
    { class: 'roll' },
    h('span', { class: 'hands', 'aria-hidden': true }, hands, shown.length < roll.dice.length && '…'),
    spoken(shown.map((die) => `${caption(die)} ${die.total}`).join(', ')),
    verdict(roll),
  );
}

/** @param {Roll} roll */
export const reasonsView = (roll) =>
  roll.modifiers.length > 0 && h('ul', { class: 'reasons' }, roll.modifiers.map(reason));
