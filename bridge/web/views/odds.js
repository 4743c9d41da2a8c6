import { h } from '../lib/dom.js';
import { decimal, percent, t } from '../lib/words.js';

/** @import { Odds } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */
/** @import { Content } from '../lib/dom.js' */

/** @param {Odds} odds */
function chances({ success, panic, mean }) {
  if (success === undefined) return t('{mean} on average', { mean: decimal(mean) });
  return [
    t('{chance} to succeed', { chance: percent(success) }),
    panic && t('{chance} to panic', { chance: percent(panic) }),
  ]
    .filter(Boolean)
    .join(', ');
}

/** @param {Desk} desk @param {Odds} odds @returns {Content} */
export function oddsLine(desk, odds) {
  if (odds.distribution.length > 0) return h('span', { class: 'odds' }, chances(odds));
  return odds.members.map((member) =>
    h('span', { class: 'odds' }, `${desk.nameOf(member.character)}: ${chances(member)}`),
  );
}
