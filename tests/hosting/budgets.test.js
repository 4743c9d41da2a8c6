// What a seat, a table and a tenant may store, and how little the history takes.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomBytes, randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { WebSocket } from 'ws';
import { connect } from '../../bridge/client/dreadtable.js';
import { atEnd } from '../support/cleanup.js';
import { folder, must, peakMiB, post, redis, service } from '../support/processes.js';
import { PATIENCE, binary, verify } from '../support/server.js';
import { bytesIn, historyOf, onBothStores, smallGroup } from '../support/stores.js';

const MIB = 1 << 20;
const UNHURRIED = ['--rate', '100000', '--burst', '100000'];

/** Text that does not compress. */
const noise = (length) => randomBytes(length).toString('base64').slice(0, length);

onBothStores('a player with heavy gear is slowed down, and nobody else is', async (t, flags, store) => {
  const { address } = await service(t, ...flags, ...UNHURRIED, '--seat-mib', '2');
  const { gm, ann } = await smallGroup(address);
  await ann('character.create', { name: 'Hoarder' });
  await gm('character.pay', { target: 'Hoarder', amount: 500 });
  for (let count = 0; count < 30; count++)
    await gm('character.add-item', { character: 'Hoarder', item: { name: `Book ${count}`, text: noise(4000) } });

  // Each payment stores the 120 KB of gear twice, so 2 MiB pay for nine, and the tenth may go over.
  const answers = [];
  while (answers.length < 40)
    answers.push(await post(address, ann.token, 'character.pay', { character: 'Hoarder', amount: 1 }));
  const refused = answers.flatMap(({ error }) => error ?? []);
  assert.ok(refused.length >= 20 && refused.length <= 31, `${refused.length} were refused`);
  assert.deepEqual([...new Set(refused.map(({ reason }) => reason))], ['WRITE_LIMIT']);

  await ann('roll.formula', { formula: '1d6' });
  await gm('seat.revoke', { seat: 'Ann' });
  if (store) assert.ok(bytesIn(store) < 16 * MIB);
});

onBothStores(
  'a full table warns its GM, and then drops its oldest history and nothing else',
  async (t, flags, store) => {
    const { address } = await service(t, ...flags, ...UNHURRIED, '--table-mib', '1');
    const { gm, ann } = await smallGroup(address);
    await gm('character.create', { name: 'Jamie' });
    const oldest = async () => (await historyOf(gm))[0].version;

    let warning;
    for (let said = 0; !warning; said++) {
      assert.ok(said < 300);
      warning = (await gm('story.say', { text: noise(4000) })).events.find(
        ({ kind }) => kind === 'history-nearly-full',
      );
    }
    assert.equal(await oldest(), 1);
    for (let count = 0; count < 500; count++) await ann('story.say', { text: noise(4000) });

    const { records, version } = (await gm('table.get')).snapshot;
    const versions = (await historyOf(gm)).map((commit) => commit.version);
    assert.ok(versions[0] > 100);
    assert.deepEqual(
      versions,
      Array.from({ length: version - versions[0] + 1 }, (_, index) => versions[0] + index),
    );
    assert.ok(records['history-notice'] && Object.values(records).some(({ body }) => body.name === 'Jamie'));
    assert.doesNotMatch(JSON.stringify([await ann('table.get'), await historyOf(ann)]), /history-n/);
    if (store) assert.ok(bytesIn(store) < 2 * MIB, `${bytesIn(store)} bytes`);
  },
);

onBothStores('pages of a history of large commits are read by their bytes', async (t, flags) => {
  const server = await service(t, ...flags, ...UNHURRIED, '--seat-mib', '1000', '--backups', '0');
  const { gm } = await smallGroup(server.address);
  const items = Array.from({ length: 100 }, (_, index) => ({ name: `Book ${index}`, text: noise(4000) }));
  await gm('character.create', { name: 'Hoarder', items: items.slice(0, 50) });
  for (const item of items.slice(50)) await gm('character.add-item', { character: 'Hoarder', item });
  await server.stop('SIGTERM');
  await server.start();
  await gm('table.history', { pageSize: 1 });

  // The last 50 commits have 15 MB, which 16 readers would have several times over.
  const before = peakMiB(server);
  const read = (pageSize) => Promise.all(Array.from({ length: 8 }, () => gm('table.history', { pageSize })));
  const [single, full] = await Promise.all([read(1), read(200)]);
  assert.deepEqual([single[0].commits.length, full[0].commits.length], [1, 3]);
  assert.ok(peakMiB(server) - before < 120, `${peakMiB(server) - before} MiB more`);
});

onBothStores('the tables of a tenant share its bytes', async (t, flags) => {
  const { address } = await service(t, ...flags, ...UNHURRIED, '--admin-key', 'sesame');
  const { key, tenant } = await must(address, 'sesame', 'tenant.create', { name: 'Club', quotaMib: 1 });
  const [first, second] = [await smallGroup(address, key), await smallGroup(address, key)];
  const note = ({ gm }, name) => post(address, gm.token, 'story.write-note', { name, text: noise(10_000) });
  const fill = async (group) => {
    for (let notes = 0; ; notes++) {
      const { error } = await note(group, `Note ${notes}`);
      if (error) return (assert.equal(error.reason, 'QUOTA_REACHED'), notes);
    }
  };

  // A note is stored as its text and as its formatted text, so a MiB holds 52 at most.
  const notes = (await fill(first)) + (await fill(second));
  assert.ok(notes > 30 && notes <= 52, `${notes} notes`);
  assert.equal((await post(address, key, 'table.create', { name: 'T', game: 'fright' })).error.reason, 'QUOTA_REACHED');

  await must(address, key, 'table.delete', { tableId: first.tableId });
  assert.ok((await note(second, 'After the deletion')).data);
  await fill(second);
  await must(address, 'sesame', 'tenant.update', { tenantId: tenant.id, quotaMib: 2 });
  assert.ok((await note(second, 'After the raise')).data);
});

test('12,000 commits take under 400 bytes each, and can be read, resumed, repeated and audited', async (t) => {
  const store = await redis(t);
  const { address } = await service(t, '--redis', store.url, ...UNHURRIED);
  const { gm } = await smallGroup(address);
  await gm('character.create', { name: 'Jamie' });
  const table = await connect(address, gm.token, { WebSocket, timeout: PATIENCE });
  atEnd(t, () => table.close());

  const ids = Array.from({ length: 12_000 }, () => randomUUID());
  const roll = (requestId) => table.call('roll.formula', { formula: '3d6', character: 'Jamie' }, { requestId });
  const commits = [];
  for (let done = 0; done < ids.length; done += 500)
    commits.push(...(await Promise.all(ids.slice(done, done + 500).map(roll))));
  const bytes = bytesIn(store) / ids.length;
  t.diagnostic(`${Math.round(bytes)} bytes a commit`);
  assert.ok(bytes <= 400, `${bytes} bytes a commit`);

  assert.deepEqual(await roll(ids[2100]), { ...commits[2100], replayed: true });
  assert.equal((await roll(ids[100])).replayed, false);

  const socket = new WebSocket(`${address.replace('http', 'ws')}/ws`);
  atEnd(t, () => socket.close());
  const heard = [];
  await new Promise((resolve) => {
    socket.on('open', () =>
      socket.send(JSON.stringify({ type: 'auth', data: { token: gm.token, cursor: commits[11_399].cursor } })),
    );
    socket.on('message', (text) => heard.push(JSON.parse(text).data) > 600 && resolve());
  });
  assert.deepEqual(heard.slice(1, 601), commits.slice(11_400));

  await gm('gm.close-evening');
  const file = `${folder(t)}/log.json`;
  writeFileSync(file, execFileSync(binary, ['export', '--url', address, '--token', gm.token], { maxBuffer: 1 << 28 }));
  assert.match(String(verify(file)), /36,?003/);
});
