// Typed commands on the page, the overlay, and the GM's list of programs.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE, dialog, gone, inspect, person, press, see, submit, tab } from './support/browser.js';
import { receiver } from '../programs/receiver.js';
import { must } from '../support/processes.js';
import { eventually, serve } from '../support/server.js';

async function oneShot(t, game, ...flags) {
  const server = await serve(t, ...flags);
  const table = await server.table(game, { physicalDice: true });
  await table.call('gm.open-one-shot');
  const open = async (address, viewport = DESKTOP) => {
    const page = await person(t, viewport);
    await page.goto(address.startsWith('http') ? address : `${server.address}/${address}`);
    return page;
  };
  return { server, table, open };
}

async function openPrograms(page) {
  await press(page, 'Menu');
  await press(page, 'Stream, Discord and bots');
}

test('a player builds a command from its completions on a phone, and plays it', async (t) => {
  const { table, open } = await oneShot(t, 'year-zero');
  const { token } = await table.call('seat.create', { name: 'Ann' });
  await table.call('character.update', { character: 'Marta Voss', owner: 'Ann' });
  const ann = await open(`#token=${token}`, PHONE);
  await tab(ann, 'Log');

  const [box, completions] = [ann.getByLabel('Talk or formula'), ann.getByRole('group', { name: 'What can follow' })];
  await box.fill('/ch');
  await press(completions, 'check');
  await box.pressSequentially('ste');
  await see(completions, 'Stealth');
  await inspect(ann, 'completions');
  await press(completions, 'Stealth');
  await box.pressSequentially('+2');
  await box.press('Enter');
  await see(ann.locator('dt-log'), 'Marta Voss rolls Stealth');
  await eventually(async () => assert.equal(await box.inputValue(), ''));

  await box.fill('/attack lodger');
  await press(ann, 'Do it');
  await see(ann.getByRole('alert'), 'There is no target “lodger” here.');
});

test('the overlay shows stress, the order and each public roll, and nothing hidden', async (t) => {
  const { table, open } = await oneShot(t, 'year-zero');
  const gm = await open(`#token=${table.token}`);
  await openPrograms(gm);
  await press(dialog(gm), 'Make an overlay’s link');
  const stream = await open(await gm.getByLabel('For a stream').inputValue());
  const screen = await open(await gm.getByLabel('For a screen on the table').inputValue());
  for (const page of [stream, screen]) await see(page, 'Marta Voss');

  await table.call('gm.set', { character: 'Marta Voss', values: { stress: 3 } });
  await table.call('combat.start');
  await table.call('roll.check', { character: 'The Lodger', trait: 'stealth' });
  await table.call('roll.formula', { formula: '1d20 # hush' }, { visibility: 'gm' });
  await table.call('roll.formula', { formula: '2d6 # the lock' }, { faces: [3, 4] });
  for (const page of [screen, stream]) {
    await see(page.locator('.cards > li', { hasText: 'the lock' }), '= 7');
    await see(page.locator('.party > li', { hasText: 'Marta Voss' }).locator('[data-key=stress] b'), /^3/);
    assert.equal(await page.locator('.order li').count(), 4);
    assert.doesNotMatch(await page.locator('body').innerText(), /Lodger|Cultist|hush/);
  }
  await inspect(screen, 'overlay-screen');
  const backgrounds = () =>
    [...document.querySelectorAll('html, body, main')].map((it) => getComputedStyle(it).backgroundColor);
  assert.deepEqual(await stream.evaluate(backgrounds), Array(3).fill('rgba(0, 0, 0, 0)'));

  await table.call('gm.undo');
  await gone(screen.getByText('the lock').first());
  await table.call('token.revoke', { tokenId: 'Overlay 1' });
  await see(stream.getByRole('alert'), /link/);
});

test('the overlay takes a spectator’s link, and no other seat’s', async (t) => {
  const { table, open } = await oneShot(t, 'phase-six');
  await see(await open(`overlay#token=${table.token}`), 'This link would show secrets');

  const overlay = await open(
    `overlay#token=${(await table.call('seat.create', { name: 'Sam', role: 'spectator' })).token}`,
  );
  await see(overlay, 'Stress');
  await table.call('seat.update', { seat: 'Sam', role: 'gm' });
  await see(overlay, 'This link would show secrets');
});

test('the GM adds a Discord channel and a bot, and removes them', async (t) => {
  const hook = await receiver(t);
  const { server, table, open } = await oneShot(t, 'fright', '--webhook-hosts', hook.origin);
  await table.call('seat.create', { name: 'Ann' });
  const gm = await open(`#token=${table.token}`, PHONE);
  await openPrograms(gm);

  await press(dialog(gm), 'Add a webhook');
  await gm.getByLabel('The webhook’s address').fill('our channel');
  await press(dialog(gm), 'Add a webhook');
  await see(dialog(gm), 'Give the webhook’s whole address');
  await gm.getByLabel('The webhook’s address').fill(hook.discordUrl);
  await submit(gm, 'Add a webhook');
  await eventually(() => assert.match(hook.requests[0].body, /everything public/));

  await press(dialog(gm), 'Make a token');
  await gm.getByLabel('The program’s name').fill('Dice bot');
  await dialog(gm).getByRole('checkbox', { name: 'Ann' }).check();
  await gm.getByLabel('How long it works').selectOption('30 days');
  await press(dialog(gm), 'Make a token');
  const token = await gm.getByRole('textbox', { name: 'The program’s token' }).inputValue();
  assert.match((await must(server.address, token, 'text.run', { line: '1d6' })).events[0].text, /^Ann rolls/);
  await gm.keyboard.press('Escape');
  await see(dialog(gm), /Acts for Ann · until/);
  await inspect(gm, 'programs');

  for (const name of ['Dice bot', '127.0.0.1']) {
    await press(dialog(gm), `Remove: ${name}`);
    await submit(gm, 'Remove');
  }
  await eventually(() => assert.deepEqual([table.all('token'), table.all('webhook')], [[], []]));
});
