// Groups play on while everything around them breaks. COMMANDS, FAULTS and SEED make it a longer run.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { sleep } from '../support/processes.js';
import { check } from './faults/checker.js';
import { group, playWhile, seeded } from './faults/groups.js';
import { ADMIN_KEY, RELEASE, site } from './faults/site.js';

const { COMMANDS = 1400, FAULTS = 14, SEED = 1 } = process.env;

/** One plays on at the Phase Six table of release 0.1.0, which is migrated as it does. */
async function groupsAt(t, address) {
  const stored = readFileSync(`${RELEASE}/stored.jsonl`, 'utf8').trim().split('\n').map(JSON.parse);
  const isOfTheGm = ({ seat, snapshot } = {}) =>
    seat?.role === 'ROLE_GM' && snapshot?.records.settings.body.game === 'GAME_PHASE_SIX';
  const groups = [await group(t, address, ADMIN_KEY, stored.find(({ result }) => isOfTheGm(result?.data)).token)];
  while (groups.length < 4) groups.push(await group(t, address, ADMIN_KEY));
  return groups;
}

const recordsOf = (groups) => Promise.all(groups.map(({ record }) => record()));

test('nothing is lost, doubled, reordered or leaked, and the checker would see it', async (t) => {
  const { address, faults, settled } = await site(t);
  const [groups, dice, harm] = [await groupsAt(t, address), seeded(Number(SEED)), seeded(Number(SEED) + 1)];
  const [kinds, counts, began] = [Object.keys(faults), {}, Date.now()];
  let sent = 0;
  for (let fault = 0; fault < FAULTS; fault++) {
    const kind = fault < kinds.length ? kinds[fault] : harm.pick(kinds);
    // Only then is there a replica to take over, and another for it to wait for.
    if (kind === 'failover') await settled();
    const playing = playWhile(groups, dice, () => sent < (COMMANDS * (fault + 1)) / FAULTS && ++sent);
    await Promise.all([playing, sleep(harm.random(60)).then(() => faults[kind](harm.pick, harm.random))]);
    counts[kind] = (counts[kind] ?? 0) + 1;
  }
  const records = await recordsOf(groups);
  t.diagnostic(JSON.stringify({ commands: sent, faults: counts, seconds: Math.round((Date.now() - began) / 1000) }));
  assert.deepEqual(records.flatMap(check), []);
  assert.equal(
    records.reduce((sum, { commits }) => sum + commits, 0),
    Number(COMMANDS),
  );

  const planted = (plant) => {
    const record = structuredClone(records[0]);
    const { mark } = record.acknowledged.find(({ audience }) => audience.length === 3);
    // In every stream and every log alike, as a fault of the store would be.
    for (const commits of record.seats.flatMap(({ stream, log }) => [stream, log]))
      plant(
        commits,
        commits.findIndex(({ marks }) => marks.includes(mark)),
        record,
      );
    return [...new Set(check(record).map((broken) => broken.split(':')[0]))];
  };
  assert.deepEqual(
    planted((commits, index) => commits.splice(index, 1)),
    ['lost'],
  );
  assert.deepEqual(
    planted((commits, index) => commits.push({ ...commits[index], version: 1e9 })),
    ['double'],
  );
  assert.deepEqual(
    planted((commits) => commits.reverse()),
    ['order'],
  );
  assert.deepEqual(
    planted((_, __, { seats, acknowledged }) =>
      seats[1].heard.push(acknowledged.find(({ audience }) => !audience.includes('ann')).mark),
    ),
    ['leak'],
  );
});

test('a rolling restart under load shows players no error', async (t) => {
  const { address, services, replace } = await site(t);
  const groups = await groupsAt(t, address);
  let isRolling = true;
  const roll = async () => {
    for (const service of services) await replace(service, 'SIGTERM').then(() => sleep(2500));
  };
  const paced = groups.map(({ seats, play }) => ({ seats, play: (...args) => play(...args).then(() => sleep(100)) }));
  await Promise.all([playWhile(paced, seeded(1), () => isRolling), roll().finally(() => (isRolling = false))]);
  assert.deepEqual((await recordsOf(groups)).flatMap(check), []);
  // That one tells the client to reconnect, and is shown to nobody.
  assert.deepEqual(
    [...new Set(groups.flatMap(({ seats }) => seats.flatMap(({ errors }) => [...errors])))],
    ['SHUTTING_DOWN'],
  );
});
