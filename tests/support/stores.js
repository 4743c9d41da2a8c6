// Both stores, and the `table` command that works on them.

import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { folder, must, redis } from './processes.js';
import { binary } from './server.js';

/** Runs a test on each store. It gets the flags that name the store, and the Redis if it is one. */
export function onBothStores(name, run) {
  test(`${name}: embedded`, (t) => run(t, ['--data', folder(t)]));
  test(`${name}: Redis`, async (t) => {
    const store = await redis(t, ['appendonly yes']);
    await run(t, ['--redis', store.url], store);
  });
}

export function tableCommand(...args) {
  const { status, stdout, stderr } = spawnSync(binary, ['table', ...args], { encoding: 'utf8', maxBuffer: 1 << 28 });
  return { status, stdout, stderr };
}

/** A table with a GM and a player, each a function that sends a frame which must succeed. */
export async function smallGroup(address, key = '') {
  const sender = (token) => Object.assign((...frame) => must(address, token, ...frame), { token });
  const { tableId, token } = await must(address, key, 'table.create', { name: 'Lindfield', game: 'phase-six' });
  const gm = sender(token);
  return { tableId, gm, ann: sender((await gm('seat.create', { name: 'Ann' })).token), sender };
}

/** Oldest first. */
export async function historyOf(send) {
  const commits = [];
  for (let pageToken = ''; ;) {
    const page = await send('table.history', { pageSize: 200, pageToken });
    commits.push(...page.commits);
    if (!(pageToken = page.nextPageToken)) return commits.reverse();
  }
}

/** What a Redis holds, by its own count. */
export const bytesIn = (store) =>
  store
    .ask('keys', '*')
    .split('\n')
    .reduce((sum, key) => sum + Number(store.ask('memory', 'usage', key, 'samples', '0')), 0);
