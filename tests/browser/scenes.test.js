// A scene of each game, played by a GM and two players. They roll by hand, so that the results can be foreseen.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dialog, gone, inspect, press, save, see, tab } from './support/browser.js';
import { HOSTILE, closeDialogs, gather, submit, throwDice } from './support/group.js';
import { verify } from '../support/server.js';

const waiting = (page) => page.locator('dt-waiting');
const sheet = (page) => page.locator('dt-sheet');
const log = (page) => page.locator('dt-log');
const card = (page, name) => page.locator('dt-characters li').filter({ hasText: name });

async function confront(gm, who, horror, faces) {
  await press(gm, 'Confront');
  for (const box of await dialog(gm).getByRole('checkbox').all()) await box.uncheck();
  for (const name of who) await dialog(gm).getByRole('checkbox', { name }).check();
  await press(dialog(gm), new RegExp(`^${horror}`));
  await throwDice(gm, faces);
}

async function startFight(gm, fighters, faces) {
  await press(gm, 'Start a fight');
  for (const box of await dialog(gm).getByRole('checkbox').all()) await box.uncheck();
  for (const name of fighters) await dialog(gm).getByRole('checkbox', { name }).check();
  await dialog(gm).locator('.submit .primary').click();
  await (faces ? throwDice(gm, faces) : gone(gm.locator('dialog')));
}

test('Phase Six: a stress test, a bonus die, a shot, and the evening afterwards', async (t) => {
  const { gm, ann, ben, restart } = await gather(t, 'Phase Six', 'Vera Lind', 'Tom Brandt');

  // Investigation 5 at 5+ succeeds with 1 - (2/3)^5.
  await press(ann, /^Investigation 5 87%/);
  await throwDice(ann, '12343');
  await press(waiting(ann), /^Add a bonus die 33%/);
  await throwDice(ann, '5');
  await see(log(ben), /adds a bonus die to Investigation\.\s*Success/);

  // Logic 3 and Willpower 1 are four dice; Logic 1 and Willpower 2 are three.
  await confront(gm, ['Vera Lind', HOSTILE], 'Your name, in wet ink', '1 2 3 4 1 2 3');
  await see(waiting(gm), /Waiting for (Ann.*Ben|Ben.*Ann)/);
  await see(waiting(ann).locator('.roll .sr-only'), '4, 1, 2, 3');
  await inspect(ann, 'prompt');
  await inspect(gm, 'waiting');
  await press(waiting(ann), 'Let it stand');
  await see(sheet(ann), '3/10');
  await see(waiting(ann), 'Waiting for Ben');
  await ben.reload();
  await waiting(ben).getByRole('button', { name: 'Let it stand' }).waitFor();
  await waiting(gm).getByText('answer for them').click();
  await press(waiting(gm), 'Let it stand');
  await see(card(ben, HOSTILE), '3/10');
  await press(gm.locator('dt-gm'), /^Undo: .*wet ink/);
  await see(sheet(ann), '0/10');
  await see(log(ben), 'Taken back');
  await press(gm, /^Redo: .*wet ink/);
  await see(sheet(ann), '3/10');
  await gone(log(ben).locator('[data-undone]'));
  await press(gm.locator('dt-gm'), /^Undo: .*wet ink/);
  await see(sheet(ann), '0/10');

  await ben.getByLabel('My own dice').uncheck();
  await restart(async () => {
    await ben.getByLabel('Formula').fill('1d1+41 # <b>sent in the dark</b>');
    await press(ben, 'Roll');
  });
  await see(log(gm), /<b>sent in the dark<\/b>.*42/);
  assert.equal(await log(ben).locator('li', { hasText: 'sent in the dark' }).count(), 1);

  assert.equal(await ben.getByText('Drowned One').count(), 0);
  await press(gm, 'Reveal: Drowned One 1');
  await startFight(gm, ['Vera Lind', 'Drowned One 1'], '5 5 1');
  await see(waiting(ann), 'Your turn, Vera Lind');
  await press(ann, 'Attack');
  await dialog(ann).getByRole('radio', { name: 'Drowned One 1' }).check();
  await see(dialog(ann), '91% to succeed');
  await press(dialog(ann), 'Attack');
  await throwDice(ann, '555111');
  await press(waiting(ann), 'Let it stand');
  await see(log(ben), /Drowned One 1 takes \d wounds?/);
  await press(ann, 'End turn');
  await see(waiting(ben), 'Turn: Drowned One 1');

  await press(gm, 'Menu');
  await press(gm, /^The evening/);
  await press(gm, 'Close evening');
  await press(dialog(gm), 'Close evening');
  await see(log(ben), /closes the evening/);
  await press(ben, 'Menu');
  await press(ben, /^The evening/);
  const { text: recap } = await save(ben, 'Download the recap');
  assert.match(recap, /Vera Lind\. Stress: from 0 to 0, 0 at most/);
  assert.ok(recap.includes('sent in the dark') && !recap.includes('wet ink') && !recap.includes('Lodger'));
  verify((await save(ben, 'Download the log')).path);
});

test('Year Zero: a push into panic, zones, and a fight', async (t) => {
  const { gm, ann, ben, restart } = await gather(t, 'Year Zero', 'Ray Kessler', 'Marta Voss');
  await see(sheet(ann), 'Find her suitcase');
  await press(card(ben, 'Ray Kessler'), /Ray Kessler/);
  await see(sheet(ben), 'A retired detective');
  assert.equal(await ben.getByText('suitcase').count(), 0);

  // Agility 3 and Stealth 1. The push brings a stress die, whose 1 calls for a panic roll: 2, plus 1 stress.
  await press(ann, /^Stealth/);
  await throwDice(ann, '2345');
  await press(waiting(ann), /^Push \d+%, panic 17%/);
  await throwDice(ann, '6 2 3 4 1 2');
  await see(card(gm, 'Ray Kessler'), /^1$/);
  await see(log(ben), /panic/i);
  await see(ann.locator('.log-preview'), /pushes Stealth.*Success/);
  await inspect(ann, 'log-preview');

  await confront(gm, [HOSTILE], 'The last busload', '2 3');
  await see(waiting(gm), 'Waiting for Ben');
  await restart(() => ben.getByLabel('Formula').fill('half a thought'));
  assert.equal(await ben.getByLabel('Formula').inputValue(), 'half a thought');
  await press(waiting(ben), 'Let it stand');
  await see(card(gm, HOSTILE), /^3$/);
  await press(log(gm), /^Undo: .*last busload/);
  await see(card(ben, HOSTILE), /^0$/);

  await press(gm, 'Reveal: Cultist 1');
  await press(gm, 'Place here: Corridor');
  await dialog(gm).getByRole('checkbox', { name: 'Cultist 1' }).check();
  await submit(gm);
  await see(card(ben, 'Cultist 1'), 'Corridor');
  await startFight(gm, ['Ray Kessler', 'Cultist 1'], '1 2');
  await ann.reload();
  await see(waiting(ann), 'Your turn, Ray Kessler');
  await press(ann, 'Attack');
  await dialog(ann).getByRole('radio', { name: 'Cultist 1' }).check();
  await press(dialog(ann), 'Attack');
  await press(ann, 'Let the table roll');
  await gone(ann.locator('dialog').first());
  await tab(ann, 'Log');
  await see(log(ann), /Ray Kessler.*Pistol/);
});

test('Fright checks: a failed check, the GM’s review, and a pause', async (t) => {
  const { gm, ann, ben, restart } = await gather(t, 'Fright checks', 'Ilse Strand', 'Sam Tully');

  // 160 of the 216 throws are 12 or less.
  await press(ann, /^Will 12 74%/);
  await throwDice(ann, '444');
  await see(log(ben), /Ilse Strand.*against 12/);

  // Will 10 in an isolated place is 9. 10 fails by 1, and the table's 7 makes 8.
  await confront(gm, [HOSTILE], 'The drowned assistant', '3 3 4 2 2 3');
  await see(waiting(gm), 'It fits');
  assert.equal(await waiting(ben).textContent(), '');
  await gm.reload();
  await press(waiting(gm), 'It fits');
  await card(ben, HOSTILE).locator('.condition').waitFor();
  await restart(async () => {});
  await press(gm.locator('dt-gm'), /^Undo: .*fright check/);
  await gone(card(ben, HOSTILE).locator('.condition'));

  await press(ann, 'Pause');
  await see(ben, 'Someone has asked for a pause');
  assert.equal(await ben.getByRole('button', { name: 'Go on' }).count(), 0);
  await press(gm, 'Go on');
  await gone(ann.getByText('Someone has asked for a pause'));

  await press(gm, 'Invite');
  await press(gm, 'Revoke: Ben');
  await press(dialog(gm), 'Revoke');
  await see(ben, 'This link opens no seat');
  await gone(gm.getByRole('button', { name: 'Revoke: Ben' }));
  await closeDialogs(gm);
  await press(ann, 'Menu');
  await ann.getByRole('link', { name: 'Your tables' }).click();
  await ann.getByRole('link', { name: /^Our table/ }).click();
  await see(sheet(ann), 'Ilse Strand');
  assert.ok(!ann.url().includes('token'));
});
