// Stores that are locked, careless or full.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { test } from 'node:test';
import { certificates, folder, freePort, launch, must, post, ready, redis, service } from '../support/processes.js';
import { binary, eventually, repository } from '../support/server.js';

const newTable = async (address) => (await must(address, '', 'table.create', { name: 'T', game: 'phase-six' })).token;

/** Talks until the store is full, makes room, and finds every acknowledged commit, also after a restart. */
async function fillUp(server, address, token, makeRoom) {
  await must(address, token, 'seat.create', { name: 'Ann' });
  await must(address, token, 'story.write-note', { name: 'Letter', text: 'Dear all' });
  let [acknowledged, answer] = [3];
  while ((answer = await post(address, token, 'story.say', { text: randomBytes(3000).toString('base64') })).data)
    assert.ok(++acknowledged < 2000);
  assert.deepEqual([answer.error.reason, answer.error.code], ['STORE_FULL', 'RESOURCE_EXHAUSTED']);
  assert.equal((await must(address, token, 'table.get')).snapshot.version, acknowledged);
  assert.match(
    await (await fetch(`${address}/metrics`)).text(),
    /dreadtable_store_errors_total\{reason="STORE_FULL"\} 1/,
  );

  // Short remarks take what room is left, and the GM can still take things away.
  while ((await post(address, token, 'story.say', { text: '!' })).data) assert.ok(++acknowledged < 5000);
  await must(address, token, 'seat.revoke', { seat: 'Ann' });
  await must(address, token, 'story.remove-note', { note: 'Letter' });
  acknowledged += 2;
  await ready(address);

  makeRoom();
  assert.equal((await must(address, token, 'roll.formula', { formula: '1' })).version, ++acknowledged);
  await server.stop();
  await server.start();
  const versions = [];
  for (let page = { nextPageToken: '' }; versions.length === 0 || page.nextPageToken;) {
    page = await must(address, token, 'table.history', { pageToken: page.nextPageToken });
    versions.unshift(...page.commits.map(({ version }) => version).reverse());
  }
  assert.deepEqual(
    versions,
    Array.from({ length: acknowledged }, (_, index) => index + 1),
  );
}

test('a disk that takes no more gives a clear error, and loses nothing', async (t) => {
  const [data, host] = [folder(t), `127.0.0.1:${await freePort()}`];
  // A limit on the file's size fails its writes as a full disk does, and takes no privilege.
  const args = ['-c', 'trap "" XFSZ; exec "$@"', '-', binary, 'serve', '--data', data, '--listen', host];
  const server = await launch(t, 'sh', args, () => fetch(`http://${host}/healthz`));
  const limit = (bytes) => execFileSync('prlimit', ['--pid', server.child.pid, `--fsize=${bytes}:`]);
  const token = await newTable(`http://${host}`);
  limit(statSync(`${data}/tables.redb`).size);
  await fillUp(server, `http://${host}`, token, () => limit('unlimited'));
});

test('a server that cannot write is not ready', async (t) => {
  const [data, host] = [folder(t), `127.0.0.1:${await freePort()}`];
  const args = ['-c', 'trap "" XFSZ; exec "$@"', '-', binary, 'serve', '--data', data, '--listen', host];
  const embedded = await launch(t, 'sh', args, () => fetch(`http://${host}/healthz`));
  const limit = (bytes) => execFileSync('prlimit', ['--pid', embedded.child.pid, `--fsize=${bytes}:`]);
  const store = await redis(t);
  const replicasNeeded = (count) => store.ask('config', 'set', 'min-replicas-to-write', count);

  for (const [address, block, unblock] of [
    [`http://${host}`, () => limit(0), () => limit('unlimited')],
    [(await service(t, '--redis', store.url)).address, () => replicasNeeded('1'), () => replicasNeeded('0')],
  ]) {
    const token = await newTable(address);
    block();
    assert.ok((await post(address, token, 'roll.formula', { formula: '1' })).error);
    assert.equal((await fetch(`${address}/readyz`)).status, 503);
    unblock();
    await ready(address);
    assert.equal((await must(address, token, 'roll.formula', { formula: '1' })).version, 2);
  }
});

test('a full Redis gives a clear error, and loses nothing', async (t) => {
  const store = await redis(t, ['maxmemory 3mb', 'appendonly yes']);
  const server = await service(t, '--redis', store.url);
  await fillUp(server, server.address, await newTable(server.address), () =>
    store.ask('config', 'set', 'maxmemory', '0'),
  );
  assert.doesNotMatch(server.log, /may evict|does not persist/);
});

test('the server warns of a Redis that may evict or does not persist', async (t) => {
  const server = await service(t, '--redis', (await redis(t, ['maxmemory-policy allkeys-lru'])).url);
  await ready(server.address);
  await eventually(() => assert.match(server.log, /does not persist[^]*may evict/));
});

test('Redis with TLS, and the manual’s ACL user', async (t) => {
  const [files, port] = [certificates(t), await freePort()];
  const [user] = /^user dreadtable .*$/m.exec(readFileSync(`${repository}/docs/redis.md`, 'utf8'));
  const tls = [
    `tls-port ${port}`,
    `tls-cert-file ${files}/tls.crt`,
    `tls-key-file ${files}/tls.key`,
    'tls-auth-clients no',
  ];
  const store = await redis(t, [...tls, 'requirepass other', user.replace('PASSWORD', 'p@ss/word')]);
  const start = (authority, password) =>
    service(
      t,
      '--redis',
      `rediss://dreadtable@127.0.0.1:${port}`,
      '--redis-ca',
      `${authority}/ca.crt`,
      '--redis-password',
      password,
      '--admin-key',
      'k',
      '--log',
      'trace',
    );
  const server = await start(files, 'p@ss/word');
  const { token, tableId } = await must(server.address, 'k', 'table.create', { name: 'T', game: 'phase-six' });
  for (const [type, data] of [['roll.formula', { formula: '1' }], ['seat.attend'], ['table.history'], ['gm.undo']])
    await must(server.address, token, type, data);
  await must(server.address, 'k', 'table.delete', { tableId });
  assert.doesNotMatch(server.log, /NOPERM|p@ss/);
  const ask = (...words) => store.ask('-a', 'other', '--no-auth-warning', ...words);
  assert.equal(ask('acl', 'log'), '');
  for (const command of ['flushall', 'flushdb', 'swapdb 0 1', 'keys *', 'script flush', 'eval 1 0', 'client pause 1'])
    assert.match(ask('acl', 'dryrun', 'dreadtable', ...command.split(' ')), /no permissions/, command);

  for (const refused of [await start(files, 'wrong'), await start(certificates(t), 'p@ss/word')]) {
    assert.equal((await post(refused.address, token, 'table.get')).error.reason, 'STORE_UNAVAILABLE');
    await eventually(() => assert.match(refused.log, /the store failed.*(WRONGPASS|certificate)/));
  }
});

test('an undo is taken back after a restart, and by another replica', async (t) => {
  const embedded = await service(t, '--data', folder(t));
  const { url } = await redis(t);
  const replicas = [await service(t, '--redis', url), await service(t, '--redis', url)];

  for (const [first, second] of [[embedded, embedded], replicas]) {
    const token = await newTable(first.address);
    const done = await must(first.address, token, 'character.create', { name: 'Jamie' });
    await must(first.address, token, 'gm.undo');
    await first.stop();
    await first.start();

    const { redoable } = await must(second.address, token, 'undo.list');
    assert.deepEqual(redoable, { action: done.action, verb: 'character.create', summary: 'Jamie enters the story.' });
    const redone = await must(second.address, token, 'gm.redo', { action: done.action });
    assert.deepEqual([redone.redoes, redone.changed], [done.action, done.changed]);
    assert.equal((await post(first.address, token, 'gm.redo')).error.reason, 'NOTHING_TO_REDO');
  }
});
