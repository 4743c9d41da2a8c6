// The sides that characters are on.

import { t } from './i18n.js';

/** @import { Character } from '../../client/api.js' */

export const PARTY = 'party';
export const FOES = 'foes';

/** @param {Character} who */
const usualSide = ({ npc }) => (npc ? FOES : PARTY);

/** @param {Character} who */
export const sideOf = (who) => who.side || usualSide(who);

/** @param {string} side */
export function sideLabel(side) {
  if (side === PARTY) return t('table-side-party');
  return side === FOES ? t('table-side-foes') : t('table-side-other', { name: side });
}

/** The label of a side that is not the usual one for such a character. @param {Character} who */
export const unusualSide = (who) => sideOf(who) !== usualSide(who) && sideLabel(who.side);
