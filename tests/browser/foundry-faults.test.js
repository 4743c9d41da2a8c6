// When something is wrong, the module says so once, and Foundry carries on.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, dialog, person, press, see } from './support/browser.js';
import { chat, enter, installed, join, notices, seatedGm, type } from './support/foundry/group.js';
import { eventually, serve } from '../support/server.js';

const errors = (page) => notices(page, 'error').allTextContents();

async function carriesOn(page) {
  await type(page, '/r 1d6');
  await see(notices(page), 'Left to Foundry');
}

test('a wrong address and an origin that is not allowed are explained beside the field', async (t) => {
  const { world } = await installed(t, 13);
  const [strict, stopped] = [await serve(t), await serve(t)];
  await stopped.kill();
  const gm = await enter(await person(t, DESKTOP, { locale: 'de-DE' }), world, 'gm');
  gm.context().expectsOutage = true;
  for (const [address, message] of [
    ['localhost:8666', 'http://'],
    [stopped.address, 'antwortet kein Server'],
    [strict.address, `--allow-origin ${world.origin}`],
  ]) {
    await gm.getByLabel('Adresse des Servers').fill(address);
    await press(gm, 'Weiter');
    await see(dialog(gm).getByRole('alert'), message);
  }
  assert.deepEqual(world.writes, []);
});

test('a stopped server and a revoked seat each give one notice', async (t) => {
  const { world, server, table, gm } = await seatedGm(t, 14);
  const ann = await join(t, world, gm, 'ann');
  for (const page of [gm, ann]) page.context().expectsOutage = true;
  await table.call('character.create', { name: 'Ray', owner: 'Ann' });
  await server.kill();
  await see(notices(ann), 'The server does not answer');
  await carriesOn(ann);

  await gm.clock.install();
  await enter(gm, world, 'gm');
  await see(notices(gm), 'No server answers');
  for (let tries = 0; tries < 3; tries++)
    await Promise.all([gm.waitForEvent('websocket'), eventually(() => gm.clock.fastForward(10_000))]);
  await server.start();
  await see(notices(ann), 'The connection is back');
  await see(notices(gm), 'The connection is back');
  assert.deepEqual([(await errors(gm)).length, (await errors(ann)).length], [1, 1]);

  // A new browser takes the place of the old one, with its characters.
  const again = await join(t, world, gm, 'ann');
  await see(notices(ann), 'Your seat was revoked');
  assert.equal((await errors(ann)).length, 2);
  await eventually(() => assert.equal(table.get('seat', table.all('character')[0].owner)?.name, 'Ann'));
  await type(again, '/dt check logic');
  await see(chat(ann), 'Ray rolls Logic');

  await type(ann, '/dt join');
  await press(dialog(gm), 'Decline');
  await see(notices(ann), 'has not admitted you');
});

test('on https, a wss address is used unchanged, and a remote ws address is explained once', async (t) => {
  const { world } = await installed(t, 13);
  for (const [address, dialled, message] of [
    ['wss://table.test/dt', ['wss://table.test/dt/ws?rolls=foundry'], /No server answers/],
    ['ws://table.test:8666', [], /Foundry runs on https/],
  ]) {
    const [page, sockets] = [await person(t, DESKTOP), []];
    const db = { ...world.db, settings: { 'dreadtable.address': address, 'dreadtable.table': 't' } };
    await page.route('**/*', (route) => route.fulfill(world.file(new URL(route.request().url()).pathname)));
    await page.routeWebSocket(/./, (socket) => {
      if (socket.url().includes('foundry.test')) return socket.send(JSON.stringify({ db, online: [], generation: 13 }));
      sockets.push(socket.url());
      socket.close();
    });
    await page.addInitScript(() => (localStorage['dreadtable.keys'] = '{"harrow ann t": {"token": "t.s.x"}}'));
    await page.clock.install();
    await enter(page, { origin: 'https://foundry.test' }, 'ann');
    await see(notices(page), message);
    assert.deepEqual([...new Set(sockets)], dialled);
    await page.clock.runFor(120_000);
    await carriesOn(page);
    assert.deepEqual([[...new Set(sockets)], (await errors(page)).length], [dialled, 1]);
  }
});
