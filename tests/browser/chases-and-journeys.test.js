// A chase and three days of travel on the table page, with dice that are typed in.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE, dialog, gone, inspect, person, press, see, tab } from './support/browser.js';
import { HOSTILE, submit, throwDice } from './support/group.js';
import { serve } from '../support/server.js';

async function sit(t) {
  const server = await serve(t);
  const table = await server.table('year-zero', { physicalDice: true });
  const seat = await table.call('seat.create', { name: 'Ann', role: 'player' });
  await table.call('character.create', { name: 'Iris', owner: 'Ann' });
  await table.call('character.create', { name: 'Ghoul', npc: true });
  const [gm, ann] = [await person(t, DESKTOP), await person(t, PHONE)];
  for (const [page, { token }] of [
    [gm, table],
    [ann, seat],
  ]) {
    await page.goto(`${server.address}/#token=${token}`);
    await tab(page, 'Log');
    await page.getByLabel('My own dice').check();
  }
  return { table, gm, ann };
}

const answer = (page, option) => press(page.locator('dt-waiting'), option);

test('a chase: maneuvers lie face down, the obstacle comes first, and the range closes', async (t) => {
  const { gm, ann } = await sit(t);
  await press(gm.locator('dt-gm'), 'Chase');
  await dialog(gm).getByRole('group', { name: 'Prey' }).getByLabel('Iris').check();
  await dialog(gm).getByRole('group', { name: 'Pursuers' }).getByLabel('Ghoul').check();
  await submit(gm);
  const [hers, theirs] = [ann.locator('dt-chase'), gm.locator('dt-chase')];
  await see(hers, 'Chase, round 1');
  await answer(ann, 'Flee');
  await answer(gm, 'Pursue');
  await see(hers.getByRole('group', { name: 'Pursuers' }), 'Face down');
  assert.equal(await hers.getByRole('group', { name: 'Pursuers' }).locator('.maneuver').textContent(), 'Face down');
  assert.equal(await theirs.getByRole('group', { name: 'Prey' }).locator('.maneuver').textContent(), 'Face down');
  await inspect(ann, 'chase-face-down');

  await press(theirs, 'Reveal');
  await throwDice(gm, '5 1');
  await see(hers, /^Open space/);
  await see(hers.getByRole('group', { name: 'Pursuers' }).locator('.maneuver'), 'Pursue');
  for (const page of [ann, gm]) await inspect(page, 'chase');
  await answer(ann, 'Go through with it');
  await throwDice(ann, '6 2 2');
  await answer(ann, 'Let it stand');
  await throwDice(ann, '6 6 2');
  await see(hers, 'Chase, round 2');
  await see(hers.locator('[aria-current="true"]'), 'Short');
  assert.equal(await ann.locator('dt-waiting').getByRole('button', { name: 'Hide' }).count(), 0);
  await press(theirs, 'End the chase');
  await see(ann.locator('dt-sheet'), 'Iris');
});

test('three days of travel on a map that the GM paints and the party discovers', async (t) => {
  const { gm, ann } = await sit(t);
  const hex = (page, key) => page.locator(`.hex[data-key="${key}"]`);
  await press(gm.locator('dt-gm'), 'Travel map');
  await dialog(gm).getByLabel('Width').fill('12');
  await dialog(gm).getByLabel('Height').fill('5');
  await submit(gm);
  await press(gm, 'Road');
  await hex(gm, '1,2').hover();
  await gm.mouse.down();
  for (let x = 2; x <= 11; x++) await hex(gm, `${x},2`).hover();
  await gm.mouse.up();
  await hex(gm, '11,2').locator('.road').waitFor({ state: 'attached' });
  for (const [brush, keys] of Object.entries({
    Woods: ['5,2', '5,1', '4,3'],
    Lake: ['2,3', '3,4'],
    Hills: ['3,1'],
    Mountains: ['9,1'],
  })) {
    await press(gm, brush);
    for (const key of keys) await hex(gm, key).click();
  }
  await press(gm, 'Name and notes');
  await hex(gm, '11,2').click();
  await dialog(gm).getByLabel('Name', { exact: true }).fill(HOSTILE);
  await submit(gm);
  await press(gm, 'Put the party here');
  await hex(gm, '1,2').click();
  await dialog(gm).getByLabel('Rations', { exact: true }).fill('5');
  await submit(gm);

  const hers = ann.locator('dt-journey');
  await see(hers, 'Day 1: Morning');
  assert.equal(await hex(ann, '5,2').getAttribute('class'), 'hex unknown');
  await hex(ann, '2,3').click();
  await see(hers, 'cannot go on a lake');
  await hex(ann, '11,2').click();
  await ann.locator('.waypoint').waitFor();

  const shift = async (task, faces, next) => {
    await press(hers, 'Iris: Pick a task');
    await dialog(ann).getByText(task, { exact: true }).click();
    await gm.getByRole('button', { name: `Iris: ${task.replace(' and ', ' + ')}` }).waitFor();
    await press(gm, 'Play the shift');
    await throwDice(gm, faces);
    if (next) await see(hers, next);
  };
  for (const day of [1, 2, 3]) {
    await shift('March and Keep Watch', '3', `Day ${day}: Day`);
    await shift(day < 3 ? 'March' : 'Explore', '3', `Day ${day}: Evening`);
    if (day === 1) {
      await shift('Make Camp', '2 2 2');
      await answer(ann, 'Let it stand');
      await throwDice(ann, '3');
      await gm.getByRole('button', { name: 'Spring the mishap' }).waitFor();
      assert.equal(await ann.getByText(/mishap/i).count(), 0);
      for (const page of [ann, gm]) await inspect(page, 'journey');
      await shift('Sleep', '3', 'Day 2: Morning');
    } else {
      await shift('Make Camp', '6 2 2 3', `Day ${day}: Night`);
      await shift('Sleep', '3', `Day ${day + 1}: Morning`);
    }
  }
  await see(hers.locator('.hex-info'), `11, 2: ${HOSTILE}`);
  await see(hers.locator('.facts div').filter({ hasText: 'Rations' }), '2');
  assert.equal(await hex(ann, '5,2').getAttribute('class'), 'hex woods');
  await press(hers, 'Iris: Pick a task');
  await inspect(ann, 'tasks');
});

test('the GM sets someone alight, and a player drives', async (t) => {
  const { gm, ann } = await sit(t);
  await press(gm.locator('dt-gm'), 'Hazard');
  await press(dialog(gm), 'Fire');
  await dialog(gm).locator('.submit .primary').click();
  await throwDice(gm, '6 2 1');
  await tab(ann, 'Sheet');
  await see(ann.locator('dt-sheet'), 'Burning 4');
  await press(ann, 'Put out a fire');
  await dialog(ann).locator('.submit .primary').click();
  await throwDice(ann, '6 2 2');
  await gone(ann.locator('dt-sheet').getByText('Burning 4'));

  await press(gm, 'Add a vehicle or mount');
  await dialog(gm).getByRole('radio', { name: 'Car', exact: true }).check();
  await submit(gm);
  await press(ann, 'Get in or on');
  await submit(ann);
  await press(ann, 'Start engine');
  await see(gm.locator('dt-characters'), 'Steers Car');
  await press(gm.locator('dt-characters'), /^Car/);
  await see(gm.locator('dt-sheet'), 'Maneuverability');
  await inspect(gm, 'vehicle');
});
