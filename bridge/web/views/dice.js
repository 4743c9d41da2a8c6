// A roll's dice, its result and its modifiers.

import { h, screenReaderText } from '../lib/dom.js';
import { isPassOrFail, isUndecided } from '../lib/game.js';
import { decimal, nameOf, signed, t } from '../lib/i18n.js';

/** @import { Die, Modifier, Roll } from '../../client/api.js' */

/** Further dice are not drawn. The arithmetic still lists them all. */
const MAX_SHOWN = 60;

/** @param {Die} die */
export const kindOf = (die) => die.kind.replace('DIE_KIND_', '').toLowerCase();

/** @param {Die} die */
function dieView(die) {
  const isOut = die.dropped || die.rerolled;
  const explodes = die.exploded || (die.faces.length > 1 && kindOf(die) !== 'd66');
  return h(
    'span',
    { class: `die ${kindOf(die)}`, 'data-scores': die.successes > 0, 'data-out': isOut },
    h('b', {}, die.total),
    explodes && h('small', {}, die.exploded ? '!' : die.faces.join('+')),
    die.successes > 0 && h('i', {}, die.critical > 0 ? '★' : '✓', die.successes > 1 && die.successes),
  );
}

/** The first modifier of each figure is its base value, so only later ones get a sign. @param {Modifier} modifier @param {number} index @param {Modifier[]} all */
function modifierView(modifier, index, all) {
  const count = (/** @type {'dice' | 'minimum' | 'total' | 'critical'} */ figure) =>
    all.findIndex((other) => other[figure]) === index ? modifier[figure] : signed(modifier[figure]);
  const { label, dice, minimum, total, critical } = modifier;
  const parts = [
    dice && t('dice-count', { count: count('dice'), size: Math.abs(dice) }),
    minimum && (typeof count('minimum') === 'number' ? `${minimum}+` : t('dice-minimum', { count: count('minimum') })),
    total && count('total'),
    critical && t('dice-critical', { count: count('critical') }),
  ].filter(Boolean);
  return parts.length > 0 && h('span', {}, `${label}: ${parts.join(', ')}`);
}

/** @param {Roll} roll */
export function resultView(roll) {
  if (isUndecided(roll)) return h('span', { class: 'verdict open' }, t('dice-opposed', { count: roll.successes }));
  if (!isPassOrFail(roll)) {
    if (roll.formula || roll.total !== 0) return h('span', { class: 'verdict' }, `= ${decimal(roll.total)}`);
    const isCounted = roll.successes > 0 || roll.scoring === 'SCORING_SUCCESSES';
    return isCounted && h('span', { class: 'verdict' }, t('dice-successes', { count: roll.successes }));
  }

  const count = roll.successes > 1 ? ` ×${roll.successes}` : '';
  return h(
    'span',
    { class: 'verdict', 'data-success': roll.success },
    roll.success ? t('dice-success') + count : t('dice-failure'),
  );
}

/** What `resultView` shows, as text. @param {Roll} roll */
export const outcomeText = (roll) => (resultView(roll) || undefined)?.textContent ?? '';

/** @param {Roll} roll */
export function diceView(roll) {
  const shown = roll.dice.slice(0, MAX_SHOWN);
  const caption = (/** @type {Die} */ die) =>
    kindOf(die) === 'plain' ? (roll.formula ? t('dice-die-name', { sides: die.sides }) : '') : nameOf(kindOf(die));
  const groups = [...new Set(shown.map(caption))].map((name) =>
    h(
      'span',
      { class: 'dice-group' },
      h('span', { class: 'dice' }, shown.filter((die) => caption(die) === name).map(dieView)),
      name && h('small', {}, name),
    ),
  );
  return h(
    'span',
    { class: 'roll' },
    h('span', { class: 'dice-groups', 'aria-hidden': true }, groups, shown.length < roll.dice.length && '…'),
    screenReaderText(shown.map((die) => `${caption(die)} ${die.total}`).join(', ')),
  );
}

/** A roll that can still be changed: what it is, how it stands, and its dice. @param {string} title @param {Roll} roll */
export const standingRollView = (title, roll) => [
  h('p', { class: 'outcome' }, h('span', {}, title), resultView(roll)),
  diceView(roll),
];

/** @param {Roll} roll */
export const modifiersView = (roll) =>
  roll.modifiers.length > 0 && h('span', { class: 'reasons' }, roll.modifiers.map(modifierView));
