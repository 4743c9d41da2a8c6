// Requests that are cheap to send and would be dear to answer, against a server that has 1 GiB.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { test } from 'node:test';
import { field, repeated, rpc } from '../support/grpc.js';
import { atEnd } from '../support/cleanup.js';
import { capped, folder, freePort, must, peakMiB, ready, reasonOf, service } from '../support/processes.js';
import { eventually } from '../support/server.js';

const TABLE = { name: 'Lindfield', game: 'phase-six' };

async function group(server) {
  const gm = (await must(server.address, '', 'table.create', TABLE)).token;
  const player = (await must(server.address, gm, 'seat.create', { name: 'Ann' })).token;
  return { gm, player };
}

/** A server that must end the test alive, and under 300 MiB. */
async function watched(t, ...flags) {
  const server = await capped(t, '--data', folder(t), ...flags);
  const seats = await group(server);
  atEnd(t, async () => {
    await must(server.address, seats.gm, 'roll.formula', { formula: '1d6' });
    t.diagnostic(`${Math.round(peakMiB(server))} MiB`);
    assert.ok(peakMiB(server) < 300, `${peakMiB(server)} MiB`);
  });
  return Object.assign(server, seats);
}

const loadPack = (text) => field(1, field(6, field(1, text)));
const emptyItems = (count) => field(1, field(1, 'Hagen'), repeated(field(8), count));
const send = async ({ address }, token, body) =>
  (await fetch(`${address}/api`, { method: 'POST', headers: { authorization: `Bearer ${token}` }, body })).json();

test('a long key over a long list is a fault of the pack', async (t) => {
  const server = await watched(t);
  const [key, zeros] = ['k'.repeat(100_000), Array(50_000).fill(0)];
  for (const text of [JSON.stringify({ [key]: zeros }), `${key} = ${JSON.stringify(zeros)}`])
    assert.equal(await rpc(server, 'RulesService/Gm', loadPack(text)), 'BAD_PACK');
});

const FILES = {
  numbers: (size) => `name = [${'0,'.repeat(size / 2)}]`,
  'JSON numbers': (size) => `{"name":[${'0,'.repeat(size / 2)}0]}`,
  'JSON objects': (size) => `{"items":[${'{"a":{}},'.repeat(size / 9)}{}]}`,
  items: (size) => `name = "P"\n[[foes]]\nname = "F"\nitems = [${'{},'.repeat(size / 3)}]`,
  tables: (size) => '[[a]]\nb.c.d=1\n'.repeat(size / 14),
  'blank lines': (size) => '\n'.repeat(size),
  'bad escapes': (size) => `name = "${'\\q'.repeat(size / 2)}"`,
  nesting: (size) => `a = ${`{${'a.'.repeat(70)}a = `.repeat(size / 150)}`,
};

for (const [kind, file] of Object.entries(FILES))
  test(`a pack of nothing but ${kind} is refused at any size`, async (t) => {
    const server = await watched(t);
    for (const size of [20_000, 250_000, 700_000, 4_000_000]) {
      const reason = await rpc(server, 'RulesService/Gm', loadPack(file(size)));
      assert.equal(reason, 'BAD_PACK', `${size} bytes`);
    }
  });

test('a token is checked before a message is decoded, and a seat’s message is measured first', async (t) => {
  const server = await watched(t);
  const before = peakMiB(server);
  const execute = field(2, field(4, emptyItems(1_000_000)));
  const frame = { name: 'Hagen', items: Array(80_000).fill({}) };
  for (const [token, reason] of [
    ['', 'NO_TOKEN'],
    ['a.b.c', 'BAD_TOKEN'],
    [server.player, 'TOO_MANY_VALUES'],
  ]) {
    assert.equal(await rpc(server, 'SessionService/Execute', execute, { token }), reason);
    assert.equal(await reasonOf(server.address, token, 'character.create', frame), reason);
  }
  assert.equal(await rpc(server, 'RulesService/Character', field(1, emptyItems(1_000_000))), 'TOO_MANY_VALUES');
  assert.ok(peakMiB(server) - before < 32, `it grew by ${peakMiB(server) - before} MiB`);
});

test('a caller’s own record is measured before it is decoded', async (t) => {
  const server = await watched(t);
  const record = (id, type, body) => field(1, field(1, id), field(2, field(2, field(1, type), field(2, body))));
  const scene = field(
    2,
    record('character/h', 'Character', Buffer.concat([field(1, 'h'), field(2, 'Hagen')])),
    record('gear/h', 'Gear', repeated(field(2), 1_000_000)),
  );
  const removeItem = field(1, field(5, field(1, 'Hagen'), field(2, 'Rope')));
  assert.equal(await rpc(server, 'RulesService/Character', Buffer.concat([removeItem, scene])), 'BAD_RECORD');
});

test('a GM’s file frame and a character file are counted before they are parsed', async (t) => {
  const server = await watched(t);
  const list = `[${'0,'.repeat(8_000_000)}0]`;
  const { error } = await send(server, server.gm, `{"type":"gm.load-pack","data":{"text":${list}}}`);
  assert.equal(error.reason, 'TOO_MANY_VALUES');
  assert.equal(await reasonOf(server.address, server.gm, 'character.import', { text: list }), 'TOO_MANY_VALUES');
});

async function upgraded(t, { host }, route) {
  const socket = connect(...host.split(':').reverse()).on('error', () => {});
  atEnd(t, () => socket.destroy());
  const headers = ['Upgrade: websocket', 'Connection: Upgrade', 'Sec-WebSocket-Version: 13'];
  const key = `Sec-WebSocket-Key: ${btoa('0123456789abcdef')}`;
  socket.write([`GET /${route} HTTP/1.1`, `Host: ${host}`, ...headers, key, '', ''].join('\r\n'));
  await once(socket, 'data');
  return socket.pause();
}

/** False once the server has closed the socket. */
const write = (socket, bytes) => new Promise((resolve) => socket.write(bytes, (error) => resolve(!error)));

for (const route of ['ws', 'socket.io/?EIO=4&transport=websocket']) {
  test(`a stranger who pings and never reads is closed: ${route}`, async (t) => {
    const server = await watched(t, '--auth-timeout', '1h');
    const before = peakMiB(server);
    const socket = await upgraded(t, server, route);
    const pings = repeated(Buffer.concat([Buffer.from([0x89, 0x80 | 125]), Buffer.alloc(4 + 125)]), 8000);
    let sent = 0;
    while (sent < 600 && (await write(socket, pings))) sent++;
    // The rest fits in the kernel's buffers.
    assert.ok(sent < 40, `${sent} MiB were taken`);
    assert.ok(peakMiB(server) - before < 16);
  });

  test(`strangers cannot fill the memory with frames that never end: ${route}`, async (t) => {
    const server = await watched(t, '--auth-timeout', '1h');
    const head = Buffer.from([0x81, 0x80 | 127, 0, 0, 0, 0, 0, 0x0f, 0xff, 0xff, 0, 0, 0, 0]);
    const unfinished = Buffer.concat([head, Buffer.alloc(1_000_000)]);
    for (let count = 0; count < 400; count++) await write(await upgraded(t, server, route), unfinished);
  });
}

/** Half are items, and half are foes that name 20 of them each. */
function crowd(entries) {
  const half = Array.from({ length: entries / 2 }, (_, number) => number);
  const items = (foe) => half.slice(0, 20).map((step) => `{ entry = "item-${(foe + step) % half.length}" }`);
  const both = (it) => `[[items]]\nname = "Item ${it}"\n[[foes]]\nname = "Foe ${it}"\nitems = [${items(it)}]\n`;
  return `name = "Crowd"\n${half.map(both).join('')}`;
}

test('a pack of 5,000 entries whose foes name its items loads while another table rolls', async (t) => {
  const server = await watched(t, '--rate', '100000');
  const { gm } = await group(server);
  let isLoaded = false;
  const loading = must(server.address, gm, 'gm.load-pack', { text: crowd(5000) }).finally(() => (isLoaded = true));
  let rolls = 0;
  for (; !isLoaded; rolls++) await must(server.address, server.gm, 'roll.formula', { formula: '1d6' });
  assert.equal((await loading).events[0].numbers.entries, 5000);
  assert.ok(rolls > 0);
});

test('all the entries that a command lacks are fetched in one round', async (t) => {
  const rules = await service(t, 'rules');
  const session = await service(t, 'session', '--data', folder(t), '--rules', rules.host);
  const server = await service(t, 'bridge', '--session', session.host);
  await ready(server.address);
  const { gm, player } = await group(server);
  await must(server.address, gm, 'gm.load-pack', { text: crowd(400) });
  const calls = async () =>
    Number(
      /rpc_seconds_count\{service="rules"\} (\d+)/.exec(await (await fetch(`${rules.address}/metrics`)).text())[1],
    );

  // One call to learn of the pack's index, one for the entries, and the one that succeeds. A foe's items take one more.
  const items = Array.from({ length: 200 }, (_, number) => ({ entry: `Item ${number}` }));
  for (const [token, type, data, expected] of [
    [player, 'character.create', { name: 'Hagen', items }, 3],
    [player, 'character.import', { text: JSON.stringify({ format: 1, name: 'Jamie', items }) }, 3],
    [gm, 'character.add-foes', { entry: 'foe-7' }, 4],
  ]) {
    const before = await calls();
    await must(server.address, token, type, data);
    assert.equal((await calls()) - before, expected, type);
  }
});

test('padding finds nothing', async (t) => {
  const server = await watched(t);
  const { address, player } = server;
  await must(address, server.gm, 'gm.load-pack', { text: 'name = "P"\n[[items]]\nname = "Bag"' });
  await must(address, player, 'character.create', { name: 'Hagen Holt' });
  const add = (character, entry) => reasonOf(address, player, 'character.add-item', { character, item: { entry } });
  assert.equal(await add('Hagen Holt', `${'-'.repeat(250_000)}bag`), 'UNKNOWN_ENTRY');
  assert.equal(await add(`Hagen${' '.repeat(250_000)}Holt`, 'bag'), 'UNKNOWN_CHARACTER');
  assert.equal(await add('hagen  holt', '-bag'), undefined);
});

test('every body has a deadline', async (t) => {
  const server = await watched(t, '--send-timeout', '1s');
  for (const path of ['/api', '/api/qr-code']) {
    const socket = connect(...server.host.split(':').reverse());
    socket.write(`POST ${path} HTTP/1.1\r\nHost: ${server.host}\r\nContent-Length: 100\r\n\r\n{`);
    assert.match(String(await socket.toArray()), /^HTTP\/1.1 408/, path);
  }
  for (const method of [
    'RulesService/Roll',
    'SessionService/CreateTable',
    'SessionService/Execute',
    'grpc.health.v1.Health/Check',
  ])
    assert.equal(await rpc(server, method, field(1, 'x'), { token: server.gm, stalls: true }), 'BODY_TOO_SLOW', method);
  // Reflection answers a stream that breaks by ending its own.
  const reflection = 'grpc.reflection.v1.ServerReflection/ServerReflectionInfo';
  assert.equal(await rpc(server, reflection, field(1, 'x'), { stalls: true }), 'OK');
});

/** Passes bytes on to a service, and breaks as if it had died on each request that holds the word. */
async function brittle(t, { host }, word, deaths) {
  const port = await freePort();
  const server = createServer((near) => {
    const far = connect(...host.split(':').reverse());
    far.on('error', () => {}).pipe(near);
    near.on('error', () => {}).on('close', () => far.destroy());
    near.on('data', (bytes) => (bytes.includes(word) ? deaths.push(near.destroy()) : far.write(bytes)));
    atEnd(t, () => near.destroy());
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  atEnd(t, () => server.close());
  return `127.0.0.1:${port}`;
}

for (const victim of ['rules', 'session'])
  test(`a request that kills a ${victim} replica does not go on to kill them all`, async (t) => {
    const deaths = [];
    const replicas = async (name, own) =>
      name === victim ? await Promise.all([1, 2, 3].map(() => brittle(t, own, 'poison', deaths))) : own.host;
    const rules = await service(t, 'rules');
    const session = await service(t, 'session', '--data', folder(t), '--rules', await replicas('rules', rules));
    const server = await service(t, 'bridge', '--session', await replicas('session', session));
    await ready(server.address);
    const { gm } = await group(server);

    const pack = { text: `# poison\n${' '.repeat(200_000)}` };
    assert.equal(await reasonOf(server.address, gm, 'gm.load-pack', pack, { requestId: 'a' }), 'REPLICA_LOST');
    assert.equal(deaths.length, 1);

    // A small command is more likely a bystander, so it gets one more try.
    await eventually(() => must(server.address, gm, 'roll.formula', { formula: '1' }));
    const roll = { formula: '1 # poison' };
    assert.equal(await reasonOf(server.address, gm, 'roll.formula', roll, { requestId: 'b' }), 'SERVICE_UNAVAILABLE');
    assert.equal(deaths.length, 3);
  });

test('pausing a paused table adds nothing to the history', async (t) => {
  const server = await watched(t, '--history', '100');
  const { address, gm } = server;
  const { token } = await must(address, gm, 'seat.create', { name: 'Sam', role: 'spectator' });
  const versions = new Set();
  for (let count = 0; count < 120; count++) versions.add((await must(address, token, 'table.pause')).version);
  assert.deepEqual([...versions], [4]);
  assert.equal((await must(address, gm, 'table.history')).commits.length, 4);
  assert.equal((await must(address, gm, 'table.pause', { resume: true })).version, 5);
});

test('a name cannot turn text around, break a line or be invisible', async (t) => {
  const { address, gm } = await watched(t);
  for (const type of ['character.create', 'seat.create', 'table.create']) {
    const reason = (name) => reasonOf(address, gm, type, type === 'table.create' ? { ...TABLE, name } : { name });
    for (const name of ['Ann\u202eoB', 'Ann\u2028Bo', 'Ann\u2029Bo', 'Ann\u2067Bo'])
      assert.equal(await reason(name), 'CONTROL_CHARACTER');
    for (const name of ['\u200b', '\u2060 \u3164', '\u2800']) assert.equal(await reason(name), 'MISSING_FIELD');
    // Persian and emoji need the joiners.
    for (const name of ['علی\u200cرضا', '🧟\u200d♀️']) assert.equal(await reason(name), undefined);
  }
  assert.equal(await reasonOf(address, gm, 'seat.create', { name: 'An\u200bn' }), 'NAME_TAKEN');
});
