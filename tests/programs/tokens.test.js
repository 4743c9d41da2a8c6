// Tokens for programs.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WebSocket } from 'ws';
import { connect } from '../../bridge/client/dreadtable.js';
import { atEnd } from '../support/cleanup.js';
import { folder, must, ready, reasonOf, service } from '../support/processes.js';
import { eventually, serve } from '../support/server.js';
import { onBothStores, smallGroup, tableCommand } from '../support/stores.js';

const ROLL = ['roll.formula', { formula: '1d6' }];

test('a token acts for its seats, each by name, and its stream has only what is public', async (t) => {
  // In three processes, so that the seat's name crosses gRPC.
  const rules = await service(t, 'rules');
  const session = await service(t, 'session', '--rules', rules.host, '--data', folder(t));
  const { address } = await service(t, 'bridge', '--session', session.host);
  await ready(address);
  const { gm, ann } = await smallGroup(address);
  for (const name of ['Zoë', 'Bo']) await gm('seat.create', { name });
  const { token } = await gm('token.create', { name: 'Bot', seats: ['Ann', 'zoë'] });
  assert.equal(
    (await ann('table.history')).commits[0].events[0].text,
    'GM lets the program “Bot” see and act for these seats: Ann, Zoë.',
  );

  const bot = await connect(address, token, { WebSocket });
  atEnd(t, () => bot.close());
  const streamed = [];
  bot.on('commit', ({ events }) => streamed.push(...events.map(({ text }) => text)));
  const secret = await bot.call('roll.formula', { formula: '1 # hers' }, { as: 'Zoë', visibility: 'self' });
  assert.match(secret.events[0].text, /^Zoë rolls/);
  await bot.call('character.create', { name: 'Jamie' }, { as: 'Ann' });
  assert.deepEqual(streamed, ['Jamie enters the story.']);
  assert.deepEqual(bot.all('orders'), []);

  await assert.rejects(bot.call(...ROLL), { reason: 'LIMITED_TOKEN', message: /Name one with “as”/ });
  for (const as of ['Bo', 'GM', 'Nobody'])
    await assert.rejects(bot.call('table.get', {}, { as }), { reason: 'NOT_THIS_SEAT' });
  assert.equal(await reasonOf(address, ann.token, ...ROLL, { as: 'GM' }), 'NOT_THIS_SEAT');
  assert.deepEqual((await bot.call('seat.attend', {}, { as: 'Ann' })).present, []);

  await gm('seat.revoke', { seat: 'Ann' });
  await assert.rejects(bot.call(...ROLL, { as: 'Ann' }), { reason: 'NOT_THIS_SEAT' });
});

test('even a token for the GM manages nothing, and one that reads changes nothing', async (t) => {
  const { address } = await serve(t, '--rate', '100000');
  const { gm } = await smallGroup(address);
  const [acts, reads, watches] = [
    await gm('token.create', { name: 'Acts', seats: ['GM'] }),
    await gm('token.create', { name: 'Reads', seats: ['GM'], readOnly: true }),
    await gm('token.create', { name: 'Watches' }),
  ].map(({ token }) => token);
  await must(address, acts, 'character.create', { name: 'Ghost', npc: true, hidden: true });
  const sees = async (token) => JSON.stringify(await must(address, token, 'table.get')).includes('Ghost');
  assert.deepEqual([await sees(reads), await sees(watches)], [true, false]);

  const before = await gm('table.get');
  const { frames } = await (await fetch(`${address}/api/schema.json`)).json();
  const managing = Object.keys(frames).filter((type) =>
    /^(seat\.(?!attend|request)|token\.|webhook\.|table\.remove|campaign\.load)/.test(type),
  );
  const changing = [...Object.keys(frames).filter((type) => frames[type].command), 'table.pause', 'table.rename'];
  assert.equal(managing.length, 10);
  for (const type of managing) assert.equal(await reasonOf(address, acts, type, {}), 'LIMITED_TOKEN', type);
  for (const type of [...managing, ...changing])
    assert.equal(await reasonOf(address, reads, type, {}), 'LIMITED_TOKEN', type);
  assert.equal(await reasonOf(address, reads, 'seat.attend', { lease: 'foundry', holder: 'me' }), 'LIMITED_TOKEN');
  assert.equal(await reasonOf(address, watches, ...ROLL), 'LIMITED_TOKEN');
  assert.deepEqual(await gm('table.get'), before);
});

test('a token that expires or is revoked loses its open stream', async (t) => {
  const server = await serve(t);
  const gm = await server.table('fright');
  const make = (name, more) => gm.call('token.create', { name, seats: ['GM'], ...more }, { requestId: name });
  const revoked = await make('Revoked');
  assert.deepEqual(await make('Revoked'), revoked);
  const streams = [
    await server.connect(revoked.token),
    await server.connect((await make('Brief', { expiresIn: 8 })).token),
  ];

  await gm.call('token.revoke', { tokenId: 'revoked' });
  await eventually(() =>
    assert.deepEqual(
      streams.map(({ error }) => error?.reason),
      ['BAD_TOKEN', 'BAD_TOKEN'],
    ),
  );
  assert.match(streams[1].error.message, /expired/);
  assert.equal(gm.status, 'open');

  await gm.call('token.create', { name: 'Brief' });
  await eventually(() => assert.equal(gm.all('token').length, 1));
});

onBothStores('a token outlasts a restart, and opens no copy of its table', async (t, flags) => {
  const server = await service(t, ...flags, '--admin-key', 'sesame');
  const { gm, tableId } = await smallGroup(server.address, 'sesame');
  const { token } = await gm('token.create', { name: 'Bot', seats: ['Ann'] });
  await server.stop();
  await server.start();
  assert.match((await must(server.address, token, ...ROLL)).events[0].text, /^Ann rolls/);

  const parts = tableCommand('export', tableId, ...flags)
    .stdout.trim()
    .split('\n')
    .slice(1);
  for (const part of parts) await must(server.address, 'sesame', 'table.restore', { part, copyId: 'copy' });
  assert.equal(await reasonOf(server.address, token.replace(tableId, 'copy'), 'table.get'), 'BAD_TOKEN');
  assert.doesNotMatch(tableCommand('check', ...flags).stdout, /damaged/);

  const loaded = await must(server.address, 'sesame', 'table.create', { name: 'Loaded', game: 'fright' });
  for (const part of (await gm('campaign.download')).parts)
    await must(server.address, loaded.token, 'campaign.load', { part });
  assert.doesNotMatch(JSON.stringify(await must(server.address, loaded.token, 'table.get')), /"token\//);
});
