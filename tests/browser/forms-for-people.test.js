// Forms state their limits, mark all faults at once, explain their choices, and warn before something is destroyed.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, dialog, inspect, person, press, see, tab } from './support/browser.js';
import { closeDialogs, submit } from './support/group.js';
import { serve } from '../support/server.js';

async function sitAtOneShot(t, role) {
  const server = await serve(t);
  const table = await server.table('year-zero');
  await table.call('gm.open-one-shot');
  const { token } = role === 'gm' ? table : await table.call('seat.create', { name: 'Ann', role });

  const page = await person(t, PHONE);
  await page.goto(`${server.address}/#token=${token}`);
  await tab(page, 'Table');
  return { table, page };
}

const limitsOf = (form, field) => form.locator(`[data-field=${field}] [data-limits]`).getAttribute('data-limits');
const fieldsAtFault = (form) =>
  form.locator('[data-field] .refusal').evaluateAll((all) => all.map((it) => it.closest('[data-field]').dataset.field));

test('a player at the Year Zero one-shot is told each limit, and then each fault, of a new character', async (t) => {
  const { page } = await sitAtOneShot(t, 'player');
  await press(page.locator('dt-characters'), 'New character');
  const form = dialog(page);
  await form.getByLabel('Archetype').selectOption('Brawny Protector');

  const limits = await Promise.all(['name', 'strength', 'wits', 'melee', 'healing'].map((it) => limitsOf(form, it)));
  assert.deepEqual(limits, ['required · up to 100 characters', '2 to 5', '2 to 4', '0 to 3', '0 to 1']);
  await form.getByLabel('Gear, choice 1').selectOption('Shotgun');
  await see(form.locator('[data-field=gear] .about'), /damage/i);
  await inspect(page, 'creation-limits');

  const fill = async (values) => {
    for (const [key, value] of Object.entries(values)) await form.locator(`[data-field=${key}] input`).fill(`${value}`);
  };
  await fill({ strength: 5, agility: 3, wits: 5, empathy: 1, force: 3, melee: 3, stamina: 3 });
  await press(form, 'Save');
  await see(form, 'These must add up to 10, not 9.');
  assert.deepEqual(await fieldsAtFault(form), ['name', 'specialties', 'gear', 'empathy', 'wits', 'values']);
  await form.locator('[data-field=wits]').scrollIntoViewIfNeeded();
  await inspect(page, 'creation-faults');

  await fill({ name: 'Iris', wits: 3, empathy: 3, mobility: 1 });
  await form.getByRole('radio', { name: 'Tough' }).check();
  await see(form, 'Their maximum health is 2 higher.');
  await form.getByLabel('Gear, choice 2').selectOption('Handcuffs');
  await submit(page);
  await see(page.locator('dt-characters'), 'Iris');
});

test('the GM renames a zone, ends a condition from its card, and is warned before a removal', async (t) => {
  const { table, page } = await sitAtOneShot(t, 'gm');
  const [{ name: zone }] = table.get('map').zones;
  const { id } = table.all('character').find(({ name }) => name === 'Ray Kessler');
  await table.call('combat.place', { characters: [id], zone });
  await table.call('combat.set-condition', { character: id, condition: 'trembling' });
  const card = page.locator(`dt-characters [data-key="${id}"]`);

  await press(page, 'Set map');
  await dialog(page).locator('[data-field=name] input').first().fill('Crypt');
  await inspect(page, 'map-form');
  await submit(page);
  await see(card, 'Crypt');
  await card.scrollIntoViewIfNeeded();
  await inspect(page, 'cards');

  await press(card, 'Trembling');
  await see(dialog(page), 'It ends when their stress is back at 0');
  await press(dialog(page), 'End it');
  await card.getByText('Trembling').waitFor({ state: 'detached' });

  await table.call('gm.set', { character: 'Jun Takeda', values: { health: 0 } });
  await press(card, /Ray Kessler/);
  await press(page.locator('dt-sheet'), 'First aid');
  await dialog(page).getByText('More options').click();
  const fields = await dialog(page)
    .locator('[data-field]')
    .evaluateAll((all) => all.map((it) => it.dataset.field));
  assert.deepEqual(fields.sort(), ['bareHanded', 'care', 'difficulty', 'injury', 'item', 'patient']);
  await closeDialogs(page);

  await press(page.locator('dt-sheet'), 'Remove');
  await see(dialog(page), 'Only Undo brings them back.');
  await inspect(page, 'warning');
});
