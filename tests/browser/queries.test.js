// The page asks again only what a commit may have changed.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, person } from './support/browser.js';
import { eventually, serve } from '../support/server.js';

test('talk and others’ checks make a sheet ask nothing, and a change to it makes it ask again', async (t) => {
  const server = await serve(t);
  const table = await server.table('phase-six');
  const { token } = await table.call('seat.create', { name: 'Ann' });
  await table.call('character.create', { name: 'Iris', owner: 'Ann' });
  await table.call('character.create', { name: 'Hagen' });

  const [ann, asked] = [await person(t, PHONE), []];
  let unanswered = 0;
  const isQuery = (payload) => /^(odds|action|ability)\./.test(JSON.parse(payload).type);
  ann.on('websocket', (socket) => {
    socket.on('framesent', ({ payload }) => isQuery(payload) && asked.push(JSON.parse(payload).type) && unanswered++);
    socket.on('framereceived', ({ payload }) => isQuery(payload) && unanswered--);
  });
  await ann.goto(`${server.address}/#token=${token}`);
  await eventually(() =>
    assert.ok(asked.includes('odds.list') && asked.includes('action.list') && unanswered === 0, `${asked}`),
  );

  asked.length = 0;
  await table.call('roll.check', { character: 'Hagen', trait: 'perception' });
  await table.call('story.say', { text: 'Did you hear that?' });
  await eventually(async () => assert.match(await ann.locator('dt-log').textContent(), /Did you hear that/));
  assert.deepEqual(asked, []);

  await table.call('gm.set', { character: 'Iris', values: { courage: 4 } });
  await eventually(() => assert.ok(asked.includes('odds.list')));
});
