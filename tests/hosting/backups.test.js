// Backups, damage, and the way back to a table whose link is lost.

import assert from 'node:assert/strict';
import { execFile, execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, readdirSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { losses } from '../promises/keeps.js';
import { PNG, pngOf } from '../support/pictures.js';
import { folder, must, post, redis, service, sleep } from '../support/processes.js';
import { binary, eventually, repository, verify } from '../support/server.js';
import { historyOf, onBothStores, smallGroup, tableCommand } from '../support/stores.js';

const UNHURRIED = ['--rate', '100000', '--burst', '100000'];
const RELEASE = `${repository}/tests/promises/0.1.0`;

const recordsOf = async (send) => (await send('table.get')).snapshot.records;
const promptOf = async (send) =>
  Object.entries(await recordsOf(send)).find(([id]) => id.startsWith('prompt/'))?.[1].body;
const tokenIn = ({ stdout }) => /#token=(\S+)/.exec(stdout)[1];

/** Leaves a question open for the player. */
async function askForARoll({ gm }) {
  await gm('character.create', { name: 'Jamie', owner: 'Ann' });
  await gm('story.call-for-roll', { check: { trait: 'perception' } });
}

onBothStores('a backup under load restores to a table that verifies and plays on from its prompt', async (t, flags) => {
  const home = await service(t, ...flags, ...UNHURRIED, '--admin-key', 'sesame');
  const { key } = await must(home.address, 'sesame', 'tenant.create', { name: 'Club' });
  const group = await smallGroup(home.address, key);
  await askForARoll(group);
  await group.gm('story.write-note', { name: 'Map', file: pngOf(2 << 20).toString('base64') });
  for (let count = 0; count < 240; count++) await group.ann('roll.formula', { formula: '3d6' });

  const through = ({ address }) => ['--server', address, '--admin-key', 'sesame'];
  const backup = `${folder(t)}/backup`;
  let isDone = false;
  const saving = promisify(execFile)(binary, ['table', 'backup', backup, ...through(home)]).finally(
    () => (isDone = true),
  );
  while (!isDone) await group.ann('roll.formula', { formula: '3d6' });
  await saving;

  const other = flags[0] === '--data' ? ['--redis', (await redis(t)).url] : ['--data', folder(t)];
  const away = await service(t, ...other, '--admin-key', 'sesame');
  assert.equal(
    tableCommand('restore', backup, ...through(away)).stdout,
    `Imported the tenants.\nImported ${group.tableId}.\n`,
  );
  assert.match(tableCommand('check', ...through(away)).stdout, /\tsound\t/);
  assert.equal((await must(away.address, key, 'table.list')).tables.length, 1);

  const [gm, ann] = [group.gm, group.ann].map(
    ({ token }) =>
      (...frame) =>
        must(away.address, token, ...frame),
  );
  const restored = await historyOf(ann);
  assert.deepEqual(restored, (await historyOf(group.ann)).slice(0, restored.length));
  assert.ok((await ann('prompt.answer', { prompt: (await promptOf(ann)).id })).events.some(({ roll }) => roll));
  await gm('gm.close-evening');
  writeFileSync(
    `${backup}/log`,
    execFileSync(binary, ['export', '--url', away.address, '--token', group.ann.token], { maxBuffer: 1 << 28 }),
  );
  verify(`${backup}/log`);

  // The same file again is refused, replaces the table, or becomes another.
  const file = `${backup}/${group.tableId}.table`;
  assert.match(tableCommand('import', file, ...through(away)).stderr, /here already/);
  assert.equal(tableCommand('import', file, '--replace', ...through(away)).status, 0);
  assert.deepEqual(await historyOf(ann), restored);
  const copy = await must(away.address, tokenIn(tableCommand('import', file, '--copy', ...through(away))), 'table.get');
  const copyId = copy.snapshot.records.table.body.id;
  assert.notEqual(copyId, group.tableId);
  assert.equal(
    (await post(away.address, group.ann.token.replace(group.tableId, copyId), 'table.get')).error.reason,
    'BAD_TOKEN',
  );
});

onBothStores('a new link is the same seat, and the host can make one for the GM', async (t, flags) => {
  const { address } = await service(t, ...flags, '--admin-key', 'sesame');
  const { key } = await must(address, 'sesame', 'tenant.create', { name: 'Club' });
  const group = await smallGroup(address, key);
  const reason = async ({ token }) => (await post(address, token, 'table.get')).error?.reason;
  await askForARoll(group);
  await group.ann('roll.formula', { formula: '1d6 # mine alone' }, { visibility: 'self' });

  const ann = group.sender((await group.gm('seat.renew', { seat: 'Ann' })).token);
  assert.equal(await reason(group.ann), 'BAD_TOKEN');
  assert.match(JSON.stringify(await historyOf(ann)), /mine alone.*GM makes a new link for Ann/);
  await ann('prompt.answer', { prompt: (await promptOf(ann)).id });
  assert.deepEqual((await ann('seat.attend')).present, [(await ann('table.get')).seat.id]);

  let { gm } = group;
  const byKey = (key) => async () => (await must(address, key, 'table.recover', { tableId: group.tableId })).token;
  for (const recover of [byKey('sesame'), byKey(key), () => tokenIn(tableCommand('link', group.tableId, ...flags))]) {
    const old = gm;
    gm = group.sender(await recover());
    assert.deepEqual([await reason(old), (await gm('table.get')).seat.name], ['BAD_TOKEN', 'GM']);
  }
  assert.equal((await historyOf(ann)).filter(({ events }) => events[0]?.kind === 'link-recovered').length, 3);
  assert.equal(
    (await post(address, key, 'table.recover', { tableId: group.tableId, seat: 'Ann' })).error.reason,
    'NOT_A_GM',
  );
});

test('the embedded server keeps its newest backups, and is backed up while it runs with no admin key', async (t) => {
  const data = folder(t);
  const { address } = await service(t, '--data', data, '--backups', '2', '--backup-every', '1s');
  const { tableId, gm } = await smallGroup(address);
  const backups = () => readdirSync(`${data}/backups`).filter((name) => /^\d/.test(name));

  const made = new Set();
  await eventually(async () => {
    await gm('roll.formula', { formula: '1d6' });
    for (const name of backups()) made.add(name);
    assert.ok(made.size > 2);
    assert.equal(backups().length, 2);
  });
  assert.match(tableCommand('export', tableId, '--data', data).stdout, /^dreadtable table 2\n/);
  assert.equal((await post(address, '', 'table.back-up', { tableId })).error.reason, 'NO_ADMIN_KEY');

  const fresh = folder(t);
  await eventually(() =>
    assert.equal(
      tableCommand('restore', `${data}/backups/${backups().at(-1)}`, '--data', fresh, '--replace').status,
      0,
    ),
  );
  assert.match(tableCommand('list', '--data', fresh).stdout, /Lindfield/);
});

test('an empty or a cut file is never taken for a new store', async (t) => {
  const data = folder(t);
  const server = await service(t, '--data', data);
  await smallGroup(server.address);
  await server.stop('SIGTERM');

  const file = `${data}/tables.redb`;
  const whole = readFileSync(file);
  for (const size of [0, 100, 4096, whole.length >> 1]) {
    writeFileSync(file, whole);
    truncateSync(file, size);
    const { status, stderr } = spawnSync(binary, ['serve', '--data', data, '--listen', '127.0.0.1:0'], {
      encoding: 'utf8',
      timeout: 60_000,
    });
    assert.deepEqual([status, /is damaged.*backups/.test(stderr), statSync(file).size], [2, true, size], stderr);
  }
});

test('a damaged table is refused and reported while the others play on, and damaged history stops no play', async (t) => {
  const store = await redis(t);
  const server = await service(t, '--redis', store.url, ...UNHURRIED);
  const { address } = server;
  const [broken, forgetful, sound] = [await smallGroup(address), await smallGroup(address), await smallGroup(address)];
  await forgetful.gm('story.write-note', { name: 'Map', file: PNG.toString('base64') });
  for (let count = 0; count < 260; count++) await forgetful.gm('roll.formula', { formula: '1' });
  await server.stop();
  store.ask('hdel', `dreadtable:{${broken.tableId}}:fields`, 'record/settings');
  store.ask('hset', `dreadtable:{${forgetful.tableId}}:blobs`, 'segment/1', 'nonsense');
  await server.start();

  const { reason, metadata } = (await post(address, broken.gm.token, 'table.get')).error;
  assert.deepEqual([reason, metadata.table], ['TABLE_DAMAGED', broken.tableId]);
  for (const { gm } of [forgetful, sound]) await gm('roll.formula', { formula: '1' });
  await assert.rejects(historyOf(forgetful.gm), /TABLE_DAMAGED/);

  const { status, stdout } = tableCommand('check', '--redis', store.url);
  const verdict = ({ tableId }) => new RegExp(`${tableId}\t(.*)`).exec(stdout)[1];
  assert.deepEqual(
    [status, ...[broken, forgetful, sound].map(verdict)],
    [1, 'damaged\tits records, seats or undo steps', 'damaged\tits history from commit 1 to 250', 'sound\t3 commits'],
  );

  // What is sound of a table can still be saved, and put back in its place.
  const backup = `${folder(t)}/backup`;
  assert.match(tableCommand('backup', backup, '--redis', store.url).stdout, /whole: 1 of 3/);
  assert.equal(tableCommand('restore', backup, '--replace', '--redis', store.url).status, 0);
  assert.equal((await historyOf(forgetful.gm))[0].version, 251);
});

test('a store of format 1 is copied first, and its migration can be killed at any time', async (t) => {
  const data = folder(t);
  const old = gunzipSync(readFileSync(`${RELEASE}/tables.redb.gz`));
  writeFileSync(`${data}/tables.redb`, old);

  // Each start lives a little longer, until one has got as far as the tables.
  for (let millis = 0, log = ''; !log.includes('has been migrated'); millis += 10) {
    const child = spawn(binary, ['serve', '--data', data, '--listen', '127.0.0.1:0', '--log', 'info']);
    const exited = once(child, 'exit');
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (log += text).includes('has been migrated') && child.kill('SIGKILL'));
    await sleep(millis);
    child.kill('SIGKILL');
    assert.equal((await exited)[1], 'SIGKILL', log);
  }

  const { address } = await service(t, '--data', data);
  await eventually(() =>
    assert.deepEqual(tableCommand('check', '--data', data).stdout.match(/\t[a-z]+\t/g), Array(4).fill('\tsound\t')),
  );
  const stored = readFileSync(`${RELEASE}/stored.jsonl`, 'utf8').trim().split('\n').map(JSON.parse);
  for (const { token, frame, result } of stored.filter(({ frame }) => frame))
    assert.deepEqual(losses(result, await post(address, token, frame.type, frame.data, frame), frame.type), []);
  assert.ok(existsSync(`${data}/backups/format-1.redb`));
});

test('a backup with --keep goes into a folder of its own, and only the newest stay', async (t) => {
  const server = await service(t, '--redis', (await redis(t)).url, '--admin-key', 'sesame');
  const { tableId } = await smallGroup(server.address, 'sesame');
  const backups = folder(t);
  for (const name of ['2020-01-01T00_00_00Z', '2021-01-01T00_00_00Z', 'not a backup']) mkdirSync(`${backups}/${name}`);

  const flags = ['--keep', '2', '--server', server.address, '--admin-key', 'sesame'];
  const { stdout } = tableCommand('backup', backups, ...flags);
  const [older, newest, other, ...more] = readdirSync(backups).sort();
  assert.equal(stdout, `Tables backed up whole: 1 of 1.\nThe backup is in ${backups}/${newest}.\n`);
  assert.deepEqual([older, other, more], ['2021-01-01T00_00_00Z', 'not a backup', []]);
  assert.match(tableCommand('restore', `${backups}/${newest}`, '--data', folder(t)).stdout, new RegExp(tableId));
});
