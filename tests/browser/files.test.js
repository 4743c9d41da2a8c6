// The files that people have, on the table page: a GCS sheet, a fright table as CSV, and a character's own file.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE, dialog, inspect, person, press, save, see } from './support/browser.js';
import { HOSTILE, submit } from './support/group.js';
import { serve } from '../support/server.js';

const CSV = `Roll;Result\r\n4–5;A shiver.\r\n6–39;${HOSTILE}\r\n40+;Silence.\r\n`;

const SHEET = JSON.stringify({
  version: 5,
  // Too large for a socket's frame.
  profile: { name: 'Osk', portrait: 'A'.repeat(2 << 20) },
  attributes: [
    { attr_id: 'will', calc: { value: 10 } },
    { attr_id: 'ht', calc: { value: 13 } },
    { attr_id: 'fp', calc: { value: 12, current: 9 } },
  ],
});

const choose = (page, name, text) =>
  dialog(page)
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) });

test('a player brings a GCS sheet, and the GM the fright table of their book', async (t) => {
  const server = await serve(t);
  const table = await server.table('fright', { physicalDice: true });
  const seat = await table.call('seat.create', { name: 'Ann', role: 'player' });
  const [gm, ann] = [await person(t, DESKTOP), await person(t, PHONE)];
  await gm.goto(`${server.address}/#token=${table.token}`);
  await ann.goto(`${server.address}/#token=${seat.token}`);
  const sheet = ann.locator('dt-sheet');

  await press(sheet, 'Import a character');
  await choose(ann, 'Book.csv', CSV);
  await press(dialog(ann), 'Import a character');
  await see(dialog(ann), 'This is a result table as CSV');
  await choose(ann, 'Osk.gcs', SHEET);
  await submit(ann);
  await see(sheet, '9/12');
  await see(sheet.getByRole('button', { name: /^HT 13/ }), '84%');
  await inspect(ann, 'gcs-sheet');

  await press(gm, 'Menu');
  await press(gm, 'Use your own fright table');
  await choose(gm, 'Book.csv', CSV);
  await inspect(gm, 'fright-table');
  await submit(gm);
  await see(gm, 'GM loads Book');
  await see(gm, 'It takes the place of the table “Fear”.');
  await table.call('horror.confront', { fright: { unreviewed: true } }, { faces: [4, 4, 4, 2, 2, 2] });
  await see(gm.locator('dt-log'), HOSTILE);

  const { name, text } = await save(ann, 'Export');
  assert.deepEqual([name, JSON.parse(text).fright.ht], ['Osk.json', 13]);
});
