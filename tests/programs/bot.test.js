// The manual's chat bot, run as its reader would run it.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { atEnd } from '../support/cleanup.js';
import { projectWith } from '../support/client-package.js';
import { eventually, serve } from '../support/server.js';

test('the bot plays a fight for two seats, and after a kill tells what it missed, once', async (t) => {
  const server = await serve(t);
  const gm = await server.table('year-zero');
  for (const [seat, name] of [
    ['Ann', 'Marta Voss'],
    ['Bo', 'Ray Kessler'],
  ]) {
    await gm.call('seat.create', { name: seat });
    await gm.call('character.create', {
      name,
      owner: seat,
      values: { strength: 5, agility: 5, marksmanship: 5 },
      items: [{ entry: 'pistol' }],
    });
    await gm.call('prompt.set-orders', { character: name, answers: { spend: 'ask' } });
  }
  await gm.call('character.create', { name: 'Pale Ghoul', npc: true });
  const { token } = await gm.call('token.create', { name: 'Bot', seats: ['Ann', 'Bo'] });

  const cwd = projectWith(t, 'chat-bot.js');
  assert.ok(readFileSync(`${cwd}/chat-bot.js`, 'utf8').split('\n').length < 60);
  let [bot, channel, starts] = [undefined, '', 0];
  const said = (check) => eventually(() => assert.ok(check(), channel));
  async function start() {
    bot = spawn('node', ['chat-bot.js', server.address, token, 'cursor'], { cwd, stdio: ['pipe', 'pipe', 'inherit'] });
    bot.stdout.on('data', (text) => (channel += text));
    starts++;
    await said(() => channel.match(/has joined/g)?.length === starts);
  }
  async function type(line) {
    const { version } = gm;
    bot.stdin.write(`${line}\n`);
    await said(() => gm.version > version);
  }
  atEnd(t, () => bot.kill());
  await start();
  const first = gm.version;

  bot.stdin.write('Ann: !attack ?\nGM: !undo\n');
  await said(() => /\(to Ann\) Pale Ghoul, Ray Kessler\n\(to GM\) This token does not act for/.test(channel));
  await gm.call('text.run', { line: 'start fight' });

  await said(() => readFileSync(`${cwd}/cursor`, 'utf8') === gm.cursor);
  bot.kill('SIGKILL');
  await once(bot, 'exit');
  await gm.call('text.run', { line: 'say The lights go out.' });
  await gm.call('roll.formula', { formula: '1d6 # in secret' }, { visibility: 'gm' });
  await start();

  const seatOf = (character) => gm.get('seat', gm.get('character', character).owner)?.name;
  const ghoul = gm.all('character').find(({ npc }) => npc).id;
  while (!gm.get('conditions', ghoul)?.conditions.length) {
    const seat = seatOf(gm.get('initiative').combatants.find(({ active }) => active).character);
    if (seat) await type(`${seat}: !attack ghoul with pistol`);
    while (gm.all('prompt').length > 0) await type(`${seat}: !answer`);
    await (seat ? type(`${seat}: !end turn`) : gm.call('text.run', { line: 'end turn' }));
  }
  await gm.call('text.run', { line: 'end fight' });

  const expected = [];
  for await (const { version, events } of gm.history())
    if (version > first)
      expected.unshift(...events.filter(({ audience }) => audience.everyone).map(({ text }) => text));
  const heard = () => channel.split('\n').filter((line) => line && !/^\(to |^The bot/.test(line));
  await eventually(() => assert.deepEqual(heard(), expected));
  assert.match(channel, /The lights go out[^]*attacks Pale Ghoul/);
  assert.doesNotMatch(channel, /in secret/);
});
