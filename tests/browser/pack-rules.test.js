// What a pack's rules put on the page: explanations, secrets, abilities, the scene and a foe's turns.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dialog, gone, inspect, press, see, tab } from './support/browser.js';
import { submit } from './support/group.js';
import { openSheet, openTable, openVerb } from './support/seats.js';

const pack = `
name = "Things on the Moor"
rules = [{ name = "Steel Yourself", on = "use", once = "day", effect = { stress = -1 } }]

[[foes]]
name = "Moor Hound"
health = 12
turns = 2
is = ["werewolf"]
rules = [
  { takes = 50, unless = ["source:silver"] },
  { on = "turn-start", when = ["scene:night"], effect = { heals = "1" } },
  { name = "Howl", on = "use", effect = { stress = 2 } },
]

[[items]]
name = "Rowan Charm"
rules = [{ modifiers = { courage = 1 } }]

[[quirks]]
name = "Moonstruck"
modifiers = { stealth = -1 }

[[spells]]
name = "Knit Flesh"
rules = [{ on = "use", effect = { heals = "2" } }]

[[conditions]]
name = "Host"
hidden = true
lasts = { hours = 6 }
rules = [{ on = "ended", effect = { wounds = "2" } }]

[[conditions]]
name = "Webbed"
text = "Grey threads hold fast."
rules = [{ forbids = ["move"] }]
`;

async function openMoor(t, settings) {
  const moor = await openTable(t, 'phase-six', { pack, ...settings });
  await moor.table.call('character.create', { name: 'Jamie', owner: 'Ann', values: { bonusDice: 1 } });
  return moor;
}

test('the GM sets a pack’s conditions, and a player can read the open one and never sees the hidden one', async (t) => {
  const { sit, record } = await openMoor(t);
  const [gm, ann] = [await sit(), await sit('Ann')];

  const sheet = await openSheet(gm, 'Jamie');
  for (const [condition, about] of [
    ['Host', /6 hours/],
    ['Webbed', /Grey threads/],
  ]) {
    await sheet.locator('[data-key="combat.set-condition"]').click();
    await dialog(gm).getByRole('combobox').selectOption(condition);
    await see(dialog(gm).locator('.about'), about);
    await submit(gm);
  }

  await press(ann.locator('dt-sheet'), 'Webbed');
  await see(dialog(ann), /Grey threads hold fast\..*mov/);
  assert.deepEqual(await dialog(ann).getByRole('button').allTextContents(), ['×']);
  assert.doesNotMatch(await ann.locator('body').textContent(), /Host/);
  await inspect(ann, 'condition');

  await press(sheet, 'Host · 6 hr · Hidden');
  await see(dialog(gm), 'Only the GM knows of this.');
  await inspect(gm, 'hidden-condition');
  await press(dialog(gm), 'End it');
  await gone(sheet.getByText(/^Host/));
  assert.deepEqual((await record('hidden-conditions', 'Jamie'))?.conditions ?? [], []);
});

test('an item, a quirk, a spell, a pack’s entry and a prompt’s options say what they do', async (t) => {
  const { table, sit, record } = await openMoor(t, { phaseSix: { magic: true } });
  await table.call('character.add-item', { character: 'Jamie', item: { entry: 'Rowan Charm' } });
  await table.call('horror.set-quirk', { character: 'Jamie', quirk: { entry: 'Moonstruck' } });
  await table.call('magic.learn', { character: 'Jamie', entry: 'Knit Flesh' }, { force: true });
  const ann = await sit('Ann');
  const sheet = ann.locator('dt-sheet');

  await see(sheet.locator('li', { hasText: 'Rowan Charm' }), /Courage \+1/);
  await see(sheet.locator('.definitions'), /Stealth [-−]1/);
  await sheet.getByText('Knit Flesh', { exact: true }).click();
  await see(sheet, (await record('spells', 'Jamie')).spells[0].about);

  await press(sheet, 'Shop');
  await dialog(ann).getByRole('searchbox').fill('rowan');
  await see(dialog(ann), /Courage \+1/);
  await press(dialog(ann), 'Close');

  await table.call('horror.confront', { horrors: [{ name: 'It', failed: 1 }] }, { faces: [1, 1] });
  await ann.locator('dt-waiting').getByText('What does each do?').click();
  await see(ann.locator('dt-waiting'), /Bonus dice .* rest/);
  await inspect(ann, 'option-help');
});

test('the GM reads a foe’s rules, sets the scene that they test, and sees both of its turns', async (t) => {
  const { table, sit, record } = await openMoor(t);
  const [gm, ann] = [await sit(), await sit('Ann')];

  await press(gm, 'Add foes');
  const entry = dialog(gm).locator('[data-field=entry]');
  await entry.getByRole('combobox').selectOption('Moor Hound');
  await see(entry, /silver/);
  await inspect(gm, 'foe-entry');
  await submit(gm);

  await press(gm, 'Set the scene');
  await dialog(gm).getByRole('checkbox', { name: 'night' }).check();
  await dialog(gm).getByLabel('Other words').fill('fog, rain');
  await inspect(gm, 'scene');
  await submit(gm);
  assert.deepEqual((await record('scene-tags')).tags.toSorted(), ['fog', 'night', 'rain']);

  await press(gm, /^Scene: .*night/);
  for (const name of ['fog', 'night', 'rain']) await dialog(gm).getByRole('checkbox', { name }).uncheck();
  await submit(gm);
  assert.equal(await record('scene-tags'), undefined);

  await table.call('combat.start');
  await see(gm.locator('dt-turns'), 'Turn 2 of 2');
  assert.deepEqual(await gm.locator('dt-turns .tag').allTextContents(), ['Turn 1 of 2', 'Turn 2 of 2']);
  await inspect(gm, 'several-turns');

  await see(await openSheet(gm, 'Moor Hound'), /silver/);
  await inspect(gm, 'foe-rules');
  await openSheet(ann, 'Moor Hound');
  assert.doesNotMatch(await ann.locator('body').textContent(), /silver|werewolf|Howl/);
});

test('a foe’s ability and a house rule’s have buttons, and neither goes off without a target', async (t) => {
  const { table, sit, record } = await openMoor(t);
  await table.call('character.add-foes', { entry: 'Moor Hound' });
  const [gm, ann] = [await sit(), await sit('Ann')];
  const stress = async () => (await record('tracks', 'Jamie')).tracks.stress.value;

  await press(await openSheet(gm, 'Moor Hound'), /^Use.*: Howl/);
  await press(dialog(gm), 'Use');
  await see(dialog(gm).getByRole('alert'), 'Tick at least one.');
  await dialog(gm).getByLabel('Jamie').check();
  await submit(gm);
  assert.equal(await stress(), 2);

  await press(ann, /^Use.*: Steel Yourself/);
  await dialog(ann).getByLabel('Jamie', { exact: true }).check();
  await inspect(ann, 'ability');
  await submit(ann);
  assert.equal(await stress(), 1);
});

test('the GM writes an item with a rule in a German form', async (t) => {
  const { sit, record } = await openMoor(t, { language: 'de' });
  const gm = await sit();

  const form = await openVerb(gm, 'character.add-item');
  await form.getByRole('checkbox', { name: 'Gegenstand', exact: true }).check();
  await form.getByLabel('Name', { exact: true }).fill('Amulett');
  await press(form, 'Hinzufügen: Regeln');
  await form.locator('select:has(option[value=takes])').selectOption('takes');
  await form.getByRole('spinbutton', { name: 'Erlittener Schaden in Prozent' }).fill('50');
  await inspect(gm, 'rule-form');
  await submit(gm);

  assert.equal((await record('gear', 'Jamie')).items.at(-1).rules[0].takes, 50);
  await tab(gm, 'Bogen');
  await see(gm.locator('dt-sheet li', { hasText: 'Amulett' }), /50/);
});
