// People in the stand-in's world.

import { DESKTOP, dialog, gone, person, press, see } from '../browser.js';
import { serve } from '../../../support/server.js';
import { foundryWorld } from './world.js';

export const notices = (page, level = '') => page.locator(`#notices ${level && `.${level}`}`.trim());
export const chat = (page) => page.locator('#chat');

export async function type(page, text) {
  await page.getByLabel('Chat').fill(text);
  await page.getByLabel('Chat').press('Enter');
}

export async function hud(page, token, label) {
  await page.evaluate((token) => window.standIn.hud(token), token);
  await page.getByRole('button', { name: `Dreadtable: ${label}` }).dispatchEvent('click');
}

/** Through the module's API, as a macro would. */
export const call = (page, ...args) => page.evaluate((args) => game.modules.get('dreadtable').api.call(...args), args);

export const seatedIn = (page) =>
  page.waitForFunction(() => window.game?.modules.get('dreadtable').api?.table?.status === 'open');

export async function enter(page, world, user) {
  await page.goto(`${world.origin}/game?user=${user}`);
  await page.locator('body[data-ready]').waitFor({ state: 'attached' });
  return page;
}

export async function installed(t, generation) {
  const world = await foundryWorld(t, generation);
  const server = await serve(t, '--allow-origin', `${world.origin}/game`);
  await world.install(`${server.address}/foundry/module.json`);
  return { world, server };
}

/** A GM who has joined a table that a program made, by its link. */
export async function seatedGm(t, generation, game = 'phase-six', system = 'plain') {
  const { world, server } = await installed(t, generation);
  world.db.system = system;
  const table = await server.table(game, { physicalDice: true });
  const gm = await enter(await person(t, DESKTOP), world, 'gm');
  await press(gm, 'Go on');
  await gm.getByLabel('A GM’s link').fill(`${server.address}/#token=${table.token}`);
  await press(gm, 'Join it');
  await gone(gm.locator('dialog').first());
  await seatedIn(gm);
  return { world, server, table, gm };
}

export async function join(t, world, gm, user) {
  const page = await enter(await person(t, DESKTOP), world, user);
  await press(page, 'Ask to join');
  await press(dialog(gm), 'Admit');
  await see(notices(page), 'You have a seat');
  return page;
}

/** The statuses of an actor's effects. */
export const statusesOf = (world, uuid) =>
  world.db.effects.filter(({ actor }) => actor === uuid).flatMap(({ statuses }) => statuses);

/** The tokens in the tracker's order, with the active one in brackets. */
export const trackerOf = (page) =>
  page.evaluate(() => {
    const [{ turns, turn }] = game.combats;
    return turns.map(({ tokenId }, index) => (index === turn ? `[${tokenId}]` : tokenId)).join();
  });
