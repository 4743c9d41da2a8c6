// Clients that misbehave are refused or closed, while another table plays on.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { test } from 'node:test';
import { WebSocket } from 'ws';
import { atEnd } from '../support/cleanup.js';
import { folder, must, peakMiB, post, ready, service, sleep } from '../support/processes.js';
import { eventually } from '../support/server.js';

const newTable = async ({ address }) =>
  (await must(address, '', 'table.create', { name: 'T', game: 'phase-six' })).token;
const metric = async ({ address }, name) =>
  Number((await (await fetch(`${address}/metrics`)).text()).split(`\n${name} `)[1]?.split('\n')[0] ?? 0);

async function open(t, { host }, token, route = 'ws') {
  const socket = Object.assign(new WebSocket(`ws://${host}/${route}`), { reasons: [], frames: 0 });
  socket.closed = new Promise((resolve) => socket.on('close', resolve));
  socket
    .on('error', () => {})
    .on('message', (text) => socket.frames++ + socket.reasons.push(...(/(?<="reason":")\w+/.exec(text) ?? [])));
  atEnd(t, () => socket.terminate());
  await once(socket, 'open');
  if (token)
    socket.send(route === 'ws' ? JSON.stringify({ type: 'auth', data: { token } }) : `40${JSON.stringify({ token })}`);
  if (token) await eventually(() => assert.ok(socket.frames > 1 || socket.reasons.length > 0));
  return socket;
}

async function arrange(t, isSplit, ...flags) {
  if (!isSplit) return [await service(t, '--data', folder(t), ...flags)];
  const rules = await service(t, 'rules');
  const session = await service(t, 'session', '--data', folder(t), '--rules', rules.host, ...flags);
  const bridge = await service(t, 'bridge', '--session', session.host, ...flags);
  await ready(bridge.address);
  return [bridge, session];
}

/** Does the harm while another table rolls, and holds every process to a bound on its memory. */
async function meanwhile(processes, harm) {
  const [{ address }, token] = [processes[0], await newTable(processes[0])];
  const before = processes.map(peakMiB);
  let isDone = false;
  const play = async () => {
    // Two rolls a second stay within the lowest rate that these tests set.
    do await must(address, token, 'roll.formula', { formula: '1d6' }).then(() => sleep(500));
    while (!isDone);
  };
  await Promise.all([play(), harm().finally(() => (isDone = true))]);
  processes.forEach((own, index) =>
    assert.ok(peakMiB(own) - before[index] < 96, `it grew by ${peakMiB(own) - before[index]} MiB`),
  );
}

for (const [isSplit, route] of [
  [false, 'ws'],
  [true, 'ws'],
  [false, 'socket.io/?EIO=4&transport=websocket'],
]) {
  const where = `${isSplit ? 'three processes' : 'one process'}, ${route.split('/')[0]}`;
  const wrap = (text) => (route === 'ws' ? text : `421["module.dreadtable",${JSON.stringify(text)}]`);

  test(`oversized, nested and malformed frames, and a flood: ${where}`, async (t) => {
    // A busy machine answers so few frames a second that they would stay under the usual rate.
    const processes = await arrange(t, isSplit, '--rate', '2');
    const [server, token] = [processes[0], await newTable(processes[0])];
    await meanwhile(processes, async () => {
      const socket = await open(t, server, token, route);
      for (const text of [
        `{"type":"table.get","data":"${'x'.repeat(300_000)}"}`,
        `{"data":${'['.repeat(100_000)}`,
        '\0{',
      ])
        socket.send(wrap(text));
      await eventually(() =>
        assert.deepEqual(socket.reasons, ['FRAME_TOO_LARGE', 'MALFORMED_FRAME', 'MALFORMED_FRAME']),
      );
      socket.send(wrap('x'.repeat(200 << 20)), { mask: true });
      await socket.closed;

      const flooder = await open(t, server, token, route);
      const flood = (frames) => Array.from({ length: frames }, () => flooder.send(wrap('{"type":"table.get"}')));
      // Answers that are unread when the server hangs up can be lost, so the first refusal is awaited.
      flood(1000);
      await eventually(() => assert.ok(flooder.reasons.includes('RATE_LIMITED')));
      flood(20_000);
      await eventually(() => assert.equal(flooder.readyState, WebSocket.CLOSED), 5);
      assert.ok(flooder.frames < 20_000);
    });
  });

  test(`clients that never read: ${where}`, async (t) => {
    const processes = await arrange(t, isSplit, '--send-timeout', '2s', '--rate', '100000');
    const [server, token] = [processes[0], await newTable(processes[0])];
    await meanwhile(processes, async () => {
      for (let count = 0; count < 4; count++) (await open(t, server, token, route)).pause();
      await eventually(async () => {
        await must(server.address, token, 'roll.formula', { formula: '1000d6' });
        assert.equal(await metric(server, 'dreadtable_sockets_closed_total{reason="TOO_SLOW"}'), 4);
      }, 5);
      await eventually(async () => assert.equal(await metric(processes.at(-1), 'dreadtable_streams'), 0));
    });
  });
}

test('a connection must speak and authenticate in time, and there are only so many', async (t) => {
  const [server] = await arrange(t, false, '--auth-timeout', '2s', '--connections', '8', '--seat-connections', '2');
  const token = await newTable(server);
  const seated = [await open(t, server, token), await open(t, server, token), await open(t, server, token)];
  assert.deepEqual(
    seated.map(({ reasons }) => reasons),
    [[], [], ['TOO_MANY_STREAMS']],
  );
  await seated[2].closed;
  assert.equal(seated[2].reasons.at(-1), 'AUTH_TIMEOUT');

  const mute = Array.from({ length: 12 }, (_, index) => {
    const socket = connect(...server.host.split(':').reverse()).on('error', () => {});
    if (index % 2 === 0) socket.write('GET / HTTP/1.1\r\n');
    return socket.toArray().then(String, () => '');
  });
  assert.ok((await Promise.all(mute)).some((answer) => answer.includes('too many connections')));
  assert.equal(seated[0].readyState, WebSocket.OPEN);
  await eventually(async () => assert.ok((await post(server.address, token, 'table.get')).data));
});

test('one bridge carries more sockets than one HTTP/2 connection usually has streams', async (t) => {
  const [bridge] = await arrange(t, true, '--seat-connections', '500', '--burst', '500');
  const token = await newTable(bridge);
  const sockets = await Promise.all(Array.from({ length: 300 }, () => open(t, bridge, token)));
  await must(bridge.address, token, 'roll.formula', { formula: '1' });
  await eventually(() => assert.ok(sockets.every(({ frames }) => frames === 3)));
});
