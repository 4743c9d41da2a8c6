// Year Zero's own forms and views: checks, pools, cover, injuries and archetypes.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dialog, inspect, press, see, tab } from './support/browser.js';
import { submit, throwDice } from './support/group.js';
import { openTable } from './support/seats.js';

async function openWithIris(t) {
  const opened = await openTable(t, 'year-zero');
  const values = { strength: 3, agility: 3, wits: 3, empathy: 3 };
  await opened.table.call('character.create', { name: 'Iris', owner: 'Ann', values });
  await opened.table.call('character.create', { name: 'Tom', npc: true, values });
  return { ...opened, ann: await opened.sit('Ann') };
}

test('a check shows the factors of its own skill only, and sends only those', async (t) => {
  const { ann } = await openWithIris(t);
  const shown = () => dialog(ann).getByRole('checkbox').filter({ visible: true }).count();
  const log = ann.locator('dt-log');

  await press(ann, 'Roll with modifiers');
  await dialog(ann).locator('[data-field=trait] select').selectOption('Force');
  assert.equal(await shown(), 0);
  await dialog(ann).locator('[data-field=trait] select').selectOption('Stealth');
  assert.equal(await shown(), 6);
  await dialog(ann).getByLabel('Blends in').check();

  await dialog(ann).locator('[data-field=trait] select').selectOption('Persuasion');
  assert.equal(await shown(), 10);
  await dialog(ann).getByLabel('You argue very well').check();
  await dialog(ann).getByLabel('Questioning a prisoner').check();
  await dialog(ann).locator('[data-field=opponent] select').selectOption('Tom');
  await dialog(ann).getByLabel('Difficulty').selectOption('Demanding (−1 die)');
  await dialog(ann).getByText('More options').click();
  await dialog(ann).getByLabel('Passive').check();
  await inspect(ann, 'factors');
  await submit(ann);

  // Empathy 3, a die for the argument and one for the captive, and one less for the difficulty.
  await tab(ann, 'Log');
  await see(log, 'Tom rolls Stamina');
  assert.equal(await log.locator('.event', { hasText: 'Iris rolls Persuasion' }).locator('.die').count(), 4);
});

test('a roll that the poison then beats never reads as a success', async (t) => {
  const { table, ann } = await openWithIris(t);
  await table.call('prompt.set-orders', { character: 'Iris', automatic: true });
  const poison = { kind: 'sleeping', toxicity: 3 };
  await table.call('combat.expose', { characters: ['Iris'], poison }, { faces: [6, 2, 2, 6, 6, 2] });

  await tab(ann, 'Log');
  await see(ann.locator('dt-log'), '1 success before the opposing roll');
  const verdicts = await ann.locator('dt-log .verdict').allTextContents();
  assert.deepEqual([verdicts.includes('Success'), verdicts.at(-1)], [false, 'Failure']);
  await inspect(ann, 'opposed');
});

test('a player rolls a pool for no character and pushes it, and the GM is not asked', async (t) => {
  const { sit, ann } = await openWithIris(t);
  const gm = await sit();
  await tab(ann, 'Log');
  await ann.getByLabel('My own dice').check();

  await press(ann, 'Dice pool');
  await dialog(ann).getByLabel('Dice', { exact: true }).fill('2');
  await dialog(ann).getByLabel('Stress', { exact: true }).fill('1');
  await inspect(ann, 'pool');
  await press(dialog(ann), 'Roll');
  await throwDice(ann, '234');

  await see(ann.locator('dt-log'), 'Change the roll');
  await gm.locator('dt-log .die').first().waitFor({ state: 'attached' });
  assert.equal(await gm.locator('dt-waiting .ask').count(), 0);

  await press(ann.locator('dt-waiting'), /^Push/);
  await throwDice(ann, '6622');
  await see(ann.locator('dt-log'), 'Success ×2');
});

test('a player takes cover behind something that the book names', async (t) => {
  const { table, ann } = await openWithIris(t);
  await table.call('combat.start', { characters: ['Iris'] });

  await press(ann, 'Take cover');
  await dialog(ann).getByLabel('Behind what').selectOption('A tree trunk (5 dice)');
  await submit(ann);
  await tab(ann, 'Log');
  await see(ann.locator('dt-log'), /Iris.*cover.*5/);
});

test('two injuries of one kind each show their own time, and a treatment shows that it is under way', async (t) => {
  const { table, ann } = await openWithIris(t);
  const injuries = `
    name = "Traps"
    game = "year-zero"
    items = [{ name = "Snare", effect = { conditions = { gash = 1 } } }]
    conditions = [{ name = "Gash", injury = { days = "1d6", deathSave = { hours = 6 } } }]`;
  await table.call('gm.load-pack', { text: injuries });
  await table.call('prompt.set-orders', { character: 'Iris', automatic: true });
  await table.call('character.add-item', { character: 'Tom', item: { entry: 'Snare' } });
  for (const days of [2, 5]) {
    await table.call('combat.use-item', { character: 'Tom', item: 'Snare', target: 'Iris' }, { faces: [days] });
  }

  const tags = ann.locator('dt-sheet .condition');
  const gash = (days) => `Gash · death save in 6 hr · heals in ${days} days`;
  await see(ann.locator('dt-sheet'), 'heals in 5 days');
  assert.deepEqual(await tags.allTextContents(), [gash(2), gash(5)]);

  await table.call('combat.first-aid', { character: 'Tom', patient: 'Iris' }, { faces: [6, 2, 2] });
  await press(ann.locator('dt-sheet'), `${gash(2)} · being treated`);
  await see(dialog(ann), 'Treatment is finished in');
  await inspect(ann, 'injuries');
});

test('a player makes a character from a pack’s archetype, with its specialty and a suggested weakness', async (t) => {
  const pack = `
    name = "Night Shift"
    game = "year-zero"
    specialties = [{ name = "Night Eyes", rules = [{ when = ["roll:observation"], dice = 1 }] }]

    [[archetypes]]
    name = "Watchman"
    keyAttribute = "wits"
    keySkills = ["observation", "stamina", "melee"]
    specialties = ["Night Eyes", "tough"]
    gear = [{ entries = ["flashlight"] }, { entries = ["whistle"] }]
    suggestions = [{ weakness = "Dozes off" }, { weakness = "Trusts a uniform" }]`;
  const { sit, record } = await openTable(t, 'year-zero', { pack });
  const ann = await sit('Ann');

  await press(ann.locator('dt-sheet'), 'New character');
  const form = dialog(ann);
  for (const field of ['agenda', 'darkSecret', 'weakness']) {
    await form.locator(`[data-field=${field}]`).getByText('Suggestions').click();
    assert.equal(new Set(await form.locator(`[data-field=${field}] button`).allTextContents()).size, 3);
  }
  await inspect(ann, 'suggestions');

  await form.getByLabel('Name', { exact: true }).fill('Iris');
  await form.getByLabel('Archetype').selectOption('Watchman');
  await form.getByRole('radio', { name: 'Night Eyes' }).check();
  await see(form.locator('[data-field=specialties]'), /Observation/);
  await form.getByLabel('Gear, choice 1').selectOption('Flashlight');
  await form.getByLabel('Gear, choice 2').selectOption('Whistle');
  await form.getByText('Suggestions').click();
  await press(form, 'Trusts a uniform');
  await inspect(ann, 'pack-archetype');
  const values = { Strength: 3, Agility: 3, Wits: 5, Empathy: 3, Observation: 3, Melee: 3, Stamina: 3, Mobility: 1 };
  for (const [name, value] of Object.entries(values)) await form.getByLabel(name, { exact: true }).fill(String(value));
  await submit(ann);

  const details = ann.locator('dt-sheet .definitions');
  for (const text of ['Watchman', 'Specialty: Night Eyes', /Observation/, 'Trusts a uniform']) await see(details, text);
  assert.equal((await record('sheet', 'Iris')).yearZero.specialties[0].key, 'night-eyes');
});
