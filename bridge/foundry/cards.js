// Commits as chat cards. A card holds only what everyone may know; each seat's buttons are added as it is shown.

import { h } from '../web/lib/dom.js';
import { t } from '../web/lib/i18n.js';
import { actionView, groupRolls } from '../web/views/action-card.js';
import '../web/views/roll-options.js';
import { hasCard, markCards, postCard } from './host/chat.js';
import { seats, setSetting, setting } from './host/world.js';
import { withStore } from './connection.js';

/** @import { Commit } from '../client/api.js' */
/** @import { Table } from '../client/dreadtable.js' */

/** A commit gets no card if it is older than this many milliseconds, or further back than this many commits. */
const MAX_AGE = 120_000;
const MAX_BACKLOG = 30;

/** Adds what a card's stored content lacks. @param {Element} card @param {string[]} ids Of rolls and prompts. @param {boolean} isUndone */
export function completeCard(card, ids, isUndone) {
  card.toggleAttribute('data-undone', isUndone);
  if (isUndone) card.append(h('p', {}, h('span', { class: 'tag' }, t('foundry-undone'))));
  else if (ids.length > 0) card.append(withStore(() => h('dt-roll-options', { ids: ids.join(' ') })));
}

/** @param {Table} table @param {Commit} commit */
function cardOf(table, { version, action, seat, events }) {
  const publicEvents = events.filter(({ audience }) => audience?.everyone);
  if (publicEvents.length === 0) return undefined;

  const known = (/** @type {string} */ id) => [table.get('character', id)].find((who) => !who?.hidden);
  const first = publicEvents.find(({ roll }) => roll) ?? publicEvents[0];
  const who = groupRolls(publicEvents) ? undefined : known(first.character);
  return {
    commit: `${table.id} ${version}`,
    action: `${table.id} ${action}`,
    content: h(
      'div',
      { class: 'dreadtable dt-card' },
      actionView(publicEvents, (id) => known(id)?.name ?? ''),
    ),
    rolls: publicEvents.flatMap(({ foundryRoll }) => foundryRoll ?? []),
    rollAndPromptIds: publicEvents.flatMap(({ roll, words }) => roll?.id ?? words.prompt ?? []),
    alias: who?.name ?? 'Dreadtable',
    actor: who?.vttId ?? '',
    author: Object.keys(seats()).find((user) => seats()[user] === seat),
  };
}

/** @param {Table} table @param {number} now The server's time. @param {() => Promise<unknown>} holdsLease */
export async function writeCards(table, now, holdsLease) {
  const [id, last] = setting('written').split(' ');
  const written = id === table.id && Number(last) <= table.version ? Number(last) : 0;
  const known = table.version;
  if (known === written || known === checkedVersions.get(table)) return;
  const { commits } = await table.call('table.history', { pageSize: Math.min(MAX_BACKLOG, known - written + 5) });
  for (const commit of commits.reverse()) {
    const { undoes, redoes } = commit;
    if (commit.version > written && (undoes || redoes)) await markCards(`${table.id} ${undoes || redoes}`, undoes > 0);

    const card = commit.version > written && now - Date.parse(commit.time ?? '') < MAX_AGE && cardOf(table, commit);
    if (!card || hasCard(card.commit)) continue;
    if (!(await holdsLease())) return;
    await postCard(card);
    // Players can read this setting, so it advances only with a card. Otherwise it would reveal that there were secret commits.
    await setSetting('written', card.commit);
  }
  checkedVersions.set(table, known);
}

/** The version up to which this tab has found nothing more to post. @type {WeakMap<Table, number>} */
const checkedVersions = new WeakMap();
