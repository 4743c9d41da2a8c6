// The GM's simulator on the table page.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE, dialog, gone, inspect, person, press, see, tab } from './support/browser.js';
import { HOSTILE } from './support/group.js';
import { serve } from '../support/server.js';

async function open(t, game, viewport, character) {
  const server = await serve(t);
  const table = await server.table(game, game === 'phase-six' ? { phaseSix: { magic: true } } : undefined);
  await table.call('character.create', { name: HOSTILE, ...character });
  const gm = await person(t, viewport);
  await gm.goto(`${server.address}/#token=${table.token}`);
  await tab(gm, 'Table');
  await press(gm.locator('dt-gm'), 'Simulate');
  return { table, gm, form: dialog(gm) };
}

test('a hopeless fight is foretold with a chart, a long one is cancelled, and the table stays as it was', async (t) => {
  const { table, gm, form } = await open(t, 'phase-six', DESKTOP, {});
  const { snapshot } = await table.call('table.get');
  await press(form, 'Simulate');
  await see(form, 'Give the foes to fight, or the horrors to face.');
  await form.getByLabel('From a pack').selectOption({ label: 'The Lodger' });
  await form.getByLabel('Runs').fill('1000000');
  await press(form, 'Simulate');
  await press(form, 'Cancel');
  await gone(form.getByRole('progressbar'));

  await form.getByLabel('Runs').fill('50');
  await form.getByLabel('Seed').fill('7');
  await press(form, 'Simulate');
  // One die for each blow cannot take 18 health behind protection 2. Wilson's interval for 50 of 50 begins at 92.9%.
  await see(form.getByRole('listitem').filter({ hasText: 'The foes win' }), '92–100');
  await see(form.getByRole('region', { name: HOSTILE }), 'Dread');
  await form.getByRole('img', { name: 'Fights by their rounds' }).waitFor();
  await see(form, '50 runs, with seed 7.');
  await see(form, 'Nobody casts to heal, protect or summon.');
  await inspect(gm, 'forecast');
  assert.deepEqual((await table.call('table.get')).snapshot, snapshot);
});

test('a fright table simulates a series of horrors, and offers no fight', async (t) => {
  const { form } = await open(t, 'fright', PHONE, { fright: { will: 10 } });
  assert.equal(await form.getByText('New foes').count(), 0);
  await press(form, 'Add: Horrors, in their order');
  await press(form, 'Simulate');
  await see(form.getByRole('region', { name: HOSTILE }), 'Takes fright');
  assert.equal(await form.getByText('The party wins').count(), 0);
});
