// The parts of the overlay: the order of a fight, the latest rolls, and how the party stands.

import { h } from '../lib/dom.js';
import { t } from '../lib/i18n.js';
import { actionView } from '../views/action-card.js';

/** @import { Table } from '../../client/dreadtable.js' */
/** @import { Character, Event, Track } from '../../client/api.js' */
/** @typedef {{ action: number, events: Event[], time: number }} Card */

const SHOWN_TRACKS = ['stress', 'health'];

/** @param {Table} table */
export function orderView(table) {
  const fight = table.get('initiative');
  const places = fight?.combatants.map(({ character, turnNumber, name, active }) =>
    h('li', { 'data-key': `${character} ${turnNumber}`, 'aria-current': active }, name),
  );
  return (
    fight &&
    h(
      'section',
      { class: 'order', 'data-key': 'order' },
      h('h2', {}, t('table-round', { round: fight.round })),
      h('ol', {}, places),
    )
  );
}

/** @param {Table} table @param {Card[]} cards */
export function cardsView(table, cards) {
  const nameOf = (/** @type {string} */ id) => table.get('character', id)?.name ?? '';
  const items = cards
    .toReversed()
    .map(({ action, events }) => h('li', { 'data-key': action }, actionView(events, nameOf)));
  return h('ol', { class: 'cards', 'data-key': 'cards', 'aria-live': 'polite' }, items);
}

/** A track with no maximum has no bar. @param {string} key @param {Track} track */
const trackView = (key, { label, value, max }) =>
  h(
    'p',
    { class: 'track', 'data-key': key },
    h('span', {}, label),
    h('b', {}, max ? `${value}/${max}` : value),
    max ? h('progress', { value, max, 'aria-label': label }) : undefined,
  );

/** @param {Table} table @param {Character} who */
function memberView(table, { id, name }) {
  const tracks = table.get('tracks', id)?.tracks ?? {};
  const conditions = table.get('conditions', id)?.conditions ?? [];
  return h(
    'li',
    { 'data-key': id },
    h('h2', {}, name),
    SHOWN_TRACKS.map((key) => tracks[key] && trackView(key, tracks[key])),
    h(
      'div',
      { class: 'tags' },
      conditions.map(({ label }) => h('span', { class: 'tag condition' }, label)),
    ),
  );
}

/** @param {Table} table */
export function partyView(table) {
  const party = table
    .all('character')
    .filter((who) => !who.npc && !who.absent && who.conveyance === 'CONVEYANCE_UNSPECIFIED');
  party.sort((a, b) => a.joined - b.joined || a.name.localeCompare(b.name));
  return h(
    'ul',
    { class: 'party', 'data-key': 'party' },
    party.map((who) => memberView(table, who)),
  );
}
