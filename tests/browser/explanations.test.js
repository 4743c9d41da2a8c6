// Whatever a character can have, and whatever a user can choose, has a name and an explanation in both languages.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { repository, serve } from '../support/server.js';
import { formTypesOf, messagesOf, schemaOf, verbsOf } from './support/site.js';

const TABLES = [
  ['phase-six', { phaseSix: { magic: true, pantheon: true } }],
  ['phase-six', { phaseSix: { edition: 'classic', horror: 'ticks' } }],
  ['year-zero', {}],
  ['fright', {}],
];
const ENTRY_KINDS = 'weapon armour item modification quirk template spell spell-template vehicle'.split(' ');

/** The enums whose labels say all that there is to say, such as "Furniture (3 dice)". Archetypes have their own form. */
const PLAIN_ENUMS =
  'Archetype Barrier EntryKind Era Language NegotiationFactor Period StealthFactor TimeOfDay TimeUnit'.split(' ');

/** The label and the explanation of all that a table offers, by a key that is the same in each language. */
async function offeredAt(table) {
  const { conditions, specialties, prompts, explanations } = await table.call('game.get');
  const choices = (group, all) => all.map(({ key, label, about }) => [`${group} ${key}`, { label, about }]);
  const found = [
    ...choices('condition', conditions),
    ...choices('specialty', specialties),
    ...prompts.flatMap(({ key, options }) => choices(`prompt ${key}`, options)),
    ...Object.entries(explanations).map(([name, about]) => [name, { label: name, about }]),
  ];

  for (const kind of ENTRY_KINDS) {
    for (let pageToken; pageToken !== '';) {
      const page = await table.call('pack.list', { kind, pageToken });
      const about = (entry) => [entry.summary, entry.about, entry.template?.text].join(' ').trim();
      found.push(...page.entries.map((it) => [`${kind} ${it.id}`, { label: it.name, about: about(it) }]));
      pageToken = page.nextPageToken;
    }
  }
  return new Map(found);
}

test('every condition, specialty, answer and pack entry of every game is explained in both languages', async (t) => {
  const server = await serve(t);
  const faults = [];
  for (const [game, settings] of TABLES) {
    const english = await offeredAt(await server.table(game, settings));
    const german = await offeredAt(await server.table(game, { ...settings, language: 'de' }));
    assert.ok(english.has('condition dead'));
    assert.deepEqual([...german.keys()].sort(), [...english.keys()].sort());

    // A sentence that is missing comes out as nothing, as its key, or in English.
    for (const [key, en] of english) {
      const de = german.get(key);
      const isNamed = [en, de].every(({ label }) => label && !key.endsWith(` ${label}`));
      const isUntranslated = en.about === de.about && en.about.endsWith('.');
      if (!isNamed || !en.about || !de.about || isUntranslated) faults.push(`${game}: ${key}`);
    }
  }
  assert.deepEqual(faults, []);
});

test('every answer that the rules have a name for has an explanation', () => {
  const narration = `${repository}/locales/en/narration`;
  const idsIn = (folder) =>
    readdirSync(`${narration}/${folder}`).flatMap(
      (file) => readFileSync(`${narration}/${folder}/${file}`, 'utf8').match(/^[a-z0-9-]+(?= =)/gm) ?? [],
    );

  for (const game of readdirSync(narration)) {
    const ids = [...idsIn('common'), ...idsIn(game)];
    const options = ids.filter((id) => id.startsWith('option-'));
    assert.ok(options.length > 0);
    assert.deepEqual([game, options.filter((id) => !ids.includes(`about-${id}`))], [game, []]);
  }
});

test('every choice in a form is explained, by the page or by the rules', async (t) => {
  const server = await serve(t);
  const schema = await schemaOf(server);
  const { en } = await messagesOf(server);

  const guides = await Promise.all(TABLES.map(async (it) => (await server.table(...it)).call('game.get')));
  const isExplained = (type, { name, short }) =>
    `hint-${type}-${short}` in en || guides.some(({ explanations }) => name in explanations);
  const unexplained = formTypesOf(schema)
    .filter((type) => type in schema.enums && !PLAIN_ENUMS.includes(type))
    .flatMap((type) => schema.enums[type].filter((value) => !isExplained(type, value)));
  assert.deepEqual(unexplained, []);
});

test('whatever the rules leave out of forms exists, and so does each verb that has a warning', async (t) => {
  const server = await serve(t);
  const schema = await schemaOf(server);
  const { en } = await messagesOf(server);
  const known = new Set([
    ...Object.entries(schema.messages).flatMap(([type, all]) => all.flatMap(({ name }) => [name, `${type}.${name}`])),
    ...Object.values(schema.enums).flatMap((values) => values.map(({ name }) => name)),
    ...verbsOf(schema).map((verb) => `warning-${verb.replace('.', '-')}`),
  ]);

  const named = Object.keys(en).filter((id) => id.startsWith('warning-'));
  for (const [game, settings] of [...TABLES, ['year-zero', { yearZero: { mode: 'flick' } }]]) {
    const { token } = await (await server.table(game, settings)).call('seat.create', { name: 'Ann' });
    named.push(...(await (await server.connect(token)).call('game.get')).unusable);
  }
  assert.ok(named.includes('Personality.agenda'));
  assert.deepEqual(
    named.filter((name) => !known.has(name)),
    [],
  );
});
