// The limits that forms state, which are options in the .proto files, are the ones that the rules hold commands to.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { serve } from '../support/server.js';
import { Prober, stage } from './support/probing.js';
import { schemaOf } from './support/site.js';

/** These follow from the weapon or the spell, so no form can state them in advance. */
const DEPENDING_ON_THE_TABLE = ['CastSpell.wounds', 'YearZeroAttack.ammoDice'];

const HOOK_ORIGIN = 'http://127.0.0.1:9';

function statedLimit({ range, rangeByGame, maxLength }, game) {
  return rangeByGame?.[game] ?? range ?? (maxLength && { maxLength });
}

async function checkRequiredFields(prober) {
  for (const verb of prober.verbs) {
    const message = prober.schema.frames[verb].takes;
    const required = prober.fieldsOf(message).filter((it) => it.required);
    const sample = prober.sampleOf(message);
    const usual = required.length > 0 && (await prober.refusalOf(verb, sample));

    for (const { name } of required) {
      const refusal = await prober.refusalOf(verb, { ...sample, [name]: undefined });
      assert.ok(refusal && refusal.message !== usual?.message, `${prober.game} takes ${verb} without ${name}`);
    }
  }
}

/** The limits of the requests that are no commands, by `Message.field`. */
async function limitsOfOtherRequests(server) {
  const table = await stage(server, 'fright');
  const valuesOf = (type, data) => table.call(type, data).then(assert.fail, ({ metadata }) => metadata);
  const name = 'x'.repeat(4321);

  const runs = await valuesOf('table.simulate', { runs: 2e9 });
  const lengthOf = async (type, data) => ({ maxLength: Number((await valuesOf(type, data)).limit) });
  // Both hooks are refused for a length, so nothing is sent there.
  const url = `${HOOK_ORIGIN}/hook`;
  return {
    'CompleteLine.line': await lengthOf('text.complete', { line: name }),
    'CreateTokenRequest.name': await lengthOf('token.create', { name, readOnly: true }),
    'CreateWebhookRequest.name': await lengthOf('webhook.create', { name, url }),
    'CreateWebhookRequest.url': await lengthOf('webhook.create', { name: 'Log', url: url + name }),
    'CreateSeatRequest.name': await lengthOf('seat.create', { name }),
    'CreateTableRequest.name': await lengthOf('table.create', { name, game: 'fright' }),
    'ExportAdventure.name': await lengthOf('adventure.export', { name }),
    'ExportAdventure.opening': await lengthOf('adventure.export', { opening: name }),
    'RenameTableRequest.name': await lengthOf('table.rename', { name }),
    'Simulation.runs': { min: Number(runs.min), max: Number(runs.max) },
  };
}

test('the schema states each range, length and required field as the rules have it', async (t) => {
  const server = await serve(t, '--webhook-hosts', HOOK_ORIGIN);
  const schema = await schemaOf(server);
  const fields = new Map(
    Object.entries(schema.messages).flatMap(([message, all]) => all.map((it) => [`${message}.${it.name}`, it])),
  );
  const unconfirmed = new Set([...fields.keys()].filter((id) => statedLimit(fields.get(id))));

  const wrong = new Set();
  const compare = (id, stated, limit) =>
    isDeepStrictEqual(stated, limit) || wrong.add(`${id}: ${JSON.stringify(limit)}`);

  const checkGame = async ({ short: game }) => {
    const table = await stage(server, game);
    const prober = new Prober(table, game, schema, await table.call('game.get'));

    for (const [id, limit] of Object.entries(await prober.findLimits())) {
      if (!DEPENDING_ON_THE_TABLE.includes(id)) compare(id, statedLimit(fields.get(id), game), limit);
      unconfirmed.delete(id);
    }
    await checkRequiredFields(prober);
  };
  await Promise.all(schema.enums.Game.map(checkGame));

  for (const [id, limit] of Object.entries(await limitsOfOtherRequests(server))) {
    compare(id, statedLimit(fields.get(id)), limit);
    unconfirmed.delete(id);
  }
  assert.deepEqual({ wrong: [...wrong], unconfirmed: [...unconfirmed] }, { wrong: [], unconfirmed: [] });
});
