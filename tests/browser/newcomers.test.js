// What someone with neither book nor manual needs to be told on a phone.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, dialog, gone, inspect, person, press, see, tab } from './support/browser.js';
import { closeDialogs, submit } from './support/group.js';
import { openSheet, openTable } from './support/seats.js';
import { serve } from '../support/server.js';

/** The texts of the faults that a form has marked, by field. */
const marks = (page) =>
  dialog(page)
    .locator('[data-field]:has(> .refusal)')
    .evaluateAll((all) => all.map((it) => it.dataset.field));

test('the start page explains the games, and a new GM sees the party and what a horror does', async (t) => {
  const gm = await person(t, PHONE);
  await gm.goto((await serve(t)).address);
  await gm.getByRole('radio', { name: 'Year Zero' }).check();
  await see(gm, 'You can push a failed roll');
  await gm.getByLabel('Name of the table').fill('x'.repeat(101));
  await press(gm, 'Open the table');
  await see(gm.getByRole('alert'), '100');
  await gm.getByLabel('Name of the table').fill('Motel');
  await press(gm, 'Open the table');

  await see(gm, 'Read this aloud');
  await press(gm, 'Dismiss: Save my link');
  await tab(gm, 'Table');
  await see(gm, 'Pass time');
  const card = await gm.locator('.card', { hasText: 'Ray Kessler' }).boundingBox();
  const nav = await gm.getByRole('navigation').boundingBox();
  assert.ok(card.y + card.height <= nav.y, 'the fourth of the party is in view');
  await inspect(gm, 'newcomer-gm');

  await press(gm, 'Confront');
  await see(dialog(gm), 'The number is the stress that it gives.');
  await closeDialogs(gm);

  await press(gm, 'Invite');
  await see(dialog(gm), 'A paramedic');
  await press(dialog(gm), 'Make a link');
  await gm.getByRole('textbox', { name: 'Link' }).waitFor();
  await closeDialogs(gm);
  assert.ok(await gm.getByRole('button', { name: 'Invite' }).isVisible(), 'three characters have no player yet');
});

test('a foe in no zone is pointed out, and the turn leads to its actions and maneuvers', async (t) => {
  const { table, sit, record } = await openTable(t, 'year-zero');
  await table.call('combat.set-map', { zones: [{ name: 'Hall' }] });
  await table.call('character.create', { name: 'Iris', owner: 'Ann', values: { strength: 2 } });
  await table.call('character.create', { name: 'Thug', npc: true });
  await table.call('combat.place', { characters: ['Iris'], zone: 'Hall' });
  await table.call('combat.start', { characters: ['Iris', 'Thug'] }, { faces: [1, 2] });
  const [gm, ann] = [await sit(), await sit('Ann')];

  await press(gm, 'Not on the map: place them');
  await dialog(gm).getByLabel('Zone').selectOption('Hall');
  await submit(gm);
  await gone(gm.getByText('Not on the map'));
  assert.equal((await record('position', 'Thug')).zone, 'Hall');
  await table.call('combat.place', { characters: ['Thug'], engage: 'Iris' });

  await ann.getByText('What do these mean?').first().click();
  await see(ann, 'Each point adds a die to your rolls');
  await tab(ann, 'Log');
  await press(ann, 'Actions');
  await ann.getByText('Other things to do').click();
  await press(ann, 'Unarmed maneuver');
  await see(dialog(ann), 'the target falls prone');
  await inspect(ann, 'maneuvers');
  await press(dialog(ann), /^Trip/);
  await see(dialog(ann), '31% to succeed');
  await submit(ann);
  await see(ann, '1 action left: a fast one');
});

for (const game of ['phase-six', 'year-zero', 'fright']) {
  test(`in ${game}, nothing that the dead cannot roll is lit`, async (t) => {
    const { table, sit } = await openTable(t, game);
    await table.call('character.create', { name: 'Iris', owner: 'Ann', fright: { will: 10 } });
    const ann = await sit('Ann');
    await see(ann.locator('dt-sheet'), /\d%/);
    assert.equal(await ann.locator('.trait[data-dimmed]').count(), 0);

    await table.call('combat.set-condition', { character: 'Iris', condition: 'dead' });
    await gone(ann.locator('dt-sheet button:is(.trait, .offer, [data-key="roll.check"]):not([data-dimmed])').first());
    await ann.locator('.trait').first().click();
    await see(ann.getByRole('alert'), /dead/);
  });
}

test('Edit values and the simulator state their limits, and mark every field at fault', async (t) => {
  const { table, sit, record } = await openTable(t, 'year-zero');
  await table.call('character.create', { name: 'Iris', values: { strength: 3 } });
  const gm = await sit();

  await press(gm, 'Simulate');
  await dialog(gm).locator('[data-field=count] input').fill('101');
  await dialog(gm).locator('[data-field=runs] input').fill('2000000');
  await press(dialog(gm), 'Simulate');
  assert.deepEqual(await marks(gm), ['count', 'runs']);
  await closeDialogs(gm);

  await press(await openSheet(gm, 'Iris'), 'Edit values');
  const field = (key) => dialog(gm).locator(`[data-field=${key}]`);
  assert.match(await field('health').locator('span').getAttribute('data-limits'), /^0\D+3$/);
  await field('health').locator('input').fill('4');
  await field('stress').locator('input').fill('-1');
  await press(dialog(gm), 'Save');
  assert.deepEqual(await marks(gm), ['health', 'stress']);
  await inspect(gm, 'values-at-fault');

  // Health can rise with the Strength that it follows.
  await field('stress').locator('input').fill('0');
  await field('strength').locator('input').fill('4');
  await submit(gm);
  assert.equal((await record('tracks', 'Iris')).tracks.health.value, 4);
});

test('the shop shows what the server says a character can afford and give back', async (t) => {
  const { table, sit } = await openTable(t, 'phase-six', {
    pack: 'name = "Stall"\nitems = [{ name = "Zither", price = 6 }, { name = "Zinc", price = 4 }]',
  });
  await table.call('character.create', { name: 'Iris', owner: 'Ann' });
  await table.call('character.pay', { target: 'Iris', amount: 10 });
  const [gm, ann] = [await sit(), await sit('Ann')];
  await openSheet(gm, 'Iris');
  for (const page of [gm, ann]) {
    await press(page, 'Shop');
    await dialog(page).getByRole('searchbox').fill('zi');
  }

  const tooDear = (name) => dialog(ann).locator('li', { hasText: name }).locator('.unaffordable');
  await press(dialog(ann), 'Buy: Zither');
  await tooDear('Zither').waitFor();
  assert.equal(await tooDear('Zinc').count(), 0);
  assert.equal(await ann.getByText('Give back').count(), 0, 'her character is finished');
  await press(dialog(gm), 'Give back: Zither');
  await gone(tooDear('Zither'));
});

test('a refusal names all the rules that a command breaks, and warnings of a pack are translated', async (t) => {
  const { table } = await openTable(t, 'year-zero', { language: 'de' });
  await table.call('combat.set-map', { zones: [{ name: 'Hall' }, { name: 'Yard' }] });
  for (const [name, zone] of Object.entries({ Iris: 'Hall', Thug: 'Yard' })) {
    await table.call('character.create', { name });
    await table.call('combat.place', { characters: [name], zone });
  }
  await table.call('combat.start', { characters: ['Iris', 'Thug'] }, { faces: [1, 2] });

  // It is not his turn, she is not broken, and she is in another zone.
  const attack = { character: 'Thug', target: 'Iris', yearZero: { maneuver: 'coup-de-grace' } };
  const refusalWith = (options) => table.call('combat.attack', attack, options).then(assert.fail, (error) => error);
  const [plain, cautious] = [await refusalWith({}), await refusalWith({ cautious: true })];
  const lines = cautious.localizedMessage.split('\n');
  assert.deepEqual([cautious.reason, lines.length, lines[0]], ['NOT_YOUR_TURN', 3, plain.localizedMessage]);
  assert.match(lines[1], /gebrochen/i);
  assert.match(lines[2], /Zone/);

  const text =
    'name = "Odd"\ngame = "year-zero"\n[[foes]]\nname = "Elf"\nrules = [{ takes = 200, when = ["source:rowan"] }]';
  const { events } = await table.call('gm.load-pack', { text });
  assert.match(events.at(-1).text, /^Zeile 5 des Pakets: Nichts in diesem Paket .* „rowan“\.$/);

  const broken = text.replace('takes = 200, when = ["source:rowan"]', 'on = "use", effect = { wounds = "2d6+" }');
  await assert.rejects(table.call('gm.load-pack', { text: broken }), { localizedMessage: /Die Formel endet zu früh/ });
});
