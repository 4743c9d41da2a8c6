// Panic, dread, a critical injury and death take the screen of the player whom they befall.

import { Refusal } from '../../client/dreadtable.js';
import { openDialog } from '../lib/dialog.js';
import { button, facts, h } from '../lib/dom.js';
import { t } from '../lib/i18n.js';
import { UndoneActions } from '../lib/undone.js';
import { eventsView, isGrave } from './action-card.js';
import { alertPlayer } from './turn-notice.js';

/** @import { Commit, Event } from '../../client/api.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** The values of the enum `Moment`, the gravest first. The gravest of a commit gives the screen its title. */
const KINDS = ['death', 'dying', 'injury', 'dread', 'panic', 'fright'];
/** A player who comes back is shown what they have missed in this many commits, at most. */
const MAX_MISSED = 100;

/** For each of the seat's characters whom something grave befalls, all that the commit tells of them. @param {TableStore} store @param {Commit} commit */
function momentsOf(store, { events }) {
  const befallen = new Set(events.filter(isGrave).map(({ character }) => character));
  const own = [...befallen].filter((id) => store.plays(id));
  return own.map((id) => events.filter(({ character, other }) => character === id || other === id));
}

/** What the conditions that the events name do, and how they end. @param {TableStore} store @param {string} id @param {string} kind @param {Event[]} events */
function consequences(store, id, kind, events) {
  const keys = [kind, ...events.flatMap(({ words }) => Object.values(words))];
  const named = store.table.get('conditions', id)?.conditions.filter(({ key, about }) => about && keys.includes(key));
  return facts([...new Map(named?.map(({ label, about }) => [label, about]))], 'definitions');
}

/** Resolves once the player has closed the screen. @param {TableStore} store @param {Event[]} events @param {AbortSignal} signal */
function showMoment(store, events, signal) {
  const grave = events.filter((event) => isGrave(event) && store.plays(event.character));
  const kind = KINDS.find((it) => grave.some(({ moment }) => moment === `MOMENT_${it.toUpperCase()}`)) ?? '';
  const id = grave[0]?.character;
  if (!kind || signal.aborted) return undefined;

  alertPlayer(store);
  const dialog = openDialog(store, t(`moment-${kind}`), (close) => [
    h('p', { class: 'victim' }, store.characterName(id)),
    h('div', { class: 'account' }, eventsView(events), consequences(store, id, kind, events)),
    button(t('common-go-on'), close, { class: 'primary' }),
  ]);
  dialog.classList.add('moment', kind);

  signal.addEventListener('abort', () => dialog.close());
  return new Promise((resolve) => dialog.addEventListener('close', resolve));
}

/** The commits after one version and up to another, oldest first, without what was undone. @param {TableStore} store @param {number} after @param {number} upTo */
async function missedCommits({ table }, after, upTo) {
  if (after >= upTo) return [];
  const { commits } = await table.call('table.history', { pageSize: MAX_MISSED });
  const undone = new UndoneActions();
  for (const commit of commits) undone.noteOlder(commit);
  return commits.filter(({ version, action }) => version > after && version <= upTo && !undone.has(action)).reverse();
}

/** Shows a player's moments one after the other, beginning with those since the page was last open. @param {TableStore} store @param {AbortSignal} signal */
export function showMoments(store, signal) {
  const { table } = store;
  let queue = Promise.resolve();

  /** @param {number} version The version that the commits lead up to. @param {(seen: number) => Promise<Commit[]> | Commit[]} read */
  function enqueue(version, read) {
    const show = async () => {
      const commits = store.isGm ? [] : await read(store.preferences.seenVersion ?? version);
      for (const events of commits.flatMap((commit) => momentsOf(store, commit)))
        await showMoment(store, events, signal);
      if (!signal.aborted) store.prefer({ seenVersion: version });
    };
    // History that cannot be read now is still in the log.
    queue = queue.then(show).catch((error) => (error instanceof Refusal ? undefined : reportError(error)));
  }

  const catchUp = () => {
    const { version } = table;
    enqueue(version, (seen) => missedCommits(store, seen, version));
  };
  signal.addEventListener('abort', table.on('snapshot', catchUp));
  signal.addEventListener(
    'abort',
    table.on('commit', (commit) => enqueue(commit.version, () => [commit])),
  );
  catchUp();
}
