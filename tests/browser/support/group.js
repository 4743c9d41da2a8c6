// A GM and two players, brought together as people would be.

import { DESKTOP, PHONE, dialog, gone, person, press, see, tab } from './browser.js';
import { serve } from '../../support/server.js';

export const HOSTILE = '<img src=x onerror=alert(1)>';

export async function invite(gm, name, character) {
  await press(gm, 'Invite');
  await dialog(gm).getByLabel('Their name').fill(name);
  if (character) await dialog(gm).getByRole('radio', { name: character }).check();
  await press(dialog(gm), 'Make a link');
  const link = await gm.getByRole('textbox', { name: 'Link' }).inputValue();
  await closeDialogs(gm);
  return link;
}

export async function closeDialogs(page) {
  for (let open = await page.locator('dialog').count(); open > 0; open--) {
    await page.keyboard.press('Escape');
    await gone(page.locator('dialog').nth(open - 1));
  }
}

/** Sends the open form, and waits until it has been taken. */
export async function submit(page) {
  await dialog(page).locator('.submit .primary').click();
  await gone(page.locator('dialog').first());
}

/** Types the faces of dice that were rolled by hand. */
export async function throwDice(page, faces) {
  await page.getByLabel('Faces, in the order').fill(faces);
  await press(dialog(page), 'Enter');
  await gone(page.locator('dialog').first());
}

/** The GM sits at a desktop, Ann at a phone, and Ben at a desktop with a character whose name is an attack. */
export async function gather(t, game, anns, bens) {
  const server = await serve(t);
  const [gm, ann, ben] = [await person(t, DESKTOP), await person(t, PHONE), await person(t, DESKTOP)];
  await gm.goto(server.address);
  await gm.getByRole('radio', { name: game }).check();
  await gm.getByText('Settings', { exact: true }).click();
  await gm.getByLabel('Physical dice').check();
  await press(gm, 'Open the table');
  await ann.goto(await invite(gm, 'Ann', anns));
  await ben.goto(await invite(gm, 'Ben', bens));

  await press(gm.locator('dt-characters'), new RegExp(bens));
  await press(gm, 'Rename or hand over');
  await dialog(gm).getByLabel('Name', { exact: true }).fill(HOSTILE);
  await submit(gm);
  await see(ben.locator('dt-sheet'), HOSTILE);
  await tab(ann, 'Log');
  for (const page of [gm, ann, ben]) await page.getByLabel('My own dice').check();
  await tab(ann, 'Sheet');

  const restart = async (meanwhile) => {
    for (const page of [gm, ann, ben]) page.context().expectsOutage = true;
    await server.kill();
    await see(ann, 'Reconnecting…');
    await meanwhile();
    await server.start();
    for (const page of [gm, ann, ben]) await see(page.locator('header'), 'Connected');
  };
  return { server, gm, ann, ben, restart };
}
