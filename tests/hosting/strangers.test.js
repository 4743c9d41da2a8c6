// What a caller with no seat may do: by its host, its key and its address.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { test } from 'node:test';
import { WebSocket } from 'ws';
import { field, rpc } from '../support/grpc.js';
import { atEnd } from '../support/cleanup.js';
import { folder, must, post, ready, service } from '../support/processes.js';
import { eventually } from '../support/server.js';

const TABLE = { name: 'Lindfield', game: 'phase-six' };
const CREATE = JSON.stringify({ type: 'table.create', data: TABLE });
const ROLL = field(1, field(1, field(1, '1d6')));

/** On a connection of its own, and unlike fetch with any Host. Gives the status and the text. */
async function ask({ address }, path, headers, body, localAddress) {
  const method = body ? 'POST' : 'GET';
  const [response] = await once(
    request(address + path, { method, headers, localAddress, agent: false }).end(body),
    'response',
  );
  return `${response.statusCode} ${await response.toArray()}`;
}

/** Gives the open socket, or the status of the refusal. */
function open(t, { host }, options) {
  const socket = new WebSocket(`ws://${host}/ws`, options).on('error', () => {});
  atEnd(t, () => socket.terminate());
  socket.first = once(socket, 'message').then(String, () => '');
  return new Promise((resolve) => {
    socket.on('open', () => resolve(socket)).on('unexpected-response', (_, response) => resolve(response.statusCode));
    socket.on('error', () => resolve('reset'));
  });
}

const pageAt = (host) => ({ host, origin: `http://${host}` });

async function three(t, ...sessionFlags) {
  const rules = await service(t, 'rules');
  const session = await service(t, 'session', '--data', folder(t), '--rules', rules.host, ...sessionFlags);
  const bridge = await service(t, 'bridge', '--session', session.host);
  await ready(bridge.address);
  return bridge;
}

test('a keyless loopback server refuses a page that has been pointed at it, and names the flag', async (t) => {
  const one = await service(t, '--data', folder(t));
  const rebound = pageAt('other.example');
  for (const server of [one, await three(t)]) {
    assert.match(await ask(server, '/api', rebound, CREATE), /^403 .*HOST_NOT_ALLOWED.*--public-url/);
    assert.match(
      await ask(server, '/api', { ...rebound, 'x-forwarded-host': 'localhost' }, CREATE),
      /HOST_NOT_ALLOWED/,
    );
    assert.match(await ask(server, '/', { host: rebound.host, accept: 'text/html' }), /^403 .*--public-url/);
    assert.match(await (await open(t, server, { headers: rebound })).first, /HOST_NOT_ALLOWED/);

    for (const own of [server.host, 'localhost:1', 'table.localhost', '[::1]:1'])
      assert.match(await ask(server, '/api', pageAt(own), CREATE), /^200/, own);
    assert.match(await ask(server, '/api', { host: rebound.host }, CREATE), /^200/, 'a program sends no origin');
  }

  const create = (headers) => rpc(one, 'SessionService/CreateTable', field(1, 'T'), { headers });
  assert.equal(await create({ ':authority': rebound.host, origin: rebound.origin }), 'HOST_NOT_ALLOWED');
  assert.equal(await create({ origin: rebound.origin }), 'ORIGIN_NOT_ALLOWED');
});

test('a public address or an admin key lets a proxy’s host through, and a missing key is warned of', async (t) => {
  const named = await service(t, '--data', folder(t), '--public-url', 'https://table.example');
  assert.match(await ask(named, '/api', pageAt('table.example'), CREATE), /^200/);
  assert.match(await ask(named, '/api', pageAt('other.example'), CREATE), /HOST_NOT_ALLOWED/);
  await eventually(() => assert.match(named.log, /WARN.*anyone who reaches https:\/\/table.example can.*--admin-key/));

  const keyed = await service(t, '--data', folder(t), '--admin-key', 'k', '--public-url', 'https://table.example');
  for (const server of [keyed, await three(t, '--admin-key', 'k')])
    assert.match(await ask(server, '/api', { ...pageAt('other.example'), authorization: 'Bearer k' }, CREATE), /^200/);
  assert.doesNotMatch(keyed.log, /WARN/);
});

test('the rules take a key if they are given one, and the session service sends it', async (t) => {
  assert.equal(await rpc(await service(t, 'rules'), 'RulesService/Roll', ROLL), 'OK');
  const rules = await service(t, 'rules', '--rules-key', 'open.sesame');
  assert.equal(await rpc(rules, 'RulesService/Roll', ROLL), 'BAD_RULES_KEY');
  assert.equal(await rpc(rules, 'RulesService/Roll', ROLL, { token: 'open' }), 'BAD_RULES_KEY');
  assert.equal(await rpc(rules, 'RulesService/Roll', ROLL, { token: 'open.sesame' }), 'OK');

  const create = async (key) => {
    const session = await service(t, 'session', '--data', folder(t), '--rules', rules.host, '--rules-key', key);
    const { address } = await service(t, 'bridge', '--session', session.host);
    await ready(address);
    return post(address, '', 'table.create', TABLE);
  };
  assert.ok((await create('open.sesame')).data.token);
  const { code, message } = (await create('wrong')).error;
  assert.match(`${code} ${message}`, /^UNAVAILABLE .*--rules-key/);
});

/** Gives how many requests were answered before the first that was refused for its rate. */
async function untilLimited(send) {
  for (let count = 0; count < 2000; count++) if (/RATE_LIMITED|^429/.test(await send())) return count;
  return Infinity;
}

test('requests with no seat are limited by address, and seats at that address play on', async (t) => {
  const server = await service(t, '--data', folder(t), '--address-rate', '1');
  const { token } = await must(server.address, '', 'table.create', TABLE);
  const roll = JSON.stringify({ type: 'roll.formula', data: { formula: '1' } });
  let address = 1;
  for (const [path, headers, body] of [
    ['/api', {}, CREATE],
    ['/api', {}, roll],
    ['/api', { authorization: 'Bearer a.b.c' }, roll],
    ['/api/qr-code', {}, 'link'],
  ]) {
    const from = `127.0.0.${++address}`;
    // The header changes with each request, and no proxy is named.
    const forged = () => ({ ...headers, 'x-forwarded-for': `192.0.2.${address++ % 250}` });
    const answered = await untilLimited(() => ask(server, path, forged(), body, from));
    assert.ok(answered >= 10 && answered < 2000, `${answered} to ${path}`);
    assert.match(await ask(server, '/api', { authorization: `Bearer ${token}` }, roll, from), /^200/);
  }
  assert.ok((await untilLimited(() => rpc(server, 'RulesService/Roll', ROLL))) < 2000);
});

test('behind a named proxy each client has its own limits, by the address that the proxy added', async (t) => {
  const flags = ['--trusted-proxy', '127.0.0.1,10.0.0.0/8', '--address-rate', '1', '--address-connections', '3'];
  const server = await service(t, '--data', folder(t), ...flags);
  const via = (hops) => ({ 'x-forwarded-for': hops });
  let forged = 0;
  const next = () => ask(server, '/api', via(`192.0.2.${forged++ % 250}, 198.51.100.1, 10.1.2.3`), CREATE);
  assert.ok((await untilLimited(next)) < 2000);
  assert.match(await ask(server, '/api', via('198.51.100.2'), CREATE), /^200/);

  // The addresses of one IPv6 network count as one.
  const sockets = [];
  for (const last of [1, 2, 3, 4]) sockets.push(await open(t, server, { headers: via(`2001:db8::${last}`) }));
  assert.equal(sockets.pop(), 429);
  assert.ok((await open(t, server, { headers: via('2001:db8:1::1') })) instanceof WebSocket);
  sockets[0].terminate();
  await eventually(async () =>
    assert.ok((await open(t, server, { headers: via('2001:db8::5') })) instanceof WebSocket),
  );

  const direct = [];
  for (let count = 0; count < 4; count++) direct.push(await open(t, server, { localAddress: '127.0.0.2' }));
  assert.deepEqual(
    direct.map((it) => it instanceof WebSocket),
    [true, true, true, false],
  );
});

test('by default a public address is limited, and a proxy that nobody named is not', async (t) => {
  const named = await service(t, 'rules', '--trusted-proxy', '127.0.0.1');
  const unnamed = await service(t, '--data', folder(t));
  const headers = { 'x-forwarded-for': '198.51.100.1' };
  const reasons = async (server, batches) => {
    const all = new Set();
    for (let batch = 0; batch < batches && !all.has('RATE_LIMITED'); batch++) {
      const calls = Array.from({ length: 50 }, () => rpc(server, 'RulesService/Roll', Buffer.alloc(0), { headers }));
      for (const reason of await Promise.all(calls)) all.add(reason);
    }
    return [...all];
  };
  assert.deepEqual(await reasons(named, 1000), ['NO_COMMAND', 'RATE_LIMITED']);
  assert.deepEqual(await reasons(unnamed, 40), ['NO_COMMAND']);
});
