// The buttons for what a character can do now, and the odds of a defence.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dialog, inspect, press, see } from './support/browser.js';
import { submit } from './support/group.js';
import { openSheet, openTable } from './support/seats.js';

test('a player sees costs and legal targets, is told why not, and the GM does it anyway', async (t) => {
  const { table, sit } = await openTable(t, 'year-zero');
  const zones = ['Hall', 'Yard', 'Shed'].map((name) => ({ name }));
  await table.call('combat.set-map', { zones, borders: [{ from: 'Hall', to: 'Yard' }] });
  const values = { strength: 2, melee: 1 };
  await table.call('character.create', { name: 'Iris', owner: 'Ann', values, items: [{ entry: 'pistol' }] });
  for (const name of ['Thug', 'Sniper']) await table.call('character.create', { name, npc: true });
  await table.call('combat.place', { characters: ['Iris'], zone: 'Hall' });
  await table.call('combat.place', { characters: ['Thug'], zone: 'Yard' });
  await table.call('combat.place', { characters: ['Sniper'], zone: 'Shed' });
  await table.call('combat.start', { characters: ['Iris', 'Thug'] }, { faces: [1, 2] });
  const [gm, ann] = [await sit(), await sit('Ann')];
  const choices = () => dialog(ann).locator('.chip:visible').allTextContents();

  await see(ann, '2 actions left: 1 may be slow');
  await see(ann, 'Pistol · slow action');
  await inspect(ann, 'actions');
  await press(ann, 'Attack');
  await see(dialog(ann), 'Not possible now: 1 more');
  assert.deepEqual(await choices(), ['Thug']);
  await inspect(ann, 'actions-attack');
  await ann.keyboard.press('Escape');

  await press(ann, 'Move');
  await see(dialog(ann), 'Yard');
  assert.deepEqual(await choices(), ['Yard']);
  await submit(ann);
  await see(ann, '1 action left: slow or fast');

  await table.call('combat.place', { characters: ['Thug'], engage: 'Iris' });
  await press(await openSheet(gm, 'Thug'), 'Attack');
  await see(gm.getByRole('alert'), /turn/);
  assert.equal(await gm.locator('.offer:not([data-dimmed]):visible').count(), 0);
  await inspect(gm, 'actions-out-of-turn');
  await press(gm, 'Do it anyway');
  await dialog(gm).getByRole('radio', { name: 'Iris' }).check();
  await submit(gm);

  // A six on three dice: 91 of 216.
  await see(ann.locator('dt-waiting'), '42%');
  await inspect(ann, 'actions-block');
});
