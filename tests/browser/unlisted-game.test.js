// A game needs no views of its own. With an empty list of games, the page treats a real one as if it were new.

import { test } from 'node:test';
import { serve } from '../support/server.js';
import { DESKTOP, dialog, person, press, see } from './support/browser.js';
import { submit } from './support/group.js';

test('a game that is not listed gets a table, a character form, gauges and rolls', async (t) => {
  const server = await serve(t);
  const gm = await person(t, DESKTOP);
  await gm.route('**/games/index.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));

  await gm.goto(server.address);
  await gm.getByRole('radio', { name: 'Phase Six' }).check();
  await gm.getByRole('radio', { name: 'An empty table' }).check();
  await press(gm, 'Open the table');

  const sheet = gm.locator('dt-sheet');
  await press(sheet, 'New character');
  await dialog(gm).getByLabel('Name', { exact: true }).fill('Ada');
  await dialog(gm).getByLabel('Investigation').fill('4');
  await submit(gm);
  await see(sheet.locator('.gauge'), 'Health');

  await press(sheet, /^Investigation 4/);
  await see(gm.locator('dt-log .event:has(.roll)'), /Ada.*Investigation/);
});
