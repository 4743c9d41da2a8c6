// Spells and rites from Foundry's chat and HUD, and the choices of a chase and a journey.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dialog, gone, press, see } from './support/browser.js';
import { call, chat, hud, join, notices, seatedGm, type } from './support/foundry/group.js';
import { submit } from './support/group.js';

test('a player casts at a targeted token, and prays', async (t) => {
  const { world, gm } = await seatedGm(t, 13);
  const ann = await join(t, world, gm, 'ann');
  const values = { 'spell-casting': 30, arcana: 9, 'spell-points': 5 };
  await call(gm, 'character.create', { name: 'Luta', vttId: 'Actor.ray', owner: 'Ann', values });
  await call(gm, 'character.create', { name: 'Hagen', vttId: 'Actor.marta' });
  await type(ann, '/dt rite');
  await see(notices(ann, 'error'), 'does not play with the Pantheon');
  await type(ann, '/dt cast');
  await see(notices(ann, 'error'), 'Luta knows no spells');
  await call(gm, 'gm.configure', { phaseSix: { magic: true, pantheon: true } });
  await call(ann, 'magic.learn', { character: 'Luta', entry: 'simple-healing' });

  await ann.evaluate(() => window.standIn.target('marta'));
  await type(ann, '/dt cast simple healing');
  await see(chat(gm), 'Luta casts Simple Healing');
  // Its dice may bring a side effect, whose question would come before that of the rite.
  await call(gm, 'gm.undo');
  await hud(ann, 'ray', 'Cast');
  assert.ok(await dialog(ann).getByRole('checkbox', { name: 'Hagen' }).isChecked());
  await ann.keyboard.press('Escape');
  await gone(ann.locator('dialog'));

  await hud(ann, 'ray', 'Perform a rite');
  await press(dialog(ann), /^Lesser Request/);
  await dialog(ann).getByLabel('Text').fill('A way out');
  await submit(ann);
  await see(chat(ann), /A way out/);
  await see(gm, /How much grace/);
});

test('a maneuver and a task arrive as prompts', async (t) => {
  const { world, gm } = await seatedGm(t, 13, 'year-zero');
  const ann = await join(t, world, gm, 'ann');
  await call(gm, 'character.create', { name: 'Iris', owner: 'Ann' });
  await call(gm, 'character.create', { name: 'Ghoul', npc: true });
  await call(gm, 'chase.start', { prey: ['Iris'], pursuers: ['Ghoul'] });
  await press(ann.locator('dt-waiting'), 'Hide');
  await see(gm.locator('dt-chase'), 'Face down');
  assert.ok(!world.db.messages.some(({ content }) => content.includes('Hide')));
  await call(gm, 'chase.end');

  await call(gm, 'journey.set-map', { width: 3, height: 3 });
  await call(gm, 'journey.start', { at: { x: 2, y: 2 } });
  await call(gm, 'journey.play-shift');
  await chat(ann).getByRole('button', { name: 'Explore' }).dispatchEvent('click');
  await see(chat(gm), 'Iris explores');
});
