// A GM prepares an adventure on the page, saves it, and runs it at a second table.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE, dialog, gone, inspect, person, press, save, see, submit, tab } from './support/browser.js';
import { eventually, serve } from '../support/server.js';

const PLACE = 'GPS 51.5N';
const story = (page) => page.locator('dt-story');

/** A large JPEG with a comment, where a camera would note the place. */
async function photograph(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 3000, height: 1500 });
    Object.assign(canvas.getContext('2d'), { fillStyle: 'teal' }).fillRect(0, 0, 3000, 1500);
    return canvas.toDataURL('image/jpeg');
  });
  const jpeg = Buffer.from(address.split(',')[1], 'base64');
  const comment = Buffer.concat([Buffer.from([0xff, 0xfe, 0, PLACE.length + 2]), Buffer.from(PLACE)]);
  return {
    name: 'map.jpg',
    mimeType: 'image/jpeg',
    buffer: Buffer.concat([jpeg.subarray(0, 2), comment, jpeg.subarray(2)]),
  };
}

async function writeHandout(gm) {
  await press(story(gm), 'New note');
  await dialog(gm).getByLabel('Title').fill('The chart');
  await dialog(gm).getByLabel('Text').fill('Follow the **stakes**. <img src=x onerror=alert(1)>');

  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  for (const mimeType of ['image/svg+xml', 'image/png']) {
    const name = mimeType === 'image/png' ? 'drawing.png' : 'drawing.svg';
    await dialog(gm).getByLabel('Picture').setInputFiles({ name, mimeType, buffer: svg });
    await press(dialog(gm), 'Save');
    await see(gm, `${name} is no PNG, JPEG or WebP picture.`);
  }
  await dialog(gm)
    .getByLabel('Picture')
    .setInputFiles(await photograph(gm));
  await submit(gm);
}

async function makeClock(gm) {
  await press(story(gm), 'New clock');
  await dialog(gm).getByLabel(/^Name/).fill('The tide');
  await dialog(gm).getByLabel('Steps').fill('2');
  await dialog(gm).getByLabel('The players see it').check();
  await dialog(gm).getByLabel('Sets off an effect').check();
  await dialog(gm).getByLabel('Add what happens').selectOption('Stress');
  await dialog(gm)
    .getByLabel(/^Stress/)
    .fill('2');
  await submit(gm);
}

async function makeMonster(gm) {
  await press(dialog(gm), 'New foe');
  const form = dialog(gm);
  await form.getByLabel(/^Name/).first().fill('Marsh Hound');
  await form.getByLabel('Health').fill('9');
  await form.getByLabel(/^Name/).last().fill('Jaws');
  await inspect(gm, 'workshop-foe');

  await press(form, 'Add: Rules');
  await form.getByLabel('Add to the rule').selectOption('takes');
  await form.locator('[data-field=takes] input').fill('50');
  await form.getByLabel('Add to the rule').selectOption('unless');
  await form.getByLabel('A word, such as silver').fill('silver');
  await see(form.locator('.in-words'), /silver/);

  await press(form, 'Save');
  await see(form.locator('[data-field=attacks] .refusal'), 'an attack needs its dice');
  await form.locator('[data-field=dice] input').fill('4');
  await press(form, 'Simulate');
  await see(form, 'One of them against the party');
  await inspect(gm, 'workshop-rule');
  await submit(gm);
}

async function makeScene(gm, name, text, more) {
  await press(dialog(gm), 'New scene');
  await dialog(gm).getByLabel(/^Name/).fill(name);
  await dialog(gm).getByLabel('Text to read out').fill(text);
  await dialog(gm).getByLabel('Your secret notes').fill('The ferryman lies.');
  await more(dialog(gm));
  await inspect(gm, 'workshop-scene');
  await submit(gm);
}

async function prepare(t, server) {
  const table = await server.table('phase-six');
  for (const name of ['Hagen', 'Jamie']) await table.call('character.create', { name });
  const gm = await person(t, DESKTOP);
  await gm.goto(`${server.address}/#token=${table.token}`);
  await press(gm, 'Story');
  await writeHandout(gm);
  await makeClock(gm);

  await press(story(gm), 'Workshop');
  await makeMonster(gm);
  await makeScene(gm, 'The causeway', 'The sea is *far* out.', async (form) => {
    for (const [field, name] of [
      ['Handouts', 'The chart'],
      ['Clocks', 'The tide'],
    ]) {
      await form.getByLabel('Add more').selectOption(field);
      await form.getByLabel(name).check();
    }
  });
  await makeScene(gm, 'The island', 'Something howls.', async (form) => {
    await press(form, 'Add: Foes');
    await form.locator('[data-field=entry] input').fill('Marsh Hound');
  });
  await inspect(gm, 'workshop');
  await press(dialog(gm), 'Close');

  await press(story(gm), 'Save as an adventure');
  await dialog(gm).getByLabel(/^Name/).fill('Low Water');
  return { gm, file: await save(gm, 'Download') };
}

test('a GM prepares an adventure, saves it, and runs it for two players at a new table', async (t) => {
  const server = await serve(t);
  const { gm, file } = await prepare(t, server);
  assert.equal(file.name, 'low-water.toml');

  await gm.goto(server.address);
  await gm.getByLabel('An adventure from a file').check();
  const choose = (buffer) =>
    gm.getByLabel('The adventure’s file').setInputFiles({ name: 'a.toml', mimeType: '', buffer });
  await choose(Buffer.from('1,Rain\n2,Fog\n3,Hail\n'));
  await press(gm, 'Open the table');
  await see(gm, 'This is a result table as CSV');
  await choose(Buffer.from(file.text));
  await press(gm, 'Open the table');
  await see(story(gm), 'The ferryman lies.');

  const host = await server.connect(await gm.evaluate(() => JSON.parse(localStorage['dreadtable.seats'])[0].token));
  const sit = async (name, character) => {
    const { token } = await host.call('seat.create', { name });
    await host.call('character.update', { character, owner: name });
    const page = await person(t, PHONE);
    const heard = [];
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => heard.push(payload)));
    await page.goto(`${server.address}/#token=${token}`);
    await see(page.locator('.opening'), 'The sea is far out.');
    await press(page.locator('.opening'), 'Go on');
    return Object.assign(page, { heard });
  };
  const [ann, bo] = [await sit('Ann', 'Hagen'), await sit('Bo', 'Jamie')];

  await press(story(gm), 'Show Ann: The chart');
  const handout = ann.getByRole('dialog', { name: 'The chart' });
  await see(handout, '<img src=x onerror=alert(1)>');
  assert.equal(await handout.locator('.formatted strong').textContent(), 'stakes');
  await eventually(async () => assert.equal(await handout.locator('img').evaluate((it) => it.naturalWidth), 2000));
  assert.ok(!(await (await host.picture(host.all('note')[0].picture)).text()).includes(PLACE));
  await inspect(ann, 'handout');
  await press(handout, 'Close');

  await gm.getByLabel('Who hears it').selectOption({ label: 'Whisper to Ann (Hagen)' });
  await gm.getByLabel('Talk or formula').fill('Do not trust Jamie.');
  await gm.getByLabel('Talk or formula').press('Enter');
  await see(ann, 'GM whispers to Ann: “Do not trust Jamie.”');
  await tab(bo, 'Log');
  await bo.getByLabel('Talk or formula').fill('2d6+1');
  await bo.getByLabel('Talk or formula').press('Enter');
  await see(gm.locator('dt-log'), '2d6 + 1');

  await press(story(gm), 'Start: The tide');
  await tab(bo, 'Story');
  await see(story(bo), '2 of 2 left');
  await inspect(gm, 'story-of-the-gm');
  await inspect(bo, 'story-of-a-player');
  for (const left of ['1 of 2 left', 'Run out']) {
    await press(story(gm), 'One step on: The tide');
    await see(story(bo), left);
  }
  await see(gm.locator('dt-log'), /Jamie.*2 stress/);

  await press(story(gm), 'Ask for a roll');
  await dialog(gm).getByLabel('Trait').fill('Perception');
  await dialog(gm).getByLabel('In secret').check();
  await submit(gm, 'Ask for a roll');
  for (const player of [ann, bo]) await press(player, /^Roll it/);
  const results = gm.locator('dt-log > ol > li').first();
  await see(results, /Passed: \d of 2/);
  assert.equal(await results.locator('.member').count(), 2);

  await press(story(gm), '2. The island');
  await press(story(gm), 'Open the scene');
  await see(story(bo), 'Something howls.');
  await press(story(gm), 'Bring in: Marsh Hound');
  await tab(ann, 'Table');
  await see(ann.locator('dt-characters'), 'Marsh Hound');
  await host.call('combat.wound', { character: 'Marsh Hound', wounds: 4, is: ['iron'] });
  await see(ann, /Marsh Hound.*2 wounds/);

  await gone(bo.locator('dialog'));
  assert.doesNotMatch(bo.heard.join(), /chart|stakes|trust|ferryman|silver/);
  assert.doesNotMatch(ann.heard.join(), /ferryman|silver/);
});
