// A Phase Six character's life on the table page: built, equipped, casting, praying and advancing.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE, dialog, gone, inspect, person, press, save, see, tab } from './support/browser.js';
import { HOSTILE, closeDialogs, submit, throwDice } from './support/group.js';
import { serve } from '../support/server.js';

async function sit(t, server, viewport) {
  const phaseSix = { magic: true, pantheon: true, era: 'victorian' };
  const table = await server.table('phase-six', { physicalDice: true, phaseSix });
  const seat = await table.call('seat.create', { name: 'Ann', role: 'player' });
  const [gm, ann] = [await person(t, DESKTOP), await person(t, viewport)];
  await gm.goto(`${server.address}/#token=${table.token}`);
  await ann.goto(`${server.address}/#token=${seat.token}`);
  return { table, gm, ann, sheet: ann.locator('dt-sheet') };
}

const offered = (page) => dialog(page).locator('.pack-browser li strong').allTextContents();

for (const viewport of [DESKTOP, PHONE]) {
  test(`at ${viewport.width} pixels a player builds a character, buys a weapon, casts, prays and advances`, async (t) => {
    const server = await serve(t);
    const { gm, ann, sheet } = await sit(t, server, viewport);
    await press(sheet, 'New character');
    await dialog(ann).getByLabel('Name', { exact: true }).fill('Luta');
    await press(dialog(ann), 'Save');
    await see(dialog(ann), 'Career points left: 20');
    assert.ok(!(await offered(ann)).includes('Man-at-Arms'), 'another era');
    await dialog(ann).getByRole('searchbox').fill('hedge');
    await gone(dialog(ann).locator('.pack-browser').getByText('Constable'));
    await press(dialog(ann), 'Take: Hedge Witch');
    await see(dialog(ann), 'Career points left: 10');
    await dialog(ann).getByRole('searchbox').fill('');
    await dialog(ann).getByLabel('Group').selectOption('Occupation');
    await press(dialog(ann), 'Take: Constable');
    await see(dialog(ann), 'Career points left: 1');
    await press(dialog(ann), 'Take: Poacher');
    await see(dialog(ann), 'That takes 8 career points, and Luta has 1.');
    await dialog(ann).getByLabel('Only what I can afford').check();
    await see(dialog(ann), 'Nothing matches.');
    if (viewport === PHONE) await dialog(ann).getByText('The sheet so far').click();
    await press(dialog(ann).locator('.builder > details'), 'Give back: Constable');
    await dialog(ann).getByLabel('Group').selectOption('Education');
    await press(dialog(ann), 'Take: Convent School');
    await see(dialog(ann).locator('.facts div').filter({ hasText: 'Education' }).locator('mark'), '2');
    await inspect(ann, 'builder');

    await press(dialog(ann), 'Shop');
    await see(dialog(ann), 'Money: 1,000');
    const place = () =>
      dialog(ann)
        .getByRole('button', { name: 'Buy: Knife' })
        .evaluate((it) => [it.offsetLeft, it.offsetTop]);
    const before = await place();
    await press(dialog(ann), 'Buy: Knife');
    await see(dialog(ann), '1 owned');
    assert.deepEqual(await place(), before, 'a second tap buys a second one');
    await press(dialog(ann), 'Give back: Knife');
    await press(dialog(ann), 'Buy: Revolver');
    await see(dialog(ann), '1 owned');
    await inspect(ann, 'shop');
    await press(dialog(ann), 'Close');
    await press(dialog(ann), 'Finish');
    await press(dialog(ann), 'Finish the character');
    await gone(ann.locator('dialog').first());
    await see(sheet, 'Reputation to spend: 5 of 5');
    await see(sheet, /^Money: 700/);

    await press(sheet, 'Learn a spell');
    await press(dialog(ann), 'Learn: Bark Skin');
    await see(dialog(ann), 'Spell points left: 6');
    await inspect(ann, 'spells');
    await closeDialogs(ann);
    await press(sheet, 'Improve: Bark Skin');
    await press(dialog(ann), 'Add: Long Range');
    await see(dialog(ann), 'Spell points left: 4');
    await closeDialogs(ann);
    await tab(ann, 'Log');
    await ann.getByLabel('My own dice').check();
    await tab(ann, 'Sheet');
    await press(sheet, 'Cast: Bark Skin');
    await dialog(ann).getByRole('checkbox', { name: 'Luta' }).check();
    await see(dialog(ann), /% to succeed/);
    await inspect(ann, 'cast');
    await press(dialog(ann), 'Cast');
    await throwDice(ann, '5 2 3');
    await press(ann.locator('dt-waiting'), /^Let it stand/);
    await see(sheet.locator('.head'), /Bark Skin · .*Protection \+1/);
    await sheet.getByRole('button', { name: 'End: Bark Skin' }).scrollIntoViewIfNeeded();
    await inspect(ann, 'spell-book');
    await press(sheet, 'End: Bark Skin');
    await gone(sheet.locator('.head').getByText('Bark Skin'));

    await press(sheet, 'Perform a rite');
    await inspect(ann, 'rites');
    await press(dialog(ann), /^Service/);
    await dialog(ann).getByLabel('Participants').fill('4');
    await submit(ann);
    await see(sheet.locator('.facts div').filter({ hasText: 'Grace' }), '4');

    await press(gm.locator('dt-gm'), 'Award');
    await dialog(gm).getByLabel('Reputation').fill('3');
    await submit(gm);
    await press(sheet, 'Advance');
    await see(dialog(ann), 'Reputation to spend: 8 of 8');
    assert.ok(!(await offered(ann)).includes('Constable'), 'an occupation');
    await press(dialog(ann), 'Take: Boxing');
    await see(dialog(ann), 'Reputation to spend: 4 of 8');
    await closeDialogs(ann);
    await press(sheet, 'Where the values come from');
    await see(dialog(ann), 'Start +1, Convent School +1');
    await inspect(ann, 'sources');
    await closeDialogs(ann);

    const { text } = await save(ann, 'Export');
    const file = { ...JSON.parse(text), name: HOSTILE };
    const other = await sit(t, server, viewport);
    await press(other.sheet, 'Import a character');
    const upload = { name: 'Luta.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(file)) };
    await dialog(other.ann).getByLabel('File').setInputFiles(upload);
    await submit(other.ann);
    for (const text of [HOSTILE, 'Boxing', 'Revolver', 'Long Range']) await see(other.sheet, text);
  });
}
