// A start with no arguments, and letting phones on the network join.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { test } from 'node:test';
import { atEnd } from '../support/cleanup.js';
import { folder, freePort, launch, listening, post, service } from '../support/processes.js';
import { binary, eventually } from '../support/server.js';
import { DESKTOP, PHONE, dialog, inspect, person, press, see } from './support/browser.js';
import { closeDialogs } from './support/group.js';

/** A machine whose "browser" notes the addresses that it is given. */
async function desktop(t) {
  const [home, host] = [folder(t), `127.0.0.1:${await freePort()}`];
  writeFileSync(`${home}/xdg-open`, `#!/bin/sh\necho "$1" >>${home}/opened\n`, { mode: 0o755 });
  const opened = () => (existsSync(`${home}/opened`) ? readFileSync(`${home}/opened`, 'utf8').trim().split('\n') : []);
  return { env: { HOME: home, PATH: home, DREADTABLE_LISTEN: host }, address: `http://${host}`, opened };
}

const choose = (address, allowed, headers) =>
  fetch(`${address}/api/guests`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ allowed }),
  });

test('a start opens the browser, and so does a second one, on any port', async (t) => {
  const { env, address, opened } = await desktop(t);
  await launch(t, binary, [], listening, { env });
  await eventually(() => assert.deepEqual(opened(), [address]));

  for (const host of [env.DREADTABLE_LISTEN, `127.0.0.1:${await freePort()}`]) {
    const { status, stdout } = spawnSync(binary, { env: { ...env, DREADTABLE_LISTEN: host }, encoding: 'utf8' });
    assert.deepEqual([status, stdout], [0, `Dreadtable is already running at ${address}\n`]);
  }
  await eventually(() => assert.deepEqual(opened(), [address, address, address]));
});

test('a port that another program has gets a sentence that says what to do', async (t) => {
  const { env, opened } = await desktop(t);
  const port = Number(env.DREADTABLE_LISTEN.split(':')[1]);
  const other = createServer().listen(port, '127.0.0.1');
  await once(other, 'listening');
  atEnd(t, () => other.close());

  const { status, stderr } = spawnSync(binary, { env, encoding: 'utf8' });
  const advice = `Close it, or choose another port: dreadtable serve --listen 127.0.0.1:${port + 1}`;
  assert.deepEqual([status, stderr, opened()], [1, `error: Another program is using port ${port}. ${advice}\n`, []]);
});

test('the GM lets phones join from the page, and they can play but not make tables', async (t) => {
  const server = await service(t, '--data', folder(t));
  const gm = await person(t, DESKTOP);
  await gm.goto(server.address);
  await press(gm, 'Open the table');
  await press(gm, 'Invite');
  await press(dialog(gm), 'Make a link');
  await see(gm.locator('dialog').nth(1), 'So far, links work only on this computer.');
  await inspect(gm, 'link-for-this-computer');

  await press(dialog(gm), 'Let phones on this network join');
  await see(gm, 'It works on devices in the same network');
  await gm.locator('dialog').nth(2).waitFor({ state: 'detached' });
  await inspect(gm, 'link-for-phones');
  const link = await gm.getByRole('textbox', { name: 'Link' }).inputValue();
  const { origin, hostname, port } = new URL(link);
  assert.deepEqual([hostname === '127.0.0.1', port], [false, server.host.split(':')[1]]);

  const ann = await person(t, PHONE, { origin });
  await ann.goto(origin);
  await see(ann, 'Joining a game?');
  assert.equal(await ann.getByRole('button', { name: 'Open the table' }).count(), 0);
  await ann.goto(link);
  await see(ann.locator('header'), 'Connected');
  const table = { name: 'Mine', game: 'fright' };
  assert.equal((await post(origin, '', 'table.create', table)).error.reason, 'GUESTS_MAKE_NO_TABLES');
  for (const path of ['/metrics', '/dreadtable.v1.SessionService/CreateTable'])
    assert.equal((await fetch(origin + path, { method: 'POST' })).status, 404, path);
  assert.notEqual((await choose(origin, false)).status, 200);

  for (const page of [gm, ann]) page.context().expectsOutage = true;
  await server.stop();
  await see(ann, 'Reconnecting…');
  await server.start();
  await see(ann.locator('header'), 'Connected');

  await closeDialogs(gm);
  await press(gm, 'Invite');
  await press(dialog(gm), 'Shut other devices out');
  await see(ann, 'Reconnecting…');
  await assert.rejects(fetch(origin));
  await server.stop();
  await server.start();
  await assert.rejects(fetch(origin));
});

test('no other site, and nobody behind a proxy, can let guests in', async (t) => {
  const { address } = await service(t, '--data', folder(t), '--allow-origin', '*');
  for (const headers of [{ origin: 'http://localhost:30000' }, { 'x-forwarded-for': '203.0.113.7' }])
    assert.equal((await choose(address, true, headers)).status, 403);
  assert.equal((await (await fetch(`${address}/api/address`)).json()).guestsAllowed, false);

  const hosted = await service(t, '--data', folder(t), '--admin-key', 'sesame');
  assert.notEqual((await choose(hosted.address, true)).status, 200);
});
