// The real socket.io-client. The tests in tests/black_box run over this transport too.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { io } from 'socket.io-client';
import { WebSocket } from 'ws';
import { eventually, serve } from '../support/server.js';

const EVENT = 'module.dreadtable';
const once = (socket, name) => new Promise((resolve) => socket.once(name, resolve));

function client(t, { address }, token, options) {
  const seat = { frames: [], records: {}, versions: [], cursor: '' };
  const auth = (give) => give({ token, cursor: seat.cursor });
  const socket = (seat.socket = io(address, {
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 100,
    auth,
    ...options,
  }));
  t.after(() => socket.close());
  socket.on(EVENT, (frame) => {
    const { type, data } = frame;
    seat.frames.push(frame);
    if (type === 'snapshot') seat.records = { ...data.records };
    if (type === 'commit') {
      Object.assign(seat.records, data.changed);
      for (const id of data.removed) delete seat.records[id];
      seat.versions.push(data.version);
    }
    seat.cursor = data?.cursor ?? seat.cursor;
  });
  seat.must = async (type, data, faces, requestId = crypto.randomUUID()) => {
    const result = await socket.emitWithAck(EVENT, { type, requestId, data, ...(faces && { faces }) });
    seat.frames.push(result);
    assert.deepEqual([result.type, result.requestId, result.error], [`${type}-result`, requestId, undefined]);
    return result.data;
  };
  seat.bodies = (prefix) =>
    Object.keys(seat.records)
      .filter((id) => id.startsWith(prefix))
      .map((id) => seat.records[id].body);
  seat.part = (part, name) =>
    seat.records[`${part}/${seat.bodies('character/').find((who) => who.name === name).id}`].body;
  seat.track = (name, track) => seat.part('tracks', name).tracks[track].value;
  return seat;
}

test('the first evening, with a crash and a reconnect', async (t) => {
  const server = await serve(t);
  const table = await client(t, server).must('table.create', {
    name: 'Lindfield',
    game: 'phase-six',
    settings: { physicalDice: true },
  });
  const gm = client(t, server, table.token);
  const invite = async (name) => {
    const seat = client(t, server, (await gm.must('seat.create', { name })).token);
    await once(seat.socket, EVENT);
    return seat;
  };
  const [ann, bo] = [await invite('Ann'), await invite('Bo')];
  const reach = ({ version }) =>
    eventually(() => assert.ok([gm, ann, bo].every((seat) => parseInt(seat.cursor) >= version)));
  await ann.must('character.create', {
    name: 'Hagen',
    values: { courage: 5, destinyDice: 1, quickness: 4, endurance: 2 },
  });
  await bo.must('character.create', { name: 'Jamie', values: { logic: 2, willpower: 1, resistance: 1, stress: 8 } });

  const check = await ann.must(
    'roll.check',
    { character: 'Hagen', trait: 'courage', difficulty: 9 },
    [4, 2, 6, 6, 1, 6, 1, 1],
  );
  const { id, success } = check.events[0].roll;
  const saved = await ann.must('roll.spend', { roll: id, option: 'destiny-die' }, [4]);
  assert.deepEqual([success, saved.events[0].roll.success], [false, true]);

  const horrors = [{ name: 'Spectre', passed: 1, failed: 2 }];
  await reach(await gm.must('horror.confront', { characters: ['Jamie'], horrors }, [2, 3, 4, 4, 4, 3, 4]));
  assert.deepEqual(
    ann.part('conditions', 'Jamie').conditions.map(({ key, endsAt }) => [key, endsAt]),
    [
      ['dread', undefined],
      ['dread-shock', 3 * 3600],
    ],
  );

  await gm.must('character.create', {
    name: 'Crawler in the Walls',
    npc: true,
    hidden: true,
    values: { quickness: 2 },
  });
  await gm.must('combat.start', {}, [4, 5, 1, 6, 6, 5, 2, 5, 5]);
  const order = async (seat) =>
    (await seat.must('initiative.get')).initiative.combatants.map(({ initiative }) => initiative);
  assert.deepEqual(
    [await order(gm), await order(bo)],
    [
      [27, 10, 2],
      [27, 2],
    ],
  );
  await reach(await gm.must('combat.set-condition', { character: 'Hagen', condition: 'bleeding', level: 2 }));
  for (const faces of [[], [], [1, 4]])
    await reach(await gm.must('combat.next-turn', { turn: gm.records['initiative/gm'].body.turn }, faces));
  assert.equal(ann.track('Hagen', 'health'), 8);
  await reach(await gm.must('gm.undo'));
  assert.equal(ann.track('Hagen', 'health'), 10);

  // Bo is away for two commits, and then the server dies.
  bo.socket.disconnect();
  const first = await ann.must('roll.formula', { formula: '20d100' }, [], 'once');
  await gm.must('combat.end');
  const back = [gm, ann, bo].map(({ socket }) => once(socket, 'connect'));
  await server.kill();
  await server.start();
  bo.socket.connect();
  await Promise.all(back);
  assert.deepEqual(await ann.must('roll.formula', { formula: '20d100' }, [], 'once'), { ...first, replayed: true });

  await reach(await gm.must('character.rest', {}, [1, 2, 3]));
  assert.deepEqual([bo.track('Jamie', 'base-stress'), bo.track('Jamie', 'stress')], [1, 1]);
  await reach(
    await bo.must('prompt.answer', { prompt: bo.bodies('prompt/')[0].id, option: 'own', text: 'Afraid of mirrors' }),
  );
  assert.equal(ann.part('sheet', 'Jamie').quirks[0].name, 'Afraid of mirrors');

  for (const seat of [gm, ann, bo]) {
    const [snapshot, ...more] = seat.frames.filter(({ type }) => type === 'snapshot');
    const { commits } = await seat.must('table.history', { pageSize: 200 });
    const since = commits.map(({ version }) => version).filter((version) => version > snapshot.data.version);
    assert.deepEqual([more, seat.versions], [[], since.reverse()]);
    assert.deepEqual((await seat.must('table.get')).snapshot.records, seat.records);
    assert.equal(JSON.stringify(seat.frames).includes('Crawler'), seat === gm);
  }
});

test('a refused token is a connect error, and a revoked one ends the socket', async (t) => {
  const server = await serve(t);
  assert.match((await once(client(t, server, 'no.such.token').socket, 'connect_error')).message, /^BAD_TOKEN: /);
  const gm = await server.table('fright');
  const ann = client(t, server, (await gm.call('seat.create', { name: 'Ann' })).token);
  assert.equal((await once(ann.socket, EVENT)).data.seat.name, 'Ann');
  const [why] = await Promise.all([once(ann.socket, 'disconnect'), gm.call('seat.revoke', { seat: 'Ann' })]);
  assert.deepEqual([why, ann.frames.at(-1).error.reason], ['io server disconnect', 'BAD_TOKEN']);
});

test('frames keep their order, a long catch-up is whole, and a flood is refused', async (t) => {
  const server = await serve(t, '--rate', '1000000');
  const { token } = await server.table('fright');
  const [gm, late] = [client(t, server, token), client(t, server, token)];
  await eventually(() => assert.ok(late.cursor));
  late.socket.disconnect();
  const roll = (_, index) => gm.socket.emitWithAck(EVENT, { type: 'roll.formula', data: { formula: `${index}` } });
  const versions = (await Promise.all(Array.from({ length: 200 }, roll))).map(({ data }) => data.version);
  assert.deepEqual(
    versions,
    Array.from({ length: 200 }, (_, index) => index + 2),
  );
  late.socket.connect();
  await late.must('table.get');
  await eventually(() => assert.deepEqual(late.versions, versions));
  const outcome = (_, index) =>
    roll(_, index).then(
      ({ error }) => error?.reason,
      () => 'closed',
    );
  const flood = await Promise.all(Array.from({ length: 3000 }, outcome));
  assert.ok(flood.includes('RATE_LIMITED') || flood.includes('closed'));
});

test('every transport holds a browser’s origin to the setting, and says what to allow', async (t) => {
  const server = await serve(t, '--allow-origin', 'https://VTT.example.org:443/join,http://localhost:30000');
  const frame = JSON.stringify({ type: 'table.get' });
  const refusals = async (origin) => {
    const socket = new WebSocket(`${server.address.replace('http', 'ws')}/ws`, { origin });
    socket.on('open', () => socket.send(frame));
    const overWs = JSON.parse(await once(socket, 'message')).error.message;
    socket.close();
    const response = await fetch(`${server.address}/api`, { method: 'POST', headers: { origin }, body: frame });
    assert.equal(response.headers.get('access-control-allow-origin'), origin);
    const io = client(t, server, '', { extraHeaders: { origin } }).socket;
    const overIo = await Promise.race([once(io, 'connect'), once(io, 'connect_error')]);
    return [overWs, (await response.json()).error.message, overIo?.message ?? ''].map((text) =>
      text.includes(`--allow-origin ${origin}`),
    );
  };
  for (const origin of [server.address, 'https://vtt.example.org', 'http://localhost:30000']) {
    assert.deepEqual(await refusals(origin), [false, false, false], origin);
  }
  for (const origin of ['http://vtt.example.org', 'https://vtt.example.org.test', 'http://localhost:30001', 'null']) {
    assert.deepEqual(await refusals(origin), [true, true, true], origin);
  }
});
