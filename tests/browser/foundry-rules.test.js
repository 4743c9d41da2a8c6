// Opposed rolls and a foe's several turns, in the stand-in for Foundry.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { see } from './support/browser.js';
import { chat, seatedGm } from './support/foundry/group.js';
import { eventually } from '../support/server.js';

test('the card of a roll that a poison beats never reads as a success', async (t) => {
  const { gm, table } = await seatedGm(t, 13, 'year-zero');
  await table.call('character.create', { name: 'Iris', values: { strength: 3 } });
  await table.call('prompt.set-orders', { character: 'Iris', automatic: true });
  const poison = { kind: 'sleeping', toxicity: 3 };
  await table.call('combat.expose', { characters: ['Iris'], poison }, { faces: [6, 2, 2, 6, 6, 2] });

  await see(chat(gm), '1 success before the opposing roll');
  const verdicts = await chat(gm).locator('.verdict').allTextContents();
  assert.deepEqual([verdicts.includes('Success'), verdicts.at(-1)], [false, 'Failure']);
});

test('a foe with two turns is in the tracker once, and is the active one in both', async (t) => {
  const { gm, table } = await seatedGm(t, 13, 'year-zero');
  await table.call('character.create', { name: 'Ray', vttId: 'Actor.ray' });
  await table.call('character.add-foes', { foe: { name: 'It', turns: 2 } });
  await table.call('character.update', { character: 'It', vttId: 'Scene.s.Token.one.Actor.foe' });
  await table.call('combat.start');

  const tracker = () =>
    gm.evaluate(() => {
      const [{ turns, turn }] = game.combats;
      return { entries: turns.length, active: turns[turn].tokenId };
    });
  const order = [];
  for (let turns = 0; turns < 3; turns++) {
    await table.call('table.get');
    const { combatants, turn } = table.get('initiative');
    order.push(combatants.find(({ active }) => active).name === 'It' ? 'one' : 'ray');
    await eventually(async () => assert.deepEqual(await tracker(), { entries: 2, active: order.at(-1) }));
    if (turns < 2) await table.call('combat.next-turn', { turn });
  }
  assert.deepEqual(order.sort(), ['one', 'one', 'ray']);
});
