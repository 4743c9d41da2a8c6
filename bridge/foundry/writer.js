// All that is written to Foundry. Of the GMs' tabs, the one with the server's lease does it, one job at a time.

import { Refusal, newId } from '../client/dreadtable.js';
import { explain, t } from '../web/lib/words.js';
import { writeCards } from './cards.js';
import { onlyTokenOf, setStatuses } from './host/tokens.js';
import { me, notify, worldId } from './host/world.js';
import { desk } from './link.js';
import { writeTracker } from './tracker.js';

/** @import { LinkedDesk } from './link.js' */
/** @typedef {(desk: LinkedDesk, now: number) => Promise<unknown>} Job */

/** A third of the lease's time. */
const RENEW = 5000;
const MAX_JOBS = 200;

const holder = newId();
/** @type {Job[]} */
const jobs = [];
let isWorking = false;
let lastFailure = '';

/** @param {LinkedDesk} desk */
const attend = ({ table }, release = false) =>
  table.call('seat.attend', { lease: `foundry ${worldId()}`.slice(0, 100), holder, release });

const mayWrite = () => (me().isGm && desk?.isGm && desk.table.status === 'open' ? desk : undefined);

/** Hidden characters are left out, since players can read an actor's statuses. @param {LinkedDesk} desk */
async function writeStatuses({ table, cast }) {
  for (const { id, vttId, hidden } of cast) {
    if (vttId && !hidden) await setStatuses(vttId, table.get('conditions', id)?.conditions ?? []);
  }
}

/** A foe and its token follow whichever has changed. Where that is not known, hidden wins. @param {LinkedDesk} desk */
async function matchHiding({ table, cast, agreed }) {
  for (const { id, vttId, hidden } of cast.filter(({ npc, vttId }) => npc && vttId)) {
    const [token, key] = [await onlyTokenOf(vttId), `${id} ${vttId}`];
    if (!token) continue;
    const wanted = token.hidden === hidden ? hidden : !agreed.get(key);
    if (wanted !== hidden) await table.call('character.update', { character: id, hidden: wanted });
    if (wanted !== token.hidden) await token.setHidden(wanted);
    agreed.set(key, wanted);
  }
}

/** Each looks at what Foundry has, and writes only what differs. @type {Job[]} */
const MIRRORS = [
  matchHiding,
  (desk, now) => writeCards(desk.table, now, async () => (await attend(desk)).holdsLease),
  writeStatuses,
  writeTracker,
];

/** @param {unknown} error */
function report(error) {
  // The link has its own notice for these.
  if (error instanceof Refusal && ['NO_ANSWER', 'CLOSED', 'BAD_TOKEN'].includes(error.reason)) return;
  const text = t('Foundry and the table could not be kept in step. {cause}', { cause: explain(error) });
  if (text !== lastFailure) notify('error', text);
  lastFailure = text;
}

async function work() {
  isWorking = true;
  for (let desk; (desk = mayWrite()) && jobs.length > 0;) {
    const lease = await attend(desk).catch(report);
    if (!lease?.holdsLease) desk.agreed.clear();
    // What people did comes first, or a mirror would put it back.
    const batch = jobs.splice(0).sort((a, b) => MIRRORS.indexOf(a) - MIRRORS.indexOf(b));
    for (const job of lease?.holdsLease ? batch : []) {
      if (job === writeTracker && jobs.some((next) => !MIRRORS.includes(next))) jobs.push(job);
      else await job(desk, Date.parse(lease?.time ?? '')).catch(report);
    }
  }
  [isWorking, jobs.length] = [false, 0];
}

/** Has this tab do a job, if it is the writer. @param {Job} job */
export function asWriter(job) {
  if (!jobs.includes(job) && jobs.length < MAX_JOBS) jobs.push(job);
  if (!isWorking) work();
}

export const mirror = () => MIRRORS.forEach(asWriter);

export function startWriting() {
  setInterval(mirror, RENEW);
  addEventListener('pagehide', () => desk && mayWrite() && attend(desk, true).catch(() => {}));
}
