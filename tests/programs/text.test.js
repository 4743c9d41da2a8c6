// What the scenarios cannot show of the text language: completions, repeats, undo's list, and `dreadtable call`.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { folder } from '../support/processes.js';
import { binary, serve } from '../support/server.js';

async function group(t, settings) {
  const server = await serve(t, '--rate', '100000');
  const gm = await server.table('phase-six', { phaseSix: { magic: true }, ...settings });
  const { token } = await gm.call('seat.create', { name: 'Ann' });
  const values = { 'spell-casting': 30, arcana: 9, 'spell-points': 5, bonusDice: 2 };
  await gm.call('character.create', { name: 'Marta Voss', owner: 'Ann', values, items: [{ entry: 'revolver' }] });
  await gm.call('character.create', { name: 'Ghoul', npc: true });
  await gm.call('character.create', { name: 'Ghost', npc: true, hidden: true });
  await gm.call('magic.learn', { character: 'Marta Voss', entry: 'simple-healing' });
  return { server, gm, token, ann: await server.connect(token) };
}

const offered = async (seat, line) => (await seat.call('text.complete', { line })).completions.map((it) => it.line);

test('each part of a line is completed, with only what the seat may know and do', async (t) => {
  const { gm, ann } = await group(t);
  assert.deepEqual(await offered(ann, '/che'), ['/check ']);
  assert.deepEqual(await offered(ann, 'check cour'), ['check Courage ']);
  assert.deepEqual(await offered(ann, 'attack gho'), ['attack Ghoul ']);
  assert.deepEqual((await offered(gm, 'attack gho')).sort(), ['attack Ghost ', 'attack Ghoul ']);
  assert.deepEqual(await offered(ann, 'attack Ghoul '), ['attack Ghoul with ', 'attack Ghoul as ']);
  assert.deepEqual(await offered(ann, 'attack Ghoul with r'), [
    'attack Ghoul with Revolver ',
    'attack Ghoul with bare hands ',
  ]);
  assert.deepEqual(await offered(ann, 'check courage +1 as '), ['check courage +1 as Marta Voss ']);
  assert.deepEqual(await offered(ann, 'cast heal on v'), ['cast heal on Marta Voss ']);
  assert.deepEqual(await offered(ann, 'first aid gh'), ['first aid Ghoul ']);
  assert.deepEqual([await offered(ann, 'und'), await offered(gm, 'und')], [[], ['undo ']]);

  await ann.call('text.run', { line: 'check courage' });
  assert.match((await offered(ann, ''))[0], /bonus die/i);
});

test('completions are in the table’s language, whichever is typed', async (t) => {
  const { ann } = await group(t, { language: 'de' });
  assert.deepEqual(await offered(ann, 'chec'), ['probe ']);
  assert.deepEqual(await offered(ann, 'probe courage'), ['probe Tapferkeit ']);
  await assert.rejects(ann.call('text.run', { line: 'attack Gohul' }), {
    reason: 'UNKNOWN_NAME',
    localizedMessage: /Meintest du „Ghoul“/,
  });
});

test('a hidden character is refused as one that never was', async (t) => {
  const [{ ann }, { ann: other, gm }] = [await group(t), await group(t)];
  await gm.call('character.remove', { character: 'Ghost' });
  for (const line of [
    'attack ghost',
    'attack ghosd',
    'check courage as ghost',
    'cast heal on ghost',
    'first aid ghost',
  ]) {
    const [first, second] = await Promise.all(
      [ann, other].map((seat) => seat.call('text.run', { line }).catch((it) => it)),
    );
    assert.deepEqual([first.reason, first.message, first.metadata], ['UNKNOWN_NAME', second.message, second.metadata]);
  }
});

test('a line is one ordinary commit: it is repeated safely, and undone under its verb', async (t) => {
  const { gm, ann } = await group(t);
  await ann.call('text.run', { line: 'check courage' });
  const spend = () => ann.call('text.run', { line: 'bonus' }, { requestId: 'once' });
  const [first, again] = [await spend(), await spend()];
  assert.deepEqual(again, { ...first, replayed: true });

  const { events } = await ann.call('text.run', { line: 'cast healing on marta' });
  assert.match(events[0].text, /^Marta Voss casts Simple Healing/);
  assert.deepEqual(
    JSON.stringify(await gm.call('undo.list'))
      .match(/(?<="verb":")[\w.]+/g)
      .at(0),
    'magic.cast',
  );
});

test('no line, however odd, makes the server fail', async (t) => {
  const { gm, ann } = await group(t);
  const words =
    'attack check cast act say roll answer fight as with on - + −1 +99999999999 -1 # , ghoul marta é İ 🎲 / first aid 2d6 @ ('.split(
      ' ',
    );
  let seed = 1;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  for (let count = 0; count < 400; count++) {
    const line = Array.from(
      { length: random(7) },
      () => words[random(words.length)] + [' ', ' ', '', '\u00a0'][random(4)],
    ).join('');
    for (const type of ['text.run', 'text.complete']) {
      const answer = await [gm, ann][random(2)].call(type, { line }).catch((error) => error);
      assert.notEqual(answer.code, 'INTERNAL', `${type} ${line}`);
    }
  }
});

test('dreadtable call takes a line, key=value, a file and standard input', async (t) => {
  const { server, token } = await group(t);
  const call = (args, input) => {
    const { stdout, stderr } = spawnSync(
      binary,
      ['call', '--url', server.address, '--token', token, '--text', ...args],
      { input, encoding: 'utf8' },
    );
    return stdout + stderr;
  };
  assert.match(call(['check', 'courage', '-1']), /^Marta Voss rolls Courage/);
  assert.match(call(['{1,2}kh']), /Total: 2/);
  assert.match(call(['roll.check', 'dice=2', 'remark=007', 'phaseSix.minimum=4']), /“007”.* 2 dice at 4\+/);
  assert.match(call(['story.say', 'text=a=b', 'to=["GM"]']), /whispers.*a=b/);
  assert.match(call(['roll.check', 'dice=2', 'dice.more=1']), /dice\.more is within a field that has a value/);

  const file = `${folder(t)}/data.json`;
  writeFileSync(file, '\ufeff{"formula":"7"}\r\n');
  assert.match(call(['roll.formula', `@${file}`]), /Total: 7/);
  assert.match(call(['roll.formula', '-'], '{"formula":"8"}'), /Total: 8/);
  assert.match(call(['-', 'formula=9'], '{"type":"roll.formula"}'), /Total: 9/);
  assert.match(call(['-'], '[1]'), /The frame is no JSON object/);
  assert.match(call(['@missing.json']), /missing\.json/);
});
