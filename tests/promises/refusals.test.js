// What release 0.1.0 put into refusals that no recorded frame meets.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { must, post } from '../support/processes.js';
import { serve } from '../support/server.js';

test('a fright table names the rule that it lacks as `what`', async (t) => {
  const { address } = await serve(t);
  const { token } = await must(address, '', 'table.create', { name: 'Lindfield', game: 'fright' });

  await must(address, token, 'character.create', { name: 'Ilse', fright: { will: 10 } });
  const { error } = await post(address, token, 'roll.check', { character: 'Ilse', trait: 'stealth' });
  assert.deepEqual([error.reason, error.metadata.what], ['NOT_IN_THIS_GAME', 'trait but will']);
});
