// Forms: those made for a purpose, and those generated for every verb.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE, dialog, gone, inspect, person, press, see } from './support/browser.js';
import { closeDialogs, submit } from './support/group.js';
import { serve } from '../support/server.js';

async function sit(t, game, role) {
  const server = await serve(t);
  const table = await server.table(game);
  const { token } = role ? await table.call('seat.create', { name: 'Ann', role }) : table;
  const page = await person(t, DESKTOP);
  await page.goto(`${server.address}/#token=${token}`);
  await see(page, 'Connected');
  return { server, table, page };
}

async function fromPalette(page, search) {
  await page.getByRole('button', { name: /^All actions/ }).waitFor();
  await page.keyboard.press('Control+k');
  await page.getByRole('searchbox').fill(search);
  await page.keyboard.press('Enter');
  await gone(page.getByRole('searchbox'));
}

for (const game of ['phase-six', 'year-zero', 'fright']) {
  test(`every verb of ${game} has a form in the palette, with no field of another game`, async (t) => {
    const { table, page } = await sit(t, game);
    await table.call('gm.open-one-shot');
    const { verbs } = await table.call('game.get');
    assert.ok(verbs.length > 20);
    for (const verb of verbs) {
      await press(page, /^All actions/);
      await dialog(page).locator(`[data-key="${verb}"]`).click();
      await dialog(page).locator('.submit .primary').waitFor();
      assert.equal(
        await page.locator(`[data-field=${game === 'phase-six' ? 'yearZero' : 'phaseSix'}]`).count(),
        0,
        verb,
      );
      await gone(page.getByRole('searchbox'));
      await closeDialogs(page);
    }
  });
}

/** Opens the form that has every field of a verb. */
async function openFullForm(page, verb) {
  await page.locator('header [data-key=palette]').click();
  await dialog(page).locator(`[data-key="${verb}"]`).click();
  await gone(page.getByRole('searchbox'));
  return dialog(page);
}

const hintsOf = (form, field) => form.locator(`[data-field=${field}] small`).allTextContents();

test('a game’s own hint wins, and the others get the common one or none', async (t) => {
  const expected = {
    'phase-six': {
      wounds: ['Each uses up a boost, or else costs 1 health.'],
      dice: ['Extra dice, or fewer with a minus sign; with no trait picked, these are all the dice.'],
    },
    fright: { wounds: ['How much health is lost.'], dice: [] },
  };

  for (const game of Object.keys(expected)) {
    const { page } = await sit(t, game);
    const wounds = await hintsOf(await openFullForm(page, 'combat.wound'), 'wounds');
    await closeDialogs(page);
    const dice = await hintsOf(await openFullForm(page, 'roll.check'), 'dice');
    assert.deepEqual({ wounds, dice }, expected[game]);
  }
});

test('a German table has German hints, for verbs, fields and checkboxes', async (t) => {
  const { table, page } = await sit(t, 'year-zero');
  await table.call('gm.configure', { language: 'de' });
  await see(page, 'Verbunden');

  const form = await openFullForm(page, 'roll.check');
  await see(form, 'Würfelt auf eine Fertigkeit oder ein Attribut');
  await see(form.locator('[data-field=difficulty]'), 'Ein schwererer Wurf hat weniger Würfel.');
  await see(form.locator('[data-field=group]'), 'Alle würfeln, und die Erfolge zählen zusammen');
  await inspect(page, 'hints');
});

test('a form leaves out what the server fills in', async (t) => {
  const { page } = await sit(t, 'phase-six');
  const form = await openFullForm(page, 'character.add-item');
  await form.getByRole('checkbox', { name: 'Item', exact: true }).check();

  await form.locator('[data-field=price]').waitFor();
  assert.equal(await form.locator('[data-field=id], [data-field=summary], [data-field=playerWritten]').count(), 0);
});

test('a generated form sends lists, maps and parts, by keyboard', async (t) => {
  const { table, page } = await sit(t, 'phase-six');
  await table.call('character.create', { name: 'Jamie' });
  await see(page, 'Jamie enters');
  await fromPalette(page, 'set quirk');
  await dialog(page).getByRole('checkbox', { name: 'Quirk' }).press('Space');
  await dialog(page).getByLabel('Name').fill('Hums');
  await dialog(page).getByRole('button', { name: 'Add: Modifiers' }).press('Enter');
  await page.keyboard.type('Stealth');
  await dialog(page).getByLabel('Value').fill('-1');
  await page.keyboard.press('Enter');
  await see(page.locator('dt-sheet'), 'Hums');
  await table.call('table.get');
  assert.deepEqual(table.all('sheet')[0].quirks[0].modifiers, { stealth: -1 });
});

test('an error stands beside its cause, keeps what was typed, and can be overruled', async (t) => {
  const { table, page } = await sit(t, 'phase-six');
  await page.getByLabel('Formula').fill('2d6 + banana');
  await press(page, 'Roll');
  await see(page.locator('dt-roller').getByRole('alert'), /cannot be read at "banana"/);
  await table.call('character.create', { name: 'Jamie' });
  await see(page, 'Jamie enters');
  assert.equal(await page.getByLabel('Formula').inputValue(), '2d6 + banana');
  await see(page.locator('dt-roller'), /cannot be read/);

  await press(page, 'Add foes');
  await dialog(page).getByLabel('From a pack').selectOption('Ghoul');
  await dialog(page).getByLabel('Count').fill('101');
  await press(dialog(page), 'Add foes');
  await see(dialog(page).locator('[data-field=count]'), 'Enter a number from 0 to 100.');
  await inspect(page, 'error');
  await dialog(page).getByLabel('Count').fill('2');
  await submit(page);
  await see(page.locator('dt-characters'), 'Ghoul 2');

  await table.call('combat.set-condition', { character: 'Jamie', condition: 'unconscious' });
  await press(page, /^Stealth/);
  await see(page.locator('dt-sheet').getByRole('alert'), 'Jamie cannot act');
  await press(page, 'Do it anyway');
  await see(page.locator('dt-log'), 'sets a rule aside');
});

test('the GM edits a value, passes time, rests the party, and loads a pack too large for a frame', async (t) => {
  const { table, page } = await sit(t, 'phase-six');
  await table.call('character.create', { name: 'Jamie' });
  await press(page, 'Edit values');
  await dialog(page).getByLabel('Willpower').fill('4');
  await submit(page);
  await see(page.getByRole('button', { name: /^Courage/ }), '4');
  await press(page, 'Pass time');
  await press(dialog(page), '10 min');
  await see(page.locator('header'), 'Time passed: 10 min');
  await press(page, 'Rest');
  await submit(page);
  await see(page.locator('header'), '6 hr 10 min');

  const foes = Array.from(
    { length: 400 },
    (_, number) => `[[foes]]\nname = "Moth ${number}"\ntext = "${'ö'.repeat(400)}"\n`,
  );
  await press(page, 'Menu');
  await press(page, 'Load pack');
  const buffer = Buffer.from(`name = "Moths"\n${foes.join('')}`);
  await dialog(page).getByLabel('File').setInputFiles({ name: 'moths.toml', mimeType: 'text/plain', buffer });
  await submit(page);
  await see(page.locator('dt-log'), 'Moths');
  await press(page, 'Add foes');
  await dialog(page).getByLabel('From a pack').selectOption('Moth 399');
  await submit(page);
  await see(page.locator('dt-characters'), 'Moth 399');
});

test('the keyboard follows a roll to its options and back, and the turn opens the foe’s sheet', async (t) => {
  const { table, page } = await sit(t, 'phase-six');
  await table.call('gm.open-one-shot');
  await see(page.locator('dt-sheet'), 'Amos Pike');
  const focused = page.locator(':focus');
  await page.getByRole('button', { name: /^Courage/ }).press('Enter');
  await see(focused, 'Add a bonus die');
  await page.keyboard.press('Tab');
  await page.locator('dt-waiting').getByRole('button', { name: 'Let it stand' }).press('Enter');
  await see(focused, 'Courage');
  await fromPalette(page, 'stealth');
  await see(page.locator('dt-log'), 'Amos Pike rolls Stealth');

  await table.call('combat.start', { characters: ['The Lodger'] });
  await see(page.locator('dt-sheet h2'), 'The Lodger');
  assert.equal(await page.locator('dt-waiting .ask').count(), 0);
  await page.locator('dt-log').getByText('Change the roll').first().click();
  await press(page.locator('dt-log'), /^Add a bonus die/);
  await see(page.locator('dt-log'), /adds a bonus die to Stealth/);

  await table.call('gm.configure', { physicalDice: true });
  await table.call(
    'horror.confront',
    { characters: ['Vera Lind'], horrors: [{ entry: 'spectre' }] },
    { faces: [1, 2, 3, 4] },
  );
  await see(page.locator('dt-waiting'), 'Vera Lind has');
  await press(page, 'End turn');
  await see(dialog(page), 'A question is still open for Vera Lind');
});

test('a spectator sees the table, and can only pause it', async (t) => {
  const { table, page } = await sit(t, 'phase-six', 'spectator');
  await table.call('gm.open-one-shot');
  await see(page.locator('dt-sheet'), 'Amos Pike');
  const buttons = page.locator('button:not(.open)').filter({ visible: true });
  assert.deepEqual(await buttons.allTextContents(), ['Pause', '☰', 'Story', 'Sheet', 'Begin']);
});

test('a server with an admin key asks for it, in German for a German browser', async (t) => {
  const server = await serve(t, '--admin-key', 'sesame');
  const page = await person(t, DESKTOP, { locale: 'de-DE' });
  await page.goto(server.address);
  await page.getByLabel('Name des Tisches').fill('Gruft');
  await press(page, 'Tisch eröffnen');
  await see(page.getByRole('alert'), 'Admin-Schlüssel');
  await page.getByLabel('Admin-Schlüssel des Servers oder').fill('sesame');
  await press(page, 'Tisch eröffnen');
  await see(page.locator('h1'), 'Gruft');
  await see(page.locator('dt-log'), 'Das Zimmer über uns');
});

test('each span that the GM is offered passes', async (t) => {
  const { table, page } = await sit(t, 'fright');
  for (let index = 0; index < 6; index++) {
    await press(page.locator('dt-gm'), 'Pass time');
    await dialog(page).locator('.choices button').nth(index).click();
    await gone(page.locator('dialog').first());
  }
  const { records } = (await table.call('table.get')).snapshot;
  assert.equal(records.clock.body.seconds, 10 + 60 + 600 + 3600 + 21_600 + 86_400);
});

test('on a phone, a roll that can still be changed hides no later news', async (t) => {
  const { table, page } = await sit(t, 'phase-six', 'player');
  await page.setViewportSize(PHONE);
  await table.call('character.create', { name: 'Jamie', owner: 'Ann', values: { bonusDice: 1 } });
  await table.call('roll.check', { character: 'Jamie', trait: 'strength' });
  await see(page.locator('dt-waiting'), 'Let it stand');
  await page.locator('.log-preview').waitFor({ state: 'hidden' });
  await table.call('horror.stress', { stress: 1 });
  await page.locator('.log-preview', { hasText: 'gains 1 stress' }).waitFor();
});
