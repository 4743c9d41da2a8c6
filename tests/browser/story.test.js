// The page tells each person what has happened: cards, grave moments, turns and the recap.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, dialog, gone, inspect, person, press, save, see, tab } from './support/browser.js';
import { serve } from '../support/server.js';

const RAY = 'Ray Kessler';
const cards = (page) => page.locator('dt-log > ol > li');

/** The Year Zero one-shot, where Ann plays Ray. He has Agility 3 and Stealth 1. */
async function motel(t) {
  const server = await serve(t);
  const gm = await server.table('year-zero', { physicalDice: true });
  await gm.call('gm.open-one-shot');
  const seat = await gm.call('seat.create', { name: 'Ann' });
  await gm.call('character.update', { character: RAY, owner: 'Ann' });

  const sit = async (token, options) => {
    const page = await person(t, PHONE, { keepsMoments: true, ...options });
    await page.goto(`${server.address}/#token=${token}`);
    await page.locator('dt-roller form').waitFor({ state: 'attached' });
    return page;
  };
  return { gm, sit, seat };
}

test('a panic takes the screen of its player, and so does a death while the page was closed', async (t) => {
  const { gm, sit, seat } = await motel(t);
  const [ann, host] = [await sit(seat.token), await sit(gm.token)];
  await see(ann.locator('.opening'), 'The night bus has stalled');
  await inspect(ann, 'opening');
  await press(ann, 'Begin');

  // The roll succeeds, but a stress die shows 1. The panic die's 6 and stress 8 make 14.
  await gm.call('gm.set', { character: RAY, values: { stress: 8 } });
  const faces = [6, 6, 6, 6, 1, ...Array(7).fill(2), 6];
  // The three who see it roll for panic too, and keep their heads.
  await gm.call('roll.check', { character: RAY, trait: 'stealth' }, { faces: [...faces, 1, 1, 1] });
  const panic = ann.getByRole('dialog', { name: 'Panic' });
  await see(panic, 'Ray Kessler now has the condition Berserk');
  await see(panic.locator('.definitions'), /attack/);
  await inspect(ann, 'moment');
  assert.equal(await host.locator('dialog').count(), 0);
  await press(panic, 'Go on');
  await gone(panic);

  const address = ann.url();
  await ann.goto(address.replace(/#.*/, 'api'));
  await gm.call('combat.set-condition', { character: RAY, condition: 'dead' });
  await ann.goto(address);
  await see(ann.getByRole('dialog', { name: 'Death' }), 'Ray Kessler dies.');
  await press(ann, 'Go on');
  await gone(ann.locator('dialog'));

  await ann.reload();
  await tab(ann, 'Log');
  await see(cards(ann), 'Ray Kessler dies.');
  assert.equal(await ann.locator('dialog, .opening').count(), 0);
});

test('a group’s test is one card with a row for each, however many answers it takes', async (t) => {
  const { gm, sit, seat } = await motel(t);
  const ann = await sit(seat.token);
  await tab(ann, 'Log');
  await cards(ann).first().waitFor();
  const before = await cards(ann).count();

  // Ray has five dice for Insight, and Marta two. Nobody pushes, so each takes the 3 stress less their successes.
  const confront = { characters: [RAY, 'Marta Voss'], horrors: [{ name: 'the cellar', stress: 3 }] };
  await gm.call('horror.confront', confront, { faces: [2, 2, 2, 2, 2, 2, 2] });
  for (const { id } of gm.all('prompt')) await gm.call('prompt.answer', { prompt: id, option: 'keep' });

  for (const reloads of [false, true]) {
    if (reloads) await ann.reload().then(() => tab(ann, 'Log'));
    const card = cards(ann).first();
    for (const name of [RAY, 'Marta Voss']) await see(card.locator('.member', { hasText: name }), 'gains 3 stress');
    await see(card, 'Insight: the cellar');
    assert.equal(await cards(ann).count(), before + 1);
    assert.doesNotMatch(await card.innerText(), /Change the roll|2, 2/);
  }

  const rays = cards(ann).first().locator('.member', { hasText: RAY });
  await rays.getByText(RAY, { exact: true }).click();
  await rays.getByText('Ray Kessler rolls Insight.').click();
  await see(rays, '(Empathy 3, Insight +2): attribute 2, 2, 2; skill 2, 2.');
  await inspect(ann, 'group-card');
});

test('secret dice are remembered, and shown on every tab', async (t) => {
  const { gm, sit, seat } = await motel(t);
  const ann = await sit(seat.token);
  await tab(ann, 'Log');
  await ann.getByLabel('Who sees my dice').selectOption('gm');

  await ann.reload();
  await see(ann, 'Secret dice. Only the GM and I.');
  await press(ann, /^Stealth/);
  await see(ann.locator('dt-waiting'), 'Stealth');
  const [{ events }] = (await gm.call('table.history')).commits;
  assert.equal(events[0].audience.everyone, false);

  await tab(ann, 'Log');
  await ann.getByLabel('Who sees my dice').selectOption('self');
  await press(ann, 'Roll openly');
  await gone(ann.locator('.secret-dice'));
  assert.equal(await ann.getByLabel('Who sees my dice').inputValue(), 'public');
});

test('a phone buzzes on its owner’s turn, although another view has failed', async (t) => {
  const { gm, sit, seat } = await motel(t);
  const ann = await sit(seat.token);
  await ann.evaluate(() => {
    Object.assign(window, { buzzes: 0, failures: 0 });
    navigator.vibrate = () => window.buzzes++;
    addEventListener('error', (event) => (window.failures++, event.preventDefault()));
    document.querySelector('dt-characters').render = () => null.missing;
  });
  await press(ann, 'Begin');

  await gm.call('combat.start', { characters: [RAY] });
  await see(ann, 'Your turn, Ray Kessler');
  await ann.waitForFunction(() => window.buzzes === 1 && window.failures > 0 && document.title.startsWith('●'));
});

test('the recap tells any evening by scene, and the copy to share has no secret', async (t) => {
  const { gm, sit } = await motel(t);
  await gm.call('combat.wound', { character: 'Cultist 2', wounds: 1 });
  await gm.call('roll.formula', { formula: '1d1 # is the driver alive' }, { visibility: 'gm' });
  await gm.call('character.update', { character: 'Cellar Hound', hidden: false });
  await gm.call('combat.start', { characters: [RAY, 'Cellar Hound'] });
  await gm.call('combat.wound', { character: RAY, wounds: 2 });
  await gm.call('horror.stress', { characters: [RAY], stress: 2 });
  await gm.call('combat.end');
  await gm.call('gm.close-evening');
  await gm.call('horror.stress', { characters: [RAY], stress: 1 });

  // A time zone in which it is another day than in UTC.
  const timezoneId = new Date().getUTCHours() < 11 ? 'Etc/GMT+12' : 'Etc/GMT-14';
  const page = await sit(gm.token, { timezoneId });
  await press(page, 'Menu');
  await press(page, /^The evening/);
  await see(dialog(page), 'Stress: from 2 to 3');
  await press(page, 'The evening before');
  await see(page, 'Stress: from 0 to 2');
  await inspect(page, 'recap');

  const own = await save(page, 'Download with secrets');
  assert.match(own.text, /\[Secret\] GM rolls 1d1 \(“is the driver alive”\)\. = 1/);
  const shared = await save(page, 'Download a copy to share');
  assert.match(
    shared.text,
    /Last Stop, Harrow Pass\n- Cellar Hound appears\.\n\n.*A fight begins\.\n- Health lost: Ray Kessler \(2\)\./,
  );
  assert.doesNotMatch(shared.text, /driver|Cultist|Secret/);

  const [{ time }] = (await gm.call('table.history')).commits.slice(-1);
  assert.equal(shared.name, `Lindfield-${new Date(time).toLocaleDateString('sv', { timeZone: timezoneId })}.txt`);
});
