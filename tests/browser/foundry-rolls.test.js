// Rolls as Foundry's Roll JSON.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { totalOf } from './support/foundry/rolls.js';
import { serve } from '../support/server.js';

async function seat(t, game, settings) {
  const server = await serve(t, '--rate', '1000000');
  const { token } = await server.table(game, { physicalDice: true, ...settings });
  return { server, token, table: await server.connect(token, { rolls: 'foundry' }) };
}

/** Sends a command with faces from a seeded generator, one more each time that it asks. */
function seeded(table, seed) {
  const random = (below) => Math.floor(((seed = (Math.imul(seed, 1103515245) + 12345) >>> 0) / 2 ** 32) * below);
  const send = async (type, data) => {
    for (const faces = [1 + random(6)]; faces.length < 400;) {
      const error = await table.call(type, data, { faces, force: true }).then(
        () => undefined,
        (error) => error,
      );
      if (error?.reason === 'TOO_MANY_FACES') return table.call(type, data, { force: true });
      if (error?.reason === 'IMPOSSIBLE_FACE') faces[faces.length - 1] = random(11);
      else if (error?.reason === 'TOO_FEW_FACES') faces.push(1 + random(6));
      else return undefined;
    }
  };
  return { random, send };
}

const GAMES = [
  ['phase-six'],
  ['phase-six', { phaseSix: { edition: 'classic' } }],
  ['year-zero', { yearZero: { ammunition: 'ammo-dice' } }],
  ['fright'],
];

for (const [game, settings] of GAMES) {
  test(`the terms of seeded rolls add up: ${game} ${JSON.stringify(settings ?? {})}`, async (t) => {
    const { table } = await seat(t, game, settings);
    const [{ random, send }, kinds] = [seeded(table, 7), new Set()];
    const pick = (items) => items[random(items.length)];
    let rolls = 0;
    await table.call('gm.open-one-shot');
    const { horrors } = await table.call('game.get');
    const names = table
      .all('character')
      .filter(({ npc }) => !npc)
      .map(({ name }) => name)
      .sort();
    for (let round = 0; round < 12; round++) {
      const [character, target] = [names[round % 4], names[(round + 1) % 4]];
      await send('horror.confront', { ...pick(horrors).confront, characters: [character] });
      await send('roll.check', { character, trait: game === 'fright' ? 'will' : 'strength' });
      for (const { roll, options } of table
        .all('roll')
        .filter(({ options }) => options.length > 0)
        .slice(0, 1)) {
        await send('roll.spend', { roll: roll.id, option: options[0].key });
      }
      await send('combat.attack', {
        character,
        target,
        ...(character === 'Ray Kessler' && { yearZero: { ammoDice: 1 } }),
      });
      for (let answers = 0, prompt; answers < 20 && ([prompt] = table.all('prompt'))[0]; answers++) {
        await send('prompt.answer', {
          prompt: prompt.id,
          option: prompt.options.find(({ takesText }) => !takesText).key,
        });
      }
    }
    for await (const { events } of table.history()) {
      for (const { kind, roll, foundryRoll } of events.filter(({ roll }) => roll)) {
        assert.equal(totalOf(foundryRoll), foundryRoll.total, JSON.stringify(foundryRoll));
        assert.equal(foundryRoll.total, roll.phaseSix || roll.yearZero ? roll.successes : roll.total || roll.successes);
        const faces = foundryRoll.terms.flatMap(({ results = [] }) => results.map(({ result }) => result));
        assert.deepEqual(faces.sort(), roll.dice.flatMap((die) => die.faces).sort());
        kinds.add(kind);
        rolls++;
      }
    }
    assert.ok(rolls > 20 && kinds.size > 1, `${rolls} rolls of ${[...kinds]}`);
  });
}

test('a formula’s terms add up to its total', async (t) => {
  const { table } = await seat(t, 'fright');
  for (const [formula, faces, total, shown] of [
    ['4d6kh3', [3, 3, 5, 6], 14, '4d6'],
    ['2d6x6cs>=5 + 1', [6, 2, 5], 3, '2d6 + 1'],
    ['3d6rr1', [1, 4, 1, 1, 5, 2], 11, '3d6'],
    ['2d6!!', [6, 3, 6, 2], 17, '2d6'],
    ['3d6ms>10', [3, 4, 2], -1, '3d6 - 10'],
    ['{2d6,1d8}kh', [2, 3, 7], 7, '2d6 + 1d8'],
    ['floor(1d6/2)+1d6/2', [5, 3], 3.5, '1d6 + 1d6 - 4.5'],
    ['4df + 3dcc1', [-1, 0, 1, 1, 1, 0, 1], 3, '4df + 3dc'],
    ['d66', [4, 2], 42, '2d6[d66]'],
    ['-3', [], -3, '0 - 3'],
  ]) {
    const { foundryRoll } = (await table.call('roll.formula', { formula }, { faces })).events[0];
    assert.deepEqual([foundryRoll.total, totalOf(foundryRoll), foundryRoll.formula], [total, total, shown]);
  }
});

test('a 13 is 6, 6, 1 in wave order, and stress dice have their own colour', async (t) => {
  const { server, token, table } = await seat(t, 'phase-six');
  const { events } = await table.call('roll.check', { dice: 2 }, { faces: [6, 2, 6, 1] });
  assert.deepEqual(events[0].foundryRoll.terms[0].results, [
    { result: 6, active: true, count: 2, exploded: true, success: true },
    { result: 2, active: true, count: 0 },
    { result: 6, active: true, count: 0, exploded: true },
    { result: 1, active: true, count: 0 },
  ]);
  const plain = await server.connect(token);
  assert.equal((await plain.call('roll.check', { dice: 2 })).events[0].foundryRoll, undefined);

  const headers = { authorization: `Bearer ${(await server.table('year-zero')).token}` };
  const body = JSON.stringify({ type: 'roll.check', data: { dice: 1, yearZero: { stress: 1 } } });
  const post = async (rolls) =>
    (await fetch(`${server.address}/api?rolls=${rolls}`, { method: 'POST', headers, body })).json();
  const { terms } = (await post('foundry')).data.events[0].foundryRoll;
  assert.deepEqual([terms[0].options.appearance, terms[2].options.appearance], [undefined, { colorset: 'toxic' }]);
  assert.equal((await post('roll20')).error.reason, 'BAD_VALUE');
});
