// Commits as chat cards. A card holds only what everyone may know; each seat's buttons are added as it is shown.

import { h } from '../web/lib/dom.js';
import { eventsView } from '../web/views/log.js';
import { hasCard, postCard } from './host/chat.js';
import { seats, setSetting, setting } from './host/world.js';
import { linked } from './link.js';

/** @import { Commit } from '../client/api.js' */
/** @import { Table } from '../client/dreadtable.js' */

/** Commits that are older, or further back, have missed their moment. They stay in the log. */
const MAX_AGE = 120_000;
const MAX_BACKLOG = 30;

/** @param {string[]} about */
export const offers = (about) => linked(() => h('dt-offers', { about: about.join(' ') }));

/** @param {Table} table @param {Commit} commit */
function cardOf(table, { version, seat, events }) {
  const open = events.filter(({ audience }) => audience?.everyone);
  const characters = [...new Set(open.map(({ character }) => character).filter(Boolean))];
  const who = characters.length === 1 ? table.get('character', characters[0]) : undefined;
  return open.length === 0
    ? undefined
    : {
        commit: `${table.id} ${version}`,
        content: h('div', { class: 'dreadtable dt-card' }, eventsView(open)),
        rolls: open.flatMap(({ foundryRoll }) => foundryRoll ?? []),
        about: open.flatMap(({ roll, words }) => roll?.id ?? words.prompt ?? []),
        alias: who && !who.hidden ? who.name : 'Dreadtable',
        author: Object.keys(seats()).find((user) => seats()[user] === seat),
      };
}

/** @param {Table} table @param {number} now The server's time. @param {() => Promise<unknown>} holdsPen */
export async function writeCards(table, now, holdsPen) {
  const [id, last] = setting('written').split(' ');
  const written = id === table.id && Number(last) <= table.version ? Number(last) : 0;
  const known = table.version;
  if (known === written || known === looked.get(table)) return;
  const { commits } = await table.call('table.history', { pageSize: Math.min(MAX_BACKLOG, known - written + 5) });
  for (const commit of commits.reverse()) {
    const card = commit.version > written && now - Date.parse(commit.time ?? '') < MAX_AGE && cardOf(table, commit);
    if (!card || hasCard(card.commit)) continue;
    if (!(await holdsPen())) return;
    await postCard(card);
    // Only a card moves it: players can read it, and must not see a secret go by.
    await setSetting('written', card.commit);
  }
  looked.set(table, known);
}

/** The version up to which this tab has found nothing more to post. @type {WeakMap<Table, number>} */
const looked = new WeakMap();
