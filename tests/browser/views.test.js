// Every view, on a phone and at a desktop.

import { test } from 'node:test';
import { DESKTOP, PHONE, dialog, inspect, person, press, see, tab } from './support/browser.js';
import { closeDialogs } from './support/group.js';
import { serve } from '../support/server.js';

const SCENES = {
  'phase-six': { hero: 'Vera Lind', trait: 'investigation', foe: 'Drowned One 1', faces: [6, 2, 5, 1, 3, 4] },
  'year-zero': { hero: 'Ray Kessler', trait: 'marksmanship', foe: 'Cultist 1', faces: [2, 6, 3, 4, 1, 5, 3, 2] },
  fright: { hero: 'Ilse Strand', trait: 'will', foe: 'The Keeper', faces: [4, 3, 2] },
};

const turnOrder = async (gm) => (await gm.call('table.get')).snapshot.records['initiative/gm'].body;

async function stage(server, game, language) {
  const { hero, trait, foe, faces } = SCENES[game];
  const gm = await server.table(game, { physicalDice: true, language });
  await gm.call('gm.open-one-shot');
  const ann = await gm.call('seat.create', { name: 'Ann' });
  await gm.call('character.update', { character: hero, owner: 'Ann' });
  if (language === 'en') await gm.call('character.update', { character: foe, hidden: false });
  if (game !== 'fright') {
    await gm.call('horror.stress', { stress: 2 });
    await gm.call('horror.stress', { characters: ['phase-six' === game ? 'Amos Pike' : 'Jun Takeda'], stress: 3 });
  }
  await gm.call('combat.wound', { character: hero, wounds: 1 });
  await gm.call('combat.start', {
    characters: gm
      .all('character')
      .filter((who) => !who.hidden)
      .map((who) => who.id),
  });
  for (let fight; !(fight = await turnOrder(gm)).combatants.some(({ name, active }) => active && name === hero);) {
    await gm.call('combat.next-turn', { turn: fight.turn });
  }
  await gm.call('roll.formula', { formula: '4d6kh3+1d8 # the cellar stairs' }, { faces: [3, 1, 5, 6, 7] });
  await gm.call('roll.check', { character: hero, trait }, { faces });
  return { gm, ann };
}

async function look(page, name, ...presses) {
  for (const label of presses) await press((await page.locator('dialog').count()) ? dialog(page) : page, label);
  await page.waitForFunction(() => document.querySelector('dialog') && !document.querySelector('[aria-busy]'));
  await inspect(page, name);
  await closeDialogs(page);
}

for (const viewport of [PHONE, DESKTOP]) {
  for (const game of Object.keys(SCENES)) {
    test(`the views of ${game} at ${viewport.width} pixels`, async (t) => {
      const server = await serve(t);
      const tokens = await stage(server, game, 'en');
      const [gm, ann] = [await person(t, viewport), await person(t, viewport)];
      await ann.goto(`${server.address}/#token=${tokens.ann.token}`);
      await gm.goto(`${server.address}/#token=${tokens.gm.token}`);
      await see(ann.locator('dt-sheet'), /\d%/);
      await inspect(ann, `${game}-player`);
      await inspect(gm, `${game}-gm`);
      if (game !== 'fright') await look(ann, `${game}-attack`, 'Attack');
      await look(ann, `${game}-modifiers`, 'Roll with modifiers');
      await tab(ann, 'Table');
      await look(ann, `${game}-creation`, 'New character');
      await look(gm, `${game}-confront`, 'Confront');
      await look(gm, `${game}-recap`, 'Menu', /^The evening/);
      await look(gm, `${game}-settings`, 'Menu', 'Settings');
      await tab(gm, 'Log');
      if (viewport === PHONE) await inspect(gm, `${game}-log`);
    });
  }

  test(`the views that all games share at ${viewport.width} pixels`, async (t) => {
    const server = await serve(t);
    const tokens = await stage(server, 'year-zero', 'en');
    const gm = await person(t, viewport);
    await gm.goto(`${server.address}/#token=${tokens.gm.token}`);
    await look(gm, 'menu', 'Menu');
    await look(gm, 'seats', 'Menu', 'Seats');
    await look(gm, 'link', 'Menu', 'Seats', 'Make a link');
    await look(gm, 'palette', 'Menu', 'All actions');
    await look(gm, 'foes', 'Add foes');
    await look(gm, 'map', 'Set map');
    await look(gm, 'time', 'Pass time');
    await tab(gm, 'Sheet');
    await look(gm, 'values', 'Edit values');
    await tab(gm, 'Log');
    await gm.getByLabel('My own dice').check();
    await tab(gm, 'Sheet');
    await press(gm, /^Force/);
    await see(gm, 'Roll your dice');
    await inspect(gm, 'faces');
    await closeDialogs(gm);
    await press(gm, 'Pause');
    await see(gm, 'Someone has asked');
    await inspect(gm, 'pause');
    await gm.goto(server.address);
    await see(gm, 'Lindfield');
    await inspect(gm, 'start');
    await gm.goto(`${server.address}/#token=wrong`);
    await see(gm, 'This link opens no seat');
    await inspect(gm, 'refused');
  });

  test(`a German table at ${viewport.width} pixels`, async (t) => {
    const server = await serve(t);
    const tokens = await stage(server, 'phase-six', 'de');
    const ann = await person(t, viewport);
    await ann.goto(`${server.address}/#token=${tokens.ann.token}`);
    await see(ann.locator('dt-sheet'), /\d\s%/);
    await ann.locator('html[lang=de]').waitFor();
    await inspect(ann, 'german');
    await look(ann, 'german-attack', 'Angreifen');
  });
}
