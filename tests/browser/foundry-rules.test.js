// Opposed rolls and a foe's several turns, in the stand-in for Foundry.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { see } from './support/browser.js';
import { chat, seatedGm, trackerOf } from './support/foundry/group.js';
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

test('a foe with two turns is in the tracker twice, and each is active in its turn', async (t) => {
  const { gm, table } = await seatedGm(t, 13, 'year-zero');
  await table.call('character.create', { name: 'Ray', vttId: 'Actor.ray' });
  await table.call('character.add-foes', { foe: { name: 'It', turns: 2 } });
  await table.call('character.update', { character: 'It', vttId: 'Scene.s.Token.one.Actor.foe' });
  await table.call('combat.start');

  const tokens = table.get('initiative').combatants.map(({ name }) => (name === 'It' ? 'one' : 'ray'));
  assert.deepEqual(tokens.toSorted(), ['one', 'one', 'ray']);
  for (const place of [0, 1, 2]) {
    const expected = tokens.with(place, `[${tokens[place]}]`).join();
    await eventually(async () => assert.equal(await trackerOf(gm), expected));
    if (place < 2) await gm.evaluate(() => game.combats[0].nextTurn());
  }

  await gm.evaluate(() => window.standIn.remove('one'));
  await eventually(() =>
    assert.deepEqual(
      table.get('initiative').combatants.map(({ name }) => name),
      ['Ray'],
    ),
  );
});
