// The controls that every game's forms share: sides, difficulties, "Everyone", standing orders and emptied texts.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dialog, inspect, press, see, tab } from './support/browser.js';
import { closeDialogs, submit } from './support/group.js';
import { openSheet, openTable, openVerb } from './support/seats.js';

test('the GM gives and changes a side, and only an unusual one is shown', async (t) => {
  const { table, sit, record } = await openTable(t, 'phase-six');
  await table.call('character.create', { name: 'Jamie', owner: 'Ann' });
  await table.call('character.add-foes', { entry: 'Ghoul' });
  const [gm, ann] = [await sit(), await sit('Ann')];

  await press(gm.locator('dt-characters'), 'New character');
  await dialog(gm).getByLabel('Name', { exact: true }).first().fill('Odo');
  await dialog(gm).getByLabel('Enter a paper sheet').check();
  await dialog(gm).getByText('More options').click();
  await dialog(gm).getByLabel('NPC').check();
  await dialog(gm).getByRole('combobox', { name: 'Side' }).selectOption('With the party');
  await submit(gm);
  await see(gm.locator('dt-characters'), 'With the party');
  assert.deepEqual(await gm.locator('dt-characters .tag').allTextContents(), ['With the party']);

  // The only enemy is chosen as the target, and the rescued NPC is none.
  await table.call('combat.start', { characters: ['Jamie'] });
  await press(ann, 'Attack');
  assert.ok(await dialog(ann).getByRole('radio', { name: 'Ghoul' }).isChecked());

  await press(await openSheet(gm, 'Jamie'), 'Rename or hand over');
  await dialog(gm).getByRole('combobox', { name: 'Side' }).selectOption('Something else…');
  await dialog(gm).locator('[data-field=side]').getByRole('textbox').fill('cult');
  await inspect(gm, 'side');
  await submit(gm);
  await see(gm.locator('dt-sheet'), 'Side: cult');
  assert.equal((await record('character', 'Jamie')).side, 'cult');

  await tab(gm, 'Table');
  await press(gm, 'Confront');
  const isTicked = (name) => dialog(gm).getByRole('checkbox', { name }).isChecked();
  assert.deepEqual([await isTicked('Odo'), await isTicked('Jamie')], [true, false]);
});

test('a difficulty is picked by its name, also for a verb that takes only a number', async (t) => {
  const { table, sit } = await openTable(t, 'phase-six');
  await table.call('character.create', { name: 'Jamie', owner: 'Ann' });
  const gm = await sit();
  const nextRoll = () =>
    new Promise((resolve) => table.on('commit', ({ events }) => events.forEach(({ roll }) => roll && resolve(roll))));
  const difficultyOf = async (roll) => (await roll).modifiers.find(({ key }) => key === 'difficulty').minimum;

  const check = nextRoll();
  await press(await openSheet(gm, 'Jamie'), 'Roll with modifiers');
  await dialog(gm).getByLabel('Trait').selectOption('Stealth');
  await dialog(gm).getByLabel('Difficulty').selectOption('Very hard (minimum +2)');
  await submit(gm);
  assert.equal(await difficultyOf(check), 2);

  for (const [choice, expected] of [
    ['Easy (minimum −1)', -1],
    ['Something else…', 7],
  ]) {
    const look = nextRoll();
    await table.call('character.create', { name: `Odo ${expected}` });
    const form = await openVerb(gm, 'roll.concealment');
    await form.getByLabel(`Odo ${expected}`).last().check();
    await form.getByLabel('Difficulty').selectOption(choice);
    if (expected === 7) await form.getByLabel('As a number').fill('7');
    await submit(gm);
    assert.equal(await difficultyOf(look), expected);
  }
});

test('nothing harmful goes to everyone because nobody was ticked', async (t) => {
  const { table, sit, record } = await openTable(t, 'year-zero');
  for (const name of ['Iris', 'Tom']) await table.call('character.create', { name });
  const gm = await sit();
  const version = async () => (await table.call('table.get')).snapshot.version;
  const isRefused = async () => {
    await dialog(gm).locator('.submit .primary').click();
    await see(dialog(gm).locator('[data-field=characters]').getByRole('alert'), 'Tick at least one.');
  };

  const before = await version();
  for (const verb of ['combat.expose', 'horror.stress', 'horror.confront', 'combat.start', 'character.rest']) {
    await openVerb(gm, verb);
    await isRefused();
    await closeDialogs(gm);
  }
  await press(gm, 'Start a fight');
  for (const name of ['Iris', 'Tom']) await dialog(gm).getByLabel(name).first().uncheck();
  await isRefused();
  await closeDialogs(gm);

  await press(gm, 'Hazard');
  await press(dialog(gm), 'Fall');
  await dialog(gm).getByLabel('Iris').uncheck();
  await isRefused();
  await inspect(gm, 'nobody-ticked');
  assert.equal(await version(), before);

  // A name takes the tick off "Everyone", so only Tom falls the 4 metres, for 2 damage.
  const health = async (name) => (await record('tracks', name)).tracks.health.value;
  const full = await health('Iris');
  await dialog(gm).getByLabel('Everyone').check();
  await dialog(gm).getByLabel('Tom').check();
  await submit(gm);
  assert.deepEqual([await health('Iris'), await health('Tom')], [full, full - 2]);

  const form = await openVerb(gm, 'horror.stress');
  await form.getByLabel('Everyone').check();
  await form.getByLabel('Stress', { exact: true }).fill('1');
  await submit(gm);
  for (const name of ['Iris', 'Tom']) assert.equal((await record('tracks', name)).tracks.stress.value, 1);
});

test('the GM empties the currency, and turns the range rule off', async (t) => {
  const { sit, record } = await openTable(t, 'phase-six', { currency: 'dollars' });
  const gm = await sit();

  await press(gm, 'Menu');
  await press(gm, 'Settings');
  await dialog(gm).getByLabel('Currency').fill('');
  await dialog(gm).getByLabel('Range limits shots').uncheck();
  await submit(gm);

  const { currency, phaseSix } = await record('settings');
  assert.deepEqual([currency, phaseSix.rangeRule], ['', false]);
});

test('standing orders are picked from lists, and the GM’s kinds are not a player’s', async (t) => {
  const { table, sit, record } = await openTable(t, 'year-zero');
  await table.call('character.create', { name: 'Iris', owner: 'Ann' });
  const [gm, ann] = [await sit(), await sit('Ann')];
  const ordersButton = '[data-key="prompt.set-orders"]';

  await ann.locator(ordersButton).click();
  await dialog(ann).getByLabel('Which attribute to roll').selectOption('Ask me every time');
  await dialog(ann).getByLabel('Changing a roll').selectOption('Push');
  assert.equal(await dialog(ann).getByLabel('Whether friends see').count(), 0);
  await inspect(ann, 'orders');
  await submit(ann);

  await (await openSheet(gm, 'Iris')).locator(ordersButton).click();
  await dialog(gm).getByLabel('Whether friends see').selectOption('They do not');
  await dialog(gm).getByLabel('Whom a monster attacks').selectOption('Anyone, at random');
  await dialog(gm).getByLabel('Changing a roll').selectOption('—');
  await submit(gm);
  assert.deepEqual((await record('orders', 'Iris')).answers, {
    attribute: 'ask',
    prey: 'at-random',
    witnesses: 'not-seen',
  });
});

test('every kind of standing order and every answer has a name, and is taken, in each game and language', async (t) => {
  for (const game of ['phase-six', 'year-zero', 'fright']) {
    const { table } = await openTable(t, game);
    await table.call('character.create', { name: 'Iris', fright: { will: 10 } });

    for (const language of ['en', 'de']) {
      await table.call('gm.configure', { language });
      const { prompts } = await table.call('game.get');
      const unnamed = prompts.flatMap((kind) => [kind, ...kind.options]).filter(({ key, label }) => label === key);
      assert.deepEqual(unnamed, [], `${game} ${language}`);

      const answers = Object.fromEntries(prompts.map(({ key, options }) => [key, options.at(-1).key]));
      await table.call('prompt.set-orders', { character: 'Iris', answers });
      assert.ok('rule' in answers);
    }
  }
});

test('after a reload, a question shows dice that were rolled in a later part of its action', async (t) => {
  const { table, sit } = await openTable(t, 'phase-six');
  await table.call('character.create', { name: 'Jamie', owner: 'Ann', values: { bonusDice: 2 } });
  await table.call('horror.confront', { horrors: [{ name: 'It', failed: 1 }] }, { faces: [1, 1] });
  await table.call('character.update', { character: 'Jamie', name: 'Jamie Lee' });

  const prompt = () => table.all('prompt')[0];
  const later = await table.call('prompt.answer', { prompt: prompt().id, option: 'bonus-die' }, { faces: [2] });
  await table.call('table.get');
  assert.notEqual(later.action, prompt().action);

  const ann = await sit('Ann');
  await tab(ann, 'Log');
  await ann.locator('dt-waiting .roll').waitFor();
  assert.deepEqual(await ann.locator('dt-waiting .die b').allTextContents(), ['1', '1', '2']);
});
