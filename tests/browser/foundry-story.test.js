// Talk, calls for rolls and handouts, in the stand-in for Foundry.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { press, see } from './support/browser.js';
import { chat, join, seatedGm } from './support/foundry/group.js';
import { PNG } from '../support/pictures.js';

const seatOf = (page) => page.evaluate(() => game.modules.get('dreadtable').api.table.seat.id);

test('talk, calls and handouts reach the right seats, and no secret enters the chat', async (t) => {
  const { world, gm, table } = await seatedGm(t, 13);
  const [ann, ben] = [await join(t, world, gm, 'ann'), await join(t, world, gm, 'ben')];
  await table.call('character.create', { name: 'Hagen', owner: await seatOf(ann) });
  await table.call('character.create', { name: 'Jamie', owner: await seatOf(ben) });

  await table.call('story.say', { text: 'The wallpaper is breathing.', to: ['Hagen'] });
  await see(ann.locator('dt-log'), 'The wallpaper is breathing.');
  await ann.getByLabel('Talk or formula').fill('Is it [[1d6]] warm in here?');
  await press(ann, 'Say');
  await see(chat(ben), /Is it .*warm in here/);

  await table.call('story.write-note', { name: 'Scratches', text: 'Under the bed.', file: PNG.toString('base64') });
  await table.call('story.show-note', { note: 'Scratches', to: ['Hagen'] });
  const handout = ann.getByRole('dialog', { name: 'Scratches' });
  await see(handout, 'Under the bed.');
  await handout.getByRole('img').waitFor();
  await press(handout, 'Close');

  const check = { trait: 'perception', remark: 'the ceiling' };
  await table.call('story.call-for-roll', { characters: ['Hagen'], check, secret: true });
  await press(ann.locator('dt-waiting'), /^Roll it/);
  await see(gm.locator('dt-log'), /Passed: \d of 1/);

  await table.call('story.call-for-roll', { characters: ['Jamie'], check: { trait: 'courage' } });
  await press(chat(ben), /^Roll it/);
  await see(chat(ann), /Jamie rolls Courage/);

  const secrets = /wallpaper|Scratches|Under the bed|ceiling|Perception/;
  assert.doesNotMatch(await gm.evaluate(() => JSON.stringify([...game.messages])), secrets);
  assert.doesNotMatch(await ben.locator('body').innerText(), secrets);
});
