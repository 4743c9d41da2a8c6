// A GM keeps their campaign: its link, its file, a copy, a new name, and its end.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from '../support/pictures.js';
import { folder } from '../support/processes.js';
import { serve } from '../support/server.js';
import { DESKTOP, dialog, person, press, save, see, submit } from './support/browser.js';

async function savedToken(page) {
  return /#token=(\S+)/.exec((await save(page, 'Save my link')).text)[1];
}

async function openCampaignMenu(page) {
  await press(page, 'Menu');
  await press(page, 'This campaign');
}

test('a GM saves their link and their campaign, and goes on with it on another server', async (t) => {
  const [home, away] = [await serve(t), await serve(t)];
  const page = await person(t, DESKTOP);
  await page.goto(home.address);
  await press(page, 'Open the table');
  const gm = await home.connect(await savedToken(page));

  const ann = await home.connect((await gm.call('seat.create', { name: 'Ann' })).token);
  await gm.call('character.update', { character: 'Vera Lind', owner: 'Ann' });
  await gm.call('story.write-note', { name: 'The cellar', file: PNG.toString('base64') });
  await gm.call('story.say', { text: 'Behind you.', to: ['Ann'] });
  await ann.call('story.write-note', { name: 'My suspicions' });
  await ann.call('roll.formula', { formula: '1d6 # my own secret' }, { visibility: 'self' });
  await gm.call('story.call-for-roll', { characters: ['Vera Lind'], check: { trait: 'perception' } });

  await openCampaignMenu(page);
  const { text } = await save(page, 'Download the campaign');
  const file = `${folder(t)}/saved.campaign`;

  // The browser logs the answer to the damaged file as a failure.
  page.context().expectsOutage = true;
  await page.goto(away.address);
  await page.getByLabel('A campaign from a file').check();
  for (const [content, complaint] of [
    ['name = "A pack"', 'This is no campaign’s file.'],
    [text.slice(0, -100), 'The file is cut short.'],
    [text.replace(/\n(.{40})./, '\n$1AAAAA'), 'The campaign’s file is damaged.'],
  ]) {
    writeFileSync(file, content);
    await page.getByLabel('The campaign’s file').setInputFiles(file);
    await press(page, 'Open the table');
    await see(page, complaint);
  }
  writeFileSync(file, text.replaceAll('\n', '\r\n'));
  await page.getByLabel('The campaign’s file').setInputFiles(file);
  await press(page, 'Open the table');
  const newGm = await away.connect(await savedToken(page));
  await see(page.locator('dt-log'), 'Behind you.');
  assert.deepEqual(newGm.all('sheet'), gm.all('sheet'));
  assert.equal(
    (await newGm.picture(newGm.all('note').find(({ name }) => name === 'The cellar').picture)).size,
    PNG.length,
  );

  await press(page, 'Invite');
  await press(dialog(page), 'New link: Ann');
  await press(dialog(page), 'New link');
  const newAnn = await away.connect(
    /#token=(\S+)/.exec(await page.getByLabel('Link', { exact: true }).inputValue())[1],
  );
  const told = [JSON.stringify([...newAnn.records])];
  for await (const commit of newAnn.history()) told.push(JSON.stringify(commit));
  assert.match(told.join(), /Behind you/);
  assert.doesNotMatch(told.join(), /suspicions|my own secret|The cellar/);
  await newAnn.call('prompt.answer', { prompt: newAnn.all('prompt')[0].id });

  await page.reload();
  await press(page, 'Invite');
  await press(dialog(page), 'Replace my link: GM');
  await press(dialog(page), 'Replace my link');
  assert.equal((await away.connect(await savedToken(page))).seat.id, newGm.seat.id);
  assert.equal(newGm.error.reason, 'BAD_TOKEN');

  await openCampaignMenu(page);
  await press(dialog(page), 'Copy the table');
  await submit(page, 'Copy the table');
  await see(page.locator('header'), 'Our table (copy)');
  await openCampaignMenu(page);
  await press(dialog(page), 'Rename');
  await dialog(page).getByLabel('Name of the table').fill('Second try');
  await submit(page, 'Rename');
  await see(page.locator('header'), 'Second try');

  await press(dialog(page), 'Delete the table');
  await press(dialog(page), 'Delete the table');
  await see(page, 'Your tables');
  assert.deepEqual(await page.locator('.gear a').allTextContents(), ['Our table']);
});
