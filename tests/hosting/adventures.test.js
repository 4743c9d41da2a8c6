// Saving a table's preparation as a file, and beginning another table from it.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from '../support/pictures.js';
import { folder } from '../support/processes.js';
import { binary, repository, serve } from '../support/server.js';

const GAMES = ['phase-six', 'year-zero', 'fright'];
const BODIES = ['foe', 'item', 'condition', 'table', 'scene'];

async function entriesOf(table, pack) {
  const entries = [];
  for (let page = { nextPageToken: '' }; entries.length === 0 || page.nextPageToken;) {
    page = await table.call('pack.list', { pageToken: page.nextPageToken });
    entries.push(...page.entries);
  }
  return entries
    .filter((it) => it.pack === pack)
    .sort((a, b) => `${a.kind} ${a.id}`.localeCompare(`${b.kind} ${b.id}`));
}

async function begunFrom(server, source, data) {
  const { text } = await source.call('adventure.export', data);
  const table = await server.table('fright');
  await table.call('story.begin', { text });
  return { table, text };
}

const names = (table, kind) =>
  table
    .all(kind)
    .map(({ name }) => name)
    .sort();

for (const game of GAMES) {
  test(`the one-shot of ${game} is a sound pack, and comes back from its export as it was before play`, async (t) => {
    const file = `${repository}/services/rules/src/games/${game.replace('-', '_')}/one_shot.toml`;
    assert.match(
      execFileSync(binary, ['pack', 'check', file]).toString(),
      /is sound: .*scenes 3, characters 4, handouts/,
    );

    const server = await serve(t);
    const first = await server.table(game);
    await first.call('gm.open-one-shot', { begin: true });
    await first.call('seat.create', { name: 'Annabel' });
    await first.call('story.show-note', { note: first.all('note')[0].id });
    await first.call('story.move-clock', { clock: first.all('countdown')[0].id });

    // Every button of every scene works.
    for (const { id, scene } of await entriesOf(first, '~own')) {
      if (!scene) continue;
      await first.call('story.open-scene', { scene: id });
      const cues = {
        'story.bring-foes': scene.foes,
        'story.call-for-roll': scene.rolls,
        'horror.confront': scene.horrors.map((it) => it.confront),
      };
      for (const [verb, all] of Object.entries(cues)) {
        for (const data of all) await first.call(verb, data).then(() => first.call('gm.undo'));
      }
    }

    for (const withCharacters of [false, true]) {
      const { table, text } = await begunFrom(server, first, { withCharacters });
      assert.ok(!text.includes('Annabel') && !text.includes(first.seat.id));
      assert.deepEqual(await entriesOf(table, '~own'), await entriesOf(first, '~own'));
      for (const kind of ['character', 'note', 'countdown']) assert.deepEqual(names(table, kind), names(first, kind));
      assert.ok(table.all('note').every(({ readers }) => !readers.everyone));
      assert.ok(table.all('countdown').every(({ waiting, passed }) => waiting && passed === 0));
    }
  });

  test(`a copy of every starter entry of ${game} survives the workshop and a file`, async (t) => {
    const server = await serve(t, '--rate', '100000');
    const first = await server.table(game);
    for (const entry of await entriesOf(first, 'starter')) {
      const field = BODIES.find((it) => entry[it]);
      // Items are many and much alike, so those with rules or an effect stand for all.
      const isPlainItem = field === 'item' && entry.item.rules.length === 0 && !entry.item.effect && entry.id > 'd';
      if (field && !isPlainItem) await first.call('gm.save-entry', { id: entry.id, draft: { [field]: entry[field] } });
    }

    const saved = await entriesOf(first, '~own');
    assert.ok(saved.length > 1);
    assert.deepEqual(await entriesOf((await begunFrom(server, first, {})).table, '~own'), saved);
  });
}

test('an adventure takes along its pictures, and the entries of other packs that it names', async (t) => {
  const server = await serve(t);
  const first = await server.table('phase-six');
  const ann = await server.connect((await first.call('seat.create', { name: 'Ann' })).token);
  await ann.call('story.write-note', { name: 'My diary' });
  await ann.call('story.show-note', { note: 'My diary' });
  await first.call('gm.load-pack', {
    text: `name = "Moor"
      foes = [{ name = "Crawler", attackTable = "stings" }, { name = "Unused" }]
      tables = [{ name = "Stings", formula = "1d6", rows = [{ from = 1, text = "It stings.", effect.conditions.host = 1 }] }]
      conditions = [{ name = "Host", hidden = true }, { name = "Unmentioned" }]`,
  });
  const scene = { name: 'The Duct', foes: [{ entry: 'moor:crawler' }] };
  await first.call('gm.save-entry', { draft: { scene }, file: PNG.toString('base64') });

  const { table, text } = await begunFrom(server, first, { name: 'Ducts' });
  assert.deepEqual(
    (await entriesOf(table, '~own')).map(({ id }) => id),
    ['host', 'crawler', 'the-duct', 'stings'],
  );
  assert.ok(!text.includes('diary'));
  assert.deepEqual(Buffer.from(await (await table.picture(table.get('scene').picture)).arrayBuffer()), PNG);
});

test('pack check gives the line of each fault of an adventure', async (t) => {
  const check = (text) => {
    const file = `${folder(t)}/adventure.toml`;
    writeFileSync(file, `name = "Ferry"\n${text}`);
    try {
      return execFileSync(binary, ['pack', 'check', file], { stdio: 'pipe' }).toString();
    } catch ({ stdout, stderr }) {
      return `${stdout}${stderr}`;
    }
  };
  assert.match(check('[[scenes]]\nname = "Quay"\nhandouts = ["ticket"]'), /4.*none called “ticket”/);
  assert.match(check('[[handouts]]\nname = "Map"\npicture = "map"'), /4.*no picture “map”/);
  assert.match(check('[[clocks]]\nname = "Tide"\nsteps = 0'), /4.*steps/);
  assert.match(check('\n[[characters]]\nname = "Ray"\nvalues.might = 3'), /3.*might/);
  assert.match(check('settings.language = "de"'), /2.*for each group to choose/);
});

test('entry.check reads each rule back, and gives every fault with its field', async (t) => {
  const table = await (await serve(t)).table('phase-six');
  const rules = [
    { takes: 50, unless: ['source:silver'] },
    { on: 'down', effect: { heals: '2d6+' } },
  ];
  const verdict = await table.call('entry.check', { draft: { foe: { name: 'Hound', health: 5000, rules } } });

  assert.match(verdict.rules[0], /50/);
  assert.equal(verdict.rules[1], '');
  assert.deepEqual(
    verdict.faults.map(({ field }) => field),
    ['health', 'rules[1].effect.heals'],
  );
});

test('the manual’s adventure begins with its scene, its handout and its clock', async (t) => {
  const [, text] = /```toml\n(.*?)```/s.exec(readFileSync(`${repository}/docs/adventures.md`, 'utf8'));
  const table = await (await serve(t)).table('phase-six');
  await table.call('story.begin', { text });

  const names = ['scene', 'note', 'countdown', 'character'].map((kind) => (table.get(kind) ?? table.all(kind)[0]).name);
  assert.deepEqual(names, ['The steps', 'A damp letter', 'The water', 'Jamie']);
});
