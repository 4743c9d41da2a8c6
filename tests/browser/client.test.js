// The client, in Node.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { WebSocket } from 'ws';
import { connect, createTable, urlOf } from '../../bridge/client/dreadtable.js';
import { eventually, repository, serve } from '../support/server.js';

const next = (table, name) => new Promise((resolve) => table.on(name, resolve));

test('the manual’s example gets a roll in 15 lines', async (t) => {
  const { address } = await serve(t);
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(`${repository}/docs/client.md`, 'utf8'));
  assert.ok(example.trim().split('\n').length <= 15);
  const flags = globalThis.WebSocket ? [] : ['--experimental-websocket', '--no-warnings'];
  const args = [...flags, '--input-type=module', '-e', example.replace('http://127.0.0.1:8666', address)];
  assert.match(
    execFileSync(process.execPath, args, { cwd: `${repository}/bridge/client` }).toString(),
    /Jamie rolls Courage with 4 dice/,
  );
});

test('the copy has a commit when its call resolves, and a refusal has its reason', async (t) => {
  const table = await (await serve(t)).table('phase-six');
  await table.call('character.create', { name: 'Jamie', values: { stress: 2 } });
  const [jamie] = table.all('character');
  assert.equal(table.get('tracks', jamie.id).tracks.stress.value, 2);
  await assert.rejects(table.call('roll.check', { character: 'Jaime' }), {
    name: 'Refusal',
    code: 'NOT_FOUND',
    reason: 'UNKNOWN_CHARACTER',
    metadata: { name: 'Jaime', suggestion: 'Jamie' },
  });
  await table.call('character.remove', { character: jamie.id });
  assert.equal(table.get('tracks', jamie.id), undefined);
});

test('a refusal has a sentence in the table’s language beside the English one', async (t) => {
  const table = await (await serve(t)).table('phase-six', { language: 'de' });
  await assert.rejects(table.call('combat.end'), {
    message: 'No fight is going on.',
    localizedMessage: 'Es läuft kein Kampf.',
  });
});

test('a call whose answer is lost takes effect once, and no commit is missed or doubled', async (t) => {
  const server = await serve(t);
  const gm = await server.table('phase-six');
  await gm.call('character.create', { name: 'Jamie' });
  let losses = 1;
  class Lossy extends WebSocket {
    emit(name, ...rest) {
      if (name === 'message' && String(rest[0]).includes('combat.wound-result') && losses-- > 0) {
        this.removeAllListeners('message').terminate();
      }
      return super.emit(name, ...rest);
    }
  }
  const table = await server.connect(gm.token, { WebSocket: Lossy });
  const [versions, first] = [[], table.version];
  table.on('commit', ({ version }) => versions.push(version - first));
  assert.equal((await table.call('combat.wound', { character: 'Jamie', wounds: 2 })).replayed, true);

  await server.kill();
  const waiting = table.call('combat.wound', { character: 'Jamie', wounds: 1 });
  await server.start();
  await waiting;
  assert.deepEqual(versions, [1, 2]);
  assert.equal(table.all('tracks')[0].tracks.health.value, 7);
});

test('a new role brings a new view, and a revoked seat closes for good', async (t) => {
  const server = await serve(t);
  const gm = await server.table('phase-six');
  await gm.call('character.create', { name: 'It', npc: true, hidden: true });
  const ann = await server.connect((await gm.call('seat.create', { name: 'Ann' })).token);
  await eventually(() => assert.ok(ann.present.has(ann.seat.id) && ann.present.has(gm.seat.id)));
  assert.equal(ann.all('character').length, 0);
  await Promise.all([next(ann, 'snapshot'), gm.call('seat.update', { seat: 'Ann', role: 'gm' })]);
  assert.deepEqual([ann.seat.role, ann.all('character').length], ['ROLE_GM', 1]);
  await Promise.all([next(ann, 'status'), gm.call('seat.revoke', { seat: 'Ann' })]);
  assert.equal(ann.status, 'closed');
  await assert.rejects(ann.call('table.get'), { reason: 'BAD_TOKEN' });
});

test('a wrong token, a wrong address and a silent server each fail with a reason', async (t) => {
  const server = await serve(t);
  const { token } = await server.table('fright');
  await assert.rejects(server.connect('wrong'), { reason: 'BAD_TOKEN' });
  await assert.rejects(connect('table.example.org', token, { WebSocket }), { reason: 'BAD_ADDRESS' });
  const hasty = await server.connect(token, { timeout: 50 });
  await server.kill();
  await assert.rejects(hasty.call('table.pause', {}, { requestId: 'mine' }), {
    reason: 'NO_ANSWER',
    metadata: { requestId: 'mine' },
  });
  await assert.rejects(server.connect(token), { reason: 'UNREACHABLE' });
  await assert.rejects(createTable(server.address, {}, { WebSocket }), { reason: 'UNREACHABLE' });
});

test('an address keeps its encryption and its path', () => {
  assert.equal(urlOf(' https://example.org/dt/ ', 'ws'), 'wss://example.org/dt/ws');
  assert.equal(urlOf('wss://example.org/ws', 'ws'), 'wss://example.org/ws');
  assert.equal(urlOf('ws://[::1]:8666', 'api'), 'http://[::1]:8666/api');
});
