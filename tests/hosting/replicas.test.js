// What one replica hears of another's commits.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WebSocket } from 'ws';
import { connect } from '../../bridge/client/dreadtable.js';
import { atEnd } from '../support/cleanup.js';
import { redis, service } from '../support/processes.js';
import { eventually } from '../support/server.js';
import { smallGroup } from '../support/stores.js';

async function watch(t, { address }, { token }) {
  const table = await connect(address, token, { WebSocket });
  atEnd(t, () => table.close());
  return table;
}

/** A server asks the store by itself only after 15 seconds, so a notice must have brought each of many commits in a row. */
async function hearsOfEach(listener, { gm }) {
  for (let count = 0; count < 20; count++) {
    const heard = new Promise((resolve) => listener.on('commit', resolve));
    const { version } = await gm('roll.formula', { formula: '1' });
    assert.equal((await heard).version, version);
  }
}

const calls = (store, command) =>
  Number(new RegExp(`cmdstat_${command}:calls=(\\d+)`).exec(store.ask('info', 'commandstats'))?.[1] ?? 0);

test('a replica hears only of the tables that someone watches through it', async (t) => {
  const store = await redis(t);
  const [one, other] = [await service(t, '--redis', store.url), await service(t, '--redis', store.url)];
  const [watched, unwatched] = [await smallGroup(one.address), await smallGroup(one.address)];
  const channels = () => store.ask('pubsub', 'channels', 'dreadtable:{*');

  await watch(t, one, unwatched.ann);
  await eventually(() => assert.equal(channels(), `dreadtable:{${unwatched.tableId}}:commits`));
  await unwatched.gm('roll.formula', { formula: '1' });
  const before = calls(store, 'publish');
  for (let count = 0; count < 10; count++) await unwatched.gm('roll.formula', { formula: '1' });
  assert.equal(calls(store, 'publish'), before);

  const listener = await watch(t, other, watched.ann);
  await eventually(() => assert.match(channels(), new RegExp(watched.tableId)));
  await hearsOfEach(listener, watched);
  assert.equal(calls(store, 'publish'), before + 20);

  listener.close();
  await eventually(() => assert.doesNotMatch(channels(), new RegExp(watched.tableId)));
});
