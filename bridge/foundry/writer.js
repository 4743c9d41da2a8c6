// The queue of all writes to Foundry. Only one GM's tab runs it: the writer, which holds a lease from the server.

import { Refusal, newId } from '../client/dreadtable.js';
import { errorText, t } from '../web/lib/i18n.js';
import { writeCards } from './cards.js';
import { setEffects } from './host/effects.js';
import { onlyTokenOf } from './host/tokens.js';
import { me, notify, worldId } from './host/world.js';
import { store } from './connection.js';
import { writeTracker } from './tracker.js';

/** @import { Character, Condition } from '../client/api.js' */
/** @import { FoundryStore } from './connection.js' */
/** @typedef {(store: FoundryStore, now: number) => Promise<unknown>} Job */

/** How often the lease is renewed, in milliseconds: a third of its length. */
const RENEW_MS = 5000;
const MAX_JOBS = 200;

const holder = newId();
/** @type {Job[]} */
const jobs = [];
let isWorking = false;
/** Each is reported once. @type {Set<string>} */
const failures = new Set();

/** Takes or renews the lease if no other tab holds it, or releases it. @param {FoundryStore} store */
const requestLease = ({ table }, { release = false } = {}) =>
  table.call('seat.attend', { lease: `foundry ${worldId()}`.slice(0, 100), holder, release });

const writableStore = () => (me().isGm && store?.isGm && store.table.status === 'open' ? store : undefined);

/** One that fails stops no other. @param {Character[]} characters @param {(who: Character) => Promise<unknown>} work */
async function forEach(characters, work) {
  for (const who of characters) await work(who).catch((error) => reportFailure(error, who.name));
}

/** Hidden characters are left out, since players can read an actor's effects. @param {FoundryStore} store */
function writeEffects({ table, characters }) {
  const shown = (/** @type {Condition} */ { key, label, level, about }) => ({
    key,
    name: level > 1 ? `${label} ${level}` : label,
    about,
  });
  const linked = characters.filter(({ vttId, hidden }) => vttId && !hidden);
  return forEach(linked, ({ id, vttId }) =>
    setEffects(vttId, table.get('conditions', id)?.conditions.map(shown) ?? []),
  );
}

/** Hides or reveals a foe and its token together, after whichever has changed. If that is not known, both are hidden. @param {FoundryStore} store */
function syncHidden({ table, characters, lastSyncedHidden }) {
  const foes = characters.filter(({ npc, vttId }) => npc && vttId);
  return forEach(foes, async ({ id, vttId, hidden }) => {
    const token = await onlyTokenOf(vttId);
    const key = `${id} ${vttId}`;
    if (!token) return;
    const wanted = token.hidden === hidden ? hidden : !lastSyncedHidden.get(key);
    if (wanted !== hidden) await table.call('character.update', { character: id, hidden: wanted });
    if (wanted !== token.hidden) await token.setHidden(wanted);
    lastSyncedHidden.set(key, wanted);
  });
}

/** The jobs that bring Foundry in step with the table. Each writes only what differs. @type {Job[]} */
const SYNC_JOBS = [
  syncHidden,
  (store, now) => writeCards(store.table, now, async () => (await requestLease(store)).holdsLease),
  writeEffects,
  writeTracker,
];

/** @param {unknown} error @param {string} [name] The character whom it concerns. */
function reportFailure(error, name) {
  // `connection.js` reports these itself.
  if (error instanceof Refusal && ['NO_ANSWER', 'CLOSED', 'BAD_TOKEN'].includes(error.reason)) return;
  const text = t('foundry-sync-failed', { cause: name ? `${name}: ${errorText(error)}` : errorText(error) });
  if (!failures.has(text)) notify('error', text);
  failures.add(text);
}

async function runJobs() {
  isWorking = true;
  for (let store; (store = writableStore()) && jobs.length > 0;) {
    const lease = await requestLease(store).catch(reportFailure);
    if (!lease?.holdsLease) store.lastSyncedHidden.clear();
    // Users' changes are sent first, or a sync job would revert them.
    const batch = jobs.splice(0).sort((a, b) => SYNC_JOBS.indexOf(a) - SYNC_JOBS.indexOf(b));
    for (const job of lease?.holdsLease ? batch : []) {
      if (job === writeTracker && jobs.some((next) => !SYNC_JOBS.includes(next))) jobs.push(job);
      else await job(store, Date.parse(lease?.time ?? '')).catch(reportFailure);
    }
  }
  isWorking = false;
  jobs.length = 0;
}

/** Has this tab do a job, if it is the writer. @param {Job} job */
export function asWriter(job) {
  if (!jobs.includes(job) && jobs.length < MAX_JOBS) jobs.push(job);
  if (!isWorking) runJobs();
}

export const sync = () => SYNC_JOBS.forEach(asWriter);

export function startWriting() {
  setInterval(sync, RENEW_MS);
  addEventListener(
    'pagehide',
    () => store && writableStore() && requestLease(store, { release: true }).catch(() => {}),
  );
}
