// On a phone the log is a tab away, so the gist of its latest commit shows beside the tabs.

import { button, h } from '../lib/dom.js';
import { t } from '../lib/i18n.js';
import { eventsView, groupRolls, isGrave } from './action-card.js';
import { isAsked } from './waiting.js';

/** @import { Commit, Event } from '../../client/api.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** How many of the last events that are no rolls are shown. */
const OUTCOMES = 2;

/**
 * The last rolls, the outcome, and all that is grave. Of a group's test, a player gets only their own part.
 * @param {TableStore} store @param {Event[]} events
 */
function gist(store, events) {
  const isOwn = (/** @type {string} */ id) => !store.isGm && store.plays(id);
  const told = events.filter(({ kind }) => kind !== 'prompted');
  const own = told.filter(({ character, other }) => isOwn(character) || isOwn(other));
  const relevant = own.length > 0 && groupRolls(told) ? own : told;

  const rolls = relevant.filter(({ roll }) => roll);
  const ownRoll = rolls.find(({ character }) => isOwn(character));
  const outcomes = relevant.filter(({ roll }) => !roll).slice(-OUTCOMES);
  const kept = [ownRoll ?? rolls.at(-1), ...outcomes];
  return relevant.filter((event) => kept.includes(event) || isGrave(event));
}

/** @param {TableStore} store @param {Commit} commit @param {{ dismiss: () => void, openLog: () => void }} handlers */
export function logPreview(store, { version, events }, { dismiss, openLog }) {
  // A roll that the seat is asked about stands with its question.
  const asked = store.table.all('prompt').filter((prompt) => isAsked(store, prompt));
  const shown = gist(store, events).filter(({ roll }) => !asked.some((prompt) => prompt.roll === roll?.id));
  if (shown.length === 0) return undefined;

  const changeableRollIds = store.table.all('roll').map(({ roll }) => roll?.id);
  const isChangeable = shown.every(({ roll }) => roll && changeableRollIds.includes(roll.id));
  const more = events.length > shown.length && button(t('table-more-in-the-log'), openLog, { class: 'small' });

  return h(
    'div',
    { class: 'log-preview', 'data-key': version, 'data-asked': isChangeable },
    h('div', {}, eventsView(shown), more),
    button('×', dismiss, { class: 'quiet', 'aria-label': t('common-dismiss') }),
  );
}
