import { h } from '../lib/dom.js';
import { decimal, percent, t } from '../lib/i18n.js';

/** @import { Odds } from '../../client/api.js' */
/** @import { TableStore } from '../lib/table-store.js' */
/** @import { Content } from '../lib/dom.js' */

/** @param {Odds} odds */
function chances({ success, panic, mean }) {
  if (success === undefined) return t('dice-average', { mean: decimal(mean) });
  return [
    t('dice-chance-to-succeed', { chance: percent(success) }),
    panic && t('dice-chance-to-panic', { chance: percent(panic) }),
  ]
    .filter(Boolean)
    .join(', ');
}

/** @param {TableStore} store @param {Odds} odds @returns {Content} */
export function oddsLine(store, odds) {
  if (odds.distribution.length > 0) return h('span', { class: 'odds' }, chances(odds));
  return odds.members.map((member) =>
    h('span', { class: 'odds' }, `${store.characterName(member.character)}: ${chances(member)}`),
  );
}
