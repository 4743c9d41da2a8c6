// What programs and operators rely on at the edges: rolls with no table, encodings, caches, cursors and variables.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createSecureServer } from 'node:http2';
import { test } from 'node:test';
import { WebSocket } from 'ws';
import { atEnd } from '../support/cleanup.js';
import { certificates, folder, freePort, launch, listening, must, post, ready, service } from '../support/processes.js';
import { binary, eventually, rollMany, serve } from '../support/server.js';

const CHECK = ['roll.check', { dice: 3 }, { faces: [5, 2, 5] }];

test('a roll, a check and odds need no table over HTTP', async (t) => {
  const { address } = await serve(t);
  assert.equal(
    (await must(address, '', 'roll.formula', { formula: '2d6+1' }, { faces: [3, 4] })).events[0].roll.total,
    8,
  );
  assert.equal((await must(address, '', ...CHECK)).events[0].roll.successes, 2);
  const german = await must(
    address,
    '',
    'roll.check',
    { dice: 2 },
    { faces: [6, 5], settings: { game: 'year-zero', language: 'de' } },
  );
  assert.match(german.events[0].text, /1 Erfolg/);
  assert.ok(Math.abs((await must(address, '', 'odds.get', { formula: { formula: '2d6' } })).mean - 7) < 1e-9);

  const totals = await Promise.all([1, 2].map(() => must(address, '', 'roll.formula', { formula: '20d1000' })));
  assert.notDeepEqual(...totals.map(({ events }) => events[0].roll.dice));
  assert.equal((await post(address, '', 'story.say', { text: 'Hello' })).error.reason, 'NO_TOKEN');
  assert.equal((await post(address, 'a.b.c', ...CHECK)).error.reason, 'BAD_TOKEN');
});

test('with a rules key they need that, also at a bridge of its own', async (t) => {
  const key = ['--rules-key', 'sesame'];
  const rules = await service(t, 'rules', ...key);
  const session = await service(t, 'session', '--rules', rules.host, '--data', folder(t), ...key);
  const bridge = (...flags) => service(t, 'bridge', '--session', session.host, ...flags);
  for (const { address } of [
    await service(t, '--data', folder(t), ...key),
    await bridge('--rules', rules.host, ...key),
  ]) {
    await ready(address);
    assert.match((await post(address, '', ...CHECK)).error.message, /rules key/);
    assert.equal((await post(address, 'wrong', ...CHECK)).error.code, 'UNAUTHENTICATED');
    assert.equal((await must(address, 'sesame', ...CHECK)).events[0].roll.successes, 2);
  }
  assert.match((await post((await bridge()).address, '', ...CHECK)).error.message, /--rules/);
});

test('bytes may be in either base64 alphabet, with or without padding', async (t) => {
  const gm = await (await serve(t)).table('phase-six');
  const file = Buffer.from('id = "a"\nname = "???>>>???>>>."\n[[items]]\nname = "Rope"\n');
  assert.match(file.toString('base64'), /^(?=.*\+)(?=.*\/).*=$/);
  for (const text of [
    file.toString('base64'),
    file.toString('base64url'),
    `${file.toString('base64url')}=`,
    file.toString('base64').replaceAll('=', ''),
  ])
    assert.match((await gm.call('gm.load-pack', { file: text })).events[0].text, /\?\?\?>>>/);
  await assert.rejects(gm.call('gm.load-pack', { file: 'a+b-' }), { reason: 'BAD_VALUE' });
});

test('bad UTF-8 closes a socket with 1007, and a broken frame with 1002', async (t) => {
  const { address } = await serve(t);
  for (const [bytes, options, code] of [
    [[0x7b, 0xff], {}, 1007],
    [[0x7b], { mask: false }, 1002],
  ]) {
    const socket = new WebSocket(`${address.replace('http', 'ws')}/ws`);
    await once(socket, 'open');
    socket.send(Buffer.from(bytes), { binary: false, ...options });
    assert.equal((await once(socket, 'close'))[0], code);
  }
});

test('a weak tag, or one in a list, gets 304', async (t) => {
  const url = `${(await serve(t)).address}/web/main.js`;
  const tag = (await fetch(url)).headers.get('etag');
  const statusWith = async (known) => (await fetch(url, { headers: { 'if-none-match': known } })).status;
  assert.deepEqual(
    await Promise.all([`W/${tag}`, `"old", ${tag}`, '*', 'W/"old"'].map(statusWith)),
    [304, 304, 304, 200],
  );
});

test('the client goes on from a saved cursor with a whole copy, or else says that it could not', async (t) => {
  const server = await serve(t, '--history', '20', '--rate', '100000');
  const gm = await server.table('fright');
  const { cursor } = gm;
  await gm.call('character.create', { name: 'Ray', fright: { will: 10 } });
  await gm.call('character.update', { character: 'Ray', name: 'Raymond' });

  const resume = async () => {
    const [table, heard] = [await server.connect(gm.token, { cursor }), []];
    table.on('commit', ({ version }) => heard.push(`${version} ${table.all('character')[0].name}`));
    table.on('snapshot', () => heard.push('snapshot'));
    await eventually(() => assert.deepEqual([table.cursor, table.records], [gm.cursor, gm.records]));
    return heard;
  };
  assert.deepEqual(await resume(), ['2 Raymond', '3 Raymond']);
  await rollMany(gm, 30);
  assert.deepEqual(await resume(), ['snapshot']);
});

test('an empty variable counts as none, unless it is a secret', async (t) => {
  const help = spawnSync(binary, ['serve', '--help'], { encoding: 'utf8' }).stdout;
  const env = Object.fromEntries(help.match(/DREADTABLE_\w+(?==)/g).map((name) => [name, '']));
  assert.ok('DREADTABLE_PUBLIC_URL' in env && !('DREADTABLE_ADMIN_KEY' in env));
  const args = ['serve', '--data', folder(t), '--listen', '127.0.0.1:0'];
  assert.match(
    spawnSync(binary, args, { env: { DREADTABLE_ADMIN_KEY: '' }, encoding: 'utf8' }).stderr,
    /admin key is empty/,
  );
  await launch(t, binary, args, listening, { env });
});

test('traces reach a collector on https', async (t) => {
  const [keys, paths] = [certificates(t), []];
  const collector = createSecureServer(
    { key: readFileSync(`${keys}/tls.key`), cert: readFileSync(`${keys}/tls.crt`) },
    (request, response) => {
      paths.push(request.url);
      response.writeHead(200, { 'content-type': 'application/grpc', 'grpc-status': '0' }).end();
    },
  );
  await once(collector.listen(0, '127.0.0.1'), 'listening');
  atEnd(t, () => collector.close());

  const host = `127.0.0.1:${await freePort()}`;
  const args = [
    'serve',
    '--data',
    folder(t),
    '--listen',
    host,
    '--otlp',
    `https://127.0.0.1:${collector.address().port}`,
  ];
  await launch(t, binary, args, listening, { env: { SSL_CERT_FILE: `${keys}/ca.crt` } });
  await must(`http://${host}`, '', ...CHECK);
  await eventually(() => assert.match(paths[0], /TraceService\/Export/));
});
