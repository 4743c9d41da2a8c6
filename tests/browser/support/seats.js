// A table that a program sets up, and people who sit down at it with their phones.

import { PHONE, dialog, gone, person, press, see } from './browser.js';
import { serve } from '../../support/server.js';

/** `table` is the GM as a program. `sit()` opens the GM's page, and `sit('Ann')` that of the player Ann. */
export async function openTable(t, game, { pack, ...settings } = {}) {
  const server = await serve(t);
  const table = await server.table(game, { physicalDice: true, ...settings });
  const ann = await table.call('seat.create', { name: 'Ann', role: 'player' });
  if (pack) await table.call('gm.load-pack', { text: pack });

  const sit = async (name) => {
    const page = await person(t, PHONE);
    await page.goto(`${server.address}/#token=${name ? ann.token : table.token}`);
    await page.locator('dt-roller form').waitFor({ state: 'attached' });
    return page;
  };

  /** The body of a record as the server has it now. */
  const record = async (kind, name) => {
    const { records } = (await table.call('table.get')).snapshot;
    const [id] =
      Object.entries(records).find(([id, { body }]) => id.startsWith('character/') && body.name === name) ?? [];
    return records[name ? id.replace('character', kind) : kind]?.body;
  };
  return { table, sit, record };
}

/** Opens a character's sheet from their card, on a phone. */
export async function openSheet(page, name) {
  await page.getByRole('navigation').getByRole('button').first().click();
  await page.locator('dt-characters .open', { has: page.getByText(name, { exact: true }) }).click();
  await see(page.locator('dt-sheet h2'), name);
  return page.locator('dt-sheet');
}

/** Opens the form that has every field of a verb. */
export async function openVerb(page, verb) {
  await press(page, /^(Menu|Menü)$/);
  await press(dialog(page), /^(All actions|Alle Aktionen)$/);
  await dialog(page).locator(`[data-key="${verb}"]`).click();
  await gone(page.getByRole('searchbox'));
  return dialog(page);
}
