// What keeps the GM from slips, or takes them back.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dialog, gone, inspect, press, see, tab } from './support/browser.js';
import { closeDialogs, submit } from './support/group.js';
import { openSheet, openTable } from './support/seats.js';

test('undo and redo name their action, and the GM is warned before time passes over a death save', async (t) => {
  const { table, sit, record } = await openTable(t, 'year-zero');
  await table.call('gm.open-one-shot', { begin: true });
  const gm = await sit();
  await tab(gm, 'Table');

  await press(gm, /^Undo: Last Stop, Harrow Pass/);
  await see(dialog(gm), 'leave the table');
  await press(dialog(gm), 'Undo');
  await press(gm, /^Redo: Last Stop, Harrow Pass/);
  await press(gm, 'Next act');
  await submit(gm);
  await see(gm.locator('header'), 'Act 2');

  for (const character of ['Jun Takeda', 'Marta Voss']) {
    await table.call('prompt.set-orders', { character, automatic: true, answers: { witnesses: 'not-seen' } });
  }
  await table.call('combat.set-condition', { character: 'Jun Takeda', condition: 'dead' });
  await table.call('combat.set-condition', { character: 'Marta Voss', condition: 'ruptured-jugular' });
  const sheet = await openSheet(gm, 'Marta Voss');
  await see(sheet.locator('.dangerous'), 'Ruptured Jugular · death save in 10 sec');
  await inspect(gm, 'danger');

  await tab(gm, 'Table');
  await inspect(gm, 'undo');
  await press(gm, 'Confront');
  await dialog(gm).getByRole('checkbox', { name: 'Marta Voss' }).waitFor();
  assert.equal(await dialog(gm).getByRole('checkbox', { name: 'Jun Takeda' }).count(), 0);
  await closeDialogs(gm);

  await press(gm, 'Pass time');
  await press(dialog(gm), '10 min');
  await see(dialog(gm), 'Marta Voss (Ruptured Jugular, due in 10 seconds)');
  assert.equal((await record('clock')).seconds, 0);
  await press(dialog(gm), 'Do it anyway');
  await gone(gm.locator('dialog'));
  assert.ok((await record('clock')).seconds >= 10);
});

test('a player sees what is used up, a pack that came later, and a foe who is not in the fight', async (t) => {
  const { table, sit, record } = await openTable(t, 'phase-six');
  const items = [{ name: 'Gauze', charges: 2 }];
  await table.call('character.create', { name: 'Vera', owner: 'Ann', items });
  await table.call('character.create', { name: 'Ghoul', npc: true });
  await table.call('character.create', { name: 'Lurker', npc: true, hidden: true });
  const ann = await sit('Ann');
  const sheet = await openSheet(ann, 'Vera');
  await see(sheet, '2 uses left');

  await press(sheet, 'Add item');
  await dialog(ann).getByLabel('From a pack').waitFor();
  await closeDialogs(ann);
  await table.call('gm.load-pack', { text: 'name = "Attic"\n[[items]]\nname = "Music Box"' });
  await table.call('combat.start', { characters: ['Ghoul', 'Vera'] }, { faces: [5, 1] });
  await see(sheet.locator('.actions-left'), /action/i);
  await press(sheet, 'Add item');
  await dialog(ann).getByLabel('From a pack').selectOption('Music Box');
  await closeDialogs(ann);

  await table.call('character.update', { character: 'Lurker', hidden: false });
  await ann.locator('dt-turns', { hasText: 'Lurker (not in the fight)' }).waitFor({ state: 'attached' });
  await table.call('combat.next-turn', { turn: (await record('initiative')).turn });
  await see(ann, 'Your turn, Vera');
  await press(sheet, 'Attack');
  await dialog(ann).getByRole('radio', { name: 'Lurker' }).check();
});
