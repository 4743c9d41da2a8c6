// A command that its sender has given up is never played later.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { WebSocket } from 'ws';
import { connect } from '../../bridge/client/dreadtable.js';
import { atEnd } from '../support/cleanup.js';
import { post, redis, service, sleep } from '../support/processes.js';
import { PATIENCE, eventually } from '../support/server.js';
import { historyOf, onBothStores, smallGroup } from '../support/stores.js';

const remarksIn = async (gm) =>
  (await historyOf(gm)).flatMap(({ events }) => events.flatMap(({ roll }) => roll?.remark ?? []));

/** A signal takes a moment to stop a process. */
async function stop(own) {
  own.signal('SIGSTOP');
  await eventually(() => assert.match(readFileSync(`/proc/${own.child.pid}/status`, 'utf8'), /State:\sT/));
}

/** Rolls while a process stands still, gives each roll up, and then lets the process go on. */
async function rollInVain(t, address, stopped) {
  const { gm } = await smallGroup(address);
  const table = await connect(address, gm.token, { WebSocket, timeout: PATIENCE });
  atEnd(t, () => table.close());
  await table.call('roll.formula', { formula: '1 # before' });

  await stop(stopped);
  for (let count = 0; count < 5; count++)
    await assert.rejects(table.call('roll.formula', { formula: '1 # given up' }, { timeout: 200 }), {
      reason: 'NO_ANSWER',
    });
  const patient = table.call('roll.formula', { formula: '1 # waited for' });
  await sleep(50);
  stopped.signal('SIGCONT');

  await patient;
  assert.deepEqual(await remarksIn(gm), ['before', 'waited for']);
}

onBothStores('what waited in a stopped server is dropped', async (t, flags) => {
  const server = await service(t, ...flags);
  await rollInVain(t, server.address, server);
});

test('what waited in a stopped Redis is dropped', async (t) => {
  const store = await redis(t);
  await rollInVain(t, (await service(t, '--redis', store.url)).address, store);
});

test('a frame’s timeout holds behind the bridge too', async (t) => {
  const store = await redis(t);
  const rules = await service(t, 'rules');
  const session = await service(t, 'session', '--rules', rules.host, '--redis', store.url);
  const { address } = await service(t, 'bridge', '--session', session.host);
  const { gm } = await eventually(() => smallGroup(address));

  await stop(rules);
  const answer = post(address, gm.token, 'roll.formula', { formula: '1 # late' }, { timeout: 500 });
  await sleep(1500);
  rules.signal('SIGCONT');
  assert.equal((await answer).error.reason, 'GIVEN_UP');
  assert.equal((await post(address, gm.token, 'table.pause', {}, { deadline: 1 })).error.reason, 'GIVEN_UP');
  assert.deepEqual(await remarksIn(gm), []);
});
