// TLS, telemetry and stopping.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, cpSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { WebSocket } from 'ws';
import { connect, createTable } from '../../bridge/client/dreadtable.js';
import { atEnd } from '../support/cleanup.js';
import { certificates, folder, freePort, must, post, ready, service } from '../support/processes.js';
import { binary, eventually, repository } from '../support/server.js';
import { link } from './faults/links.js';

const TABLE = { name: 'Lindfield', game: 'phase-six' };
const mutual = (own, trusted = own) => [
  '--mtls-ca',
  `${trusted}/ca.crt`,
  '--mtls-cert',
  `${own}/tls.crt`,
  '--mtls-key',
  `${own}/tls.key`,
];

test('TLS for the public, and mutual TLS that keeps a stranger from the session service', async (t) => {
  const [inner, outer, foreign] = [certificates(t), certificates(t), certificates(t)];
  const rules = await service(t, 'rules', ...mutual(inner));
  const session = await service(t, 'session', '--data', folder(t), '--rules', rules.host, ...mutual(inner));
  const bridge = await service(
    t,
    'bridge',
    '--session',
    session.host,
    ...mutual(inner),
    '--tls-cert',
    `${outer}/tls.crt`,
    '--tls-key',
    `${outer}/tls.key`,
  );
  class Trusting extends WebSocket {
    constructor(url) {
      super(url, { ca: readFileSync(`${outer}/ca.crt`) });
    }
  }
  const [address, settings] = [`https://${bridge.host}`, { WebSocket: Trusting }];
  const { token } = await createTable(address, TABLE, settings);
  const call = (authority) =>
    spawnSync(binary, ['call', '--url', address, '--token', token, 'table.get'], {
      env: { SSL_CERT_FILE: `${authority}/ca.crt` },
      encoding: 'utf8',
    });
  assert.match(call(foreign).stderr, /certificate.*SSL_CERT_FILE/);
  assert.equal(call(outer).status, 0);
  const table = await connect(address, token, settings);
  atEnd(t, () => table.close());
  assert.equal((await table.call('roll.formula', { formula: '7' })).events[0].roll.total, 7);
  const env = { ...process.env, SSL_CERT_FILE: `${outer}/ca.crt` };
  assert.equal(spawnSync(binary, ['call', '--url', address, '--token', token, 'table.get'], { env }).status, 0);
  await assert.rejects(fetch(`${bridge.address}/healthz`));

  for (const flags of [[], mutual(foreign, inner)]) {
    const stranger = await service(t, 'bridge', '--session', session.host, ...flags);
    assert.equal((await post(stranger.address, token, 'table.get')).error.reason, 'SERVICE_UNAVAILABLE');
  }
  const mixed = spawnSync(binary, ['serve', '--tls-cert', `${outer}/tls.crt`, '--tls-key', `${inner}/tls.key`], {
    encoding: 'utf8',
  });
  assert.deepEqual([mixed.status, mixed.stderr.includes(`${inner}/tls.key`)], [2, true]);
});

test('new certificates come into use with no restart, and half of a pair does not', async (t) => {
  const [inner, outer, newInner, newOuter] = [certificates(t), certificates(t), certificates(t), certificates(t)];
  const rules = await service(t, 'rules', ...mutual(inner));
  const session = await service(t, 'session', '--data', folder(t), '--rules', rules.host, ...mutual(inner));
  const publicFiles = ['--tls-cert', `${outer}/tls.crt`, '--tls-key', `${outer}/tls.key`];
  const bridge = await service(t, 'bridge', '--session', session.host, ...mutual(inner), ...publicFiles);
  const trusting = (authority) => {
    const ca = readFileSync(`${authority}/ca.crt`);
    return {
      WebSocket: class extends WebSocket {
        constructor(url) {
          super(url, { ca });
        }
      },
    };
  };
  const [address, before, after] = [`https://${bridge.host}`, trusting(outer), trusting(newOuter)];
  const table = await connect(address, (await createTable(address, TABLE, before)).token, before);
  atEnd(t, () => table.close());

  copyFileSync(`${newOuter}/tls.crt`, `${outer}/tls.crt`);
  await eventually(() => assert.match(bridge.log, /the old ones stay/));
  await createTable(address, TABLE, before);

  cpSync(newOuter, outer, { recursive: true });
  cpSync(newInner, inner, { recursive: true });
  const { token } = await eventually(() => createTable(address, TABLE, after));
  // This one has only ever known the new authority, and the rules' new process has too.
  await rules.stop();
  await rules.start();
  const second = await service(t, 'bridge', '--session', session.host, ...mutual(newInner));
  await eventually(() => must(second.address, token, 'roll.formula', { formula: '1' }));

  await eventually(() => table.call('roll.formula', { formula: '7' }));
  assert.equal(table.status, 'open');
});

test('the metrics that the dashboard and the alerts use exist, and no log holds a token or a secret', async (t) => {
  const ops = `127.0.0.1:${await freePort()}`;
  const loud = ['--log', 'trace', '--log-format', 'json'];
  const [rules, spare] = [await service(t, 'rules', ...loud), await service(t, 'rules', ...loud)];
  const session = await service(
    t,
    'session',
    '--data',
    folder(t),
    '--rules',
    `${rules.host},${spare.host}`,
    '--admin-key',
    'sesame',
    ...loud,
  );
  const bridge = await service(t, 'bridge', '--session', session.host, '--ops-listen', ops, ...loud);
  await ready(`http://${ops}`);
  const scrape = async (address) => (await fetch(`${address}/metrics`)).text();
  const { key } = await must(bridge.address, 'sesame', 'tenant.create', { name: 'Club' });
  const { token } = await must(bridge.address, key, 'table.create', TABLE);
  const table = await connect(bridge.address, token, { WebSocket });
  for (let count = 0; count < 4; count++)
    await table.call('roll.formula', { formula: '1d6 # the butler' }, { visibility: 'self' });
  for (const { address } of [rules, spare])
    assert.match(await scrape(address), /dreadtable_rpc_seconds_count\{service="rules"\} [1-9]/);
  await spare.stop();
  for (let count = 0; count < 4; count++) await table.call('roll.formula', { formula: '1' });
  await assert.rejects(table.call('the butler', {}));
  table.close();

  const text = await eventually(async () => {
    const text = (await scrape(`http://${ops}`)) + (await scrape(session.address));
    return assert.match(text, /sockets_closed/) ?? text;
  });
  assert.match(text, /dreadtable_frames_total\{type="roll.formula",code="OK"\} 8/);
  assert.ok(text.split('\n').every((line) => /^(#|dreadtable_|$)/.test(line)));
  assert.equal((await fetch(`${bridge.address}/metrics`)).status, 404);
  const used = ['dashboard.json', 'alerts.yaml'].flatMap((name) =>
    readFileSync(`${repository}/deploy/chart/monitoring/${name}`, 'utf8').match(/dreadtable_\w+/g),
  );
  assert.deepEqual(
    [...new Set(used)].filter((name) => !new RegExp(`^${name}[ {]`, 'm').test(text)),
    [],
  );

  const lines = [rules, session, bridge].flatMap(({ log }) => log.trim().split('\n'));
  assert.ok(lines.map((line) => JSON.parse(line)).some(({ frame, code }) => frame === 'roll.formula' && code === 'OK'));
  for (const secret of ['sesame', 'butler', key.split('.')[2], token.split('.')[2]])
    assert.ok(!(lines + text).includes(secret), secret);
});

test('a call whose answer is lost is sent again only if that is safe', async (t) => {
  const rules = await service(t, 'rules');
  const session = await service(t, 'session', '--data', folder(t), '--rules', rules.host);
  const way = await link(t, [session.host]);
  const { address } = await service(t, 'bridge', '--session', way.host);
  const commits = async () =>
    Number(/verdict="stored"\} (\d+)/.exec(await (await fetch(`${session.address}/metrics`)).text())[1]);
  const { token } = await must(address, '', 'table.create', TABLE);
  for (const [frame, outcome] of [
    [['table.create', { ...TABLE, name: 'cellar' }], 'SERVICE_UNAVAILABLE'],
    [['roll.formula', { formula: '1 # cellar' }], 'SERVICE_UNAVAILABLE'],
    [['roll.formula', { formula: '1 # cellar' }, { requestId: 'a' }], 'replayed true'],
  ]) {
    const before = await commits();
    way.loseAnswerTo('cellar', () => eventually(async () => assert.ok((await commits()) > before)));
    const { error, data } = await post(address, token, ...frame);
    assert.deepEqual([error?.reason ?? `replayed ${data.replayed}`, await commits()], [outcome, before + 1]);
  }
});

test('on SIGTERM it stops being ready, serves on, and then sends its clients elsewhere', async (t) => {
  const server = await service(t, '--data', folder(t), '--drain', '4s');
  const { token } = await must(server.address, '', 'table.create', TABLE);
  const socket = new WebSocket(`ws://${server.host}/ws`);
  const closed = once(socket, 'close');
  await once(socket, 'open');
  const exit = server.stop('SIGTERM');
  await eventually(async () => assert.equal((await fetch(`${server.address}/readyz`)).status, 503));
  await must(server.address, token, 'roll.formula', { formula: '1' });
  assert.deepEqual([(await closed).map(String), await exit], [['1012', 'SHUTTING_DOWN'], 0]);
});

test('it leaves at its deadline though a request never ends', async (t) => {
  const server = await service(t, '--data', folder(t), '--grace', '1s', '--send-timeout', '1h');
  const body = new ReadableStream({ start: (stream) => stream.enqueue(new Uint8Array([123])) });
  fetch(`${server.address}/api`, { method: 'POST', body, duplex: 'half' }).catch(() => {});
  await eventually(async () =>
    assert.match(await (await fetch(`${server.address}/metrics`)).text(), /dreadtable_connections [2-9]/),
  );
  assert.equal(await server.stop('SIGTERM'), 0);
});
