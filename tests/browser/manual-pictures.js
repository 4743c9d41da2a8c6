// Plays the manual's first evening, and takes its pictures anew: `node tests/browser/manual-pictures.js`.

import { mkdirSync } from 'node:fs';
import { test } from 'node:test';
import { repository, serve } from '../support/server.js';
import { PHONE, dialog, person, press, see } from './support/browser.js';
import { closeDialogs } from './support/group.js';

const FOLDER = `${repository}/docs/pictures`;
const save = (view, name) => view.screenshot({ path: `${FOLDER}/${name}.png`, animations: 'disabled' });

test('a first evening', async (t) => {
  mkdirSync(FOLDER, { recursive: true });
  const { address } = await serve(t);
  const gm = await person(t, { width: 1280, height: 800 });
  await gm.goto(address);
  await see(gm, 'Open the table');
  await save(gm.locator('main'), 'new-table');

  await press(gm, 'Open the table');
  await press(gm, 'Invite');
  await dialog(gm).getByLabel('Their name').fill('Ann');
  await press(dialog(gm), 'Make a link');
  await see(gm.locator('dialog').nth(1), 'So far, links work only');
  await save(dialog(gm), 'invitation');
  const link = await gm.getByRole('textbox', { name: 'Link' }).inputValue();
  await closeDialogs(gm);

  const ann = await person(t, PHONE);
  await ann.goto(link);
  await press(ann, 'Begin');
  await see(ann.locator('dt-sheet'), '%');
  await save(ann, 'sheet');

  await press(gm, 'Confront');
  await press(dialog(gm), /^Your name, in wet ink/);
  await see(gm.locator('dt-log'), 'Stress');
  await save(gm, 'gm');
});
