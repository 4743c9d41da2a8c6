// The module among Foundry's own styles, keys and windows, and in game systems that change how Foundry behaves.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dialog, press, see } from './support/browser.js';
import { chat, notices, seatedGm, statusesOf, trackerOf, type } from './support/foundry/group.js';
import { eventually } from '../support/server.js';

const ONE = 'Scene.s.Token.one.Actor.foe';

async function party(t, generation, game, system) {
  const group = await seatedGm(t, generation, game, system);
  const fright = game === 'fright' ? { will: 10 } : undefined;
  await group.table.call('character.create', { name: 'Marta Voss', vttId: 'Actor.marta', fright });
  await group.table.call('character.create', { name: 'Ray', vttId: 'Actor.ray', fright });
  await group.table.call('character.create', { name: 'It', vttId: ONE, npc: true, fright });
  await see(chat(group.gm), 'It enters');
  return group;
}

async function openSheet(page, token) {
  await page.evaluate((token) => window.standIn.select(token), token);
  await type(page, '/dt sheet');
  return page.locator('.dreadtable-window');
}

for (const system of ['upward', 'cards'])
  test(`the tracker has the table’s order in the system “${system}”, also in a hidden foe’s turn`, async (t) => {
    const { gm, table } = await party(t, 13, 'fright', system);
    await gm.evaluate(async () =>
      (await Combat.create({})).createEmbeddedDocuments('Combatant', [{ tokenId: 'marta' }]),
    );
    await table.call('character.update', { character: 'It', hidden: true });
    await table.call('combat.start', { characters: ['Ray', 'It', 'Marta Voss'] });

    for (const expected of ['[ray],marta', '[ray],marta', 'ray,[marta]']) {
      await eventually(async () => assert.equal(await trackerOf(gm), expected));
      await table.call('combat.next-turn', { turn: table.get('initiative', 'gm').turn });
    }
    assert.deepEqual(await notices(gm, 'error').allTextContents(), []);
  });

test('conditions become effects where the system overrides statuses, with their level and what they do', async (t) => {
  const { world, table } = await party(t, 14, 'phase-six', 'upward');
  await table.call('combat.set-condition', { character: 'Ray', condition: 'bleeding' });
  await eventually(() => assert.deepEqual(statusesOf(world, 'Actor.ray'), ['dreadtable-bleeding']));

  await table.call('combat.set-condition', { character: 'Ray', condition: 'bleeding', level: 2 });
  await eventually(() =>
    assert.deepEqual(
      world.db.effects.map(({ name, showIcon }) => [name, showIcon]),
      [['Bleeding 2', 2]],
    ),
  );
  assert.match(world.db.effects[0].description, /wound/);
});

test('an actor that takes no effect is named once, and stops no other', async (t) => {
  const { world, gm, table } = await party(t, 13, 'phase-six', 'cards');
  for (const character of ['Marta Voss', 'Ray', 'It'])
    await table.call('combat.set-condition', { character, condition: 'bleeding' });

  await eventually(() =>
    assert.deepEqual([statusesOf(world, 'Actor.ray'), statusesOf(world, ONE)].flat(), [
      'dreadtable-bleeding',
      'dreadtable-bleeding',
    ]),
  );
  const errors = await notices(gm, 'error').allTextContents();
  assert.equal(errors.length, 1);
  assert.match(errors[0], /Marta Voss: Her data is not valid/);
});

test('our checkboxes and buttons keep their own look, and their keys stay out of Foundry', async (t) => {
  const { gm } = await party(t, 13, 'phase-six');
  await type(gm, '/dt confront');
  const box = dialog(gm).getByRole('checkbox').first();
  const look = (it) => [
    getComputedStyle(it).appearance,
    getComputedStyle(it, '::before').content,
    getComputedStyle(it, '::after').content,
  ];
  assert.deepEqual(await box.evaluate(look), ['auto', 'none', 'none']);
  await gm.keyboard.press('Escape');

  const button = (await openSheet(gm, 'ray')).getByRole('button', { name: /^Attack/ });
  assert.doesNotMatch(await button.evaluate((it) => getComputedStyle(it).display), /flex/);
  await button.press('w');
  await gm.locator('#chat').press('a');
  assert.deepEqual(await gm.evaluate(() => window.standIn.keys), ['a']);
});

test('a detached sheet explains a condition and asks its questions in its own window', async (t) => {
  const { gm, table } = await party(t, 14, 'phase-six');
  await table.call('combat.set-condition', { character: 'Ray', condition: 'bleeding' });
  const id = await (await openSheet(gm, 'ray')).getAttribute('id');
  const [detached] = await Promise.all([gm.waitForEvent('popup'), gm.evaluate((id) => window.standIn.detach(id), id)]);

  await press(detached, /^Bleeding/);
  await see(dialog(detached), /wound/);
  assert.equal(await gm.locator('dialog').count(), 0);
  await detached.keyboard.press('Escape');

  await detached.getByRole('button', { name: /^Attack/ }).press('w');
  assert.deepEqual(await gm.evaluate(() => window.standIn.keys), []);
  await type(gm, '/dt help');
  await see(dialog(gm), '/dt sheet');
});

test('a typed attack goes to the targeted token, its card names the actor, and an undo marks it', async (t) => {
  const { world, gm, table } = await party(t, 13, 'phase-six');
  await table.call('combat.start', { characters: ['Marta Voss', 'It'] }, { faces: [5, 1] });
  await gm.evaluate(() => window.standIn.target('one'));
  await type(gm, '/dt attack as marta');
  const card = chat(gm).locator('.dt-card', { hasText: 'Marta Voss attacks It' });
  await card.waitFor();
  assert.deepEqual(world.db.messages.at(-1).speaker, {
    alias: 'Marta Voss',
    actor: 'marta',
    token: 'marta',
    scene: 's',
  });

  await type(gm, '/dt undo');
  await see(card, 'Undone');
  await type(gm, '/dt redo');
  await card.getByText('Undone').waitFor({ state: 'detached' });
});
