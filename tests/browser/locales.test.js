// The page's messages: all are there, none is left over, and a further language needs only its messages.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { formatMessage } from '../../bridge/web/lib/fluent.js';
import { repository, serve } from '../support/server.js';
import { DESKTOP, person, press, see } from './support/browser.js';
import { formTypesOf, messagesOf, schemaOf, verbsOf } from './support/site.js';

/** The languages that must have every message. Any other may fall back to English. */
const COMPLETE = ['en', 'de'];

/** Ids that are put together at run time, from the API's names. */
const COMPOSED_ID = /^(name|verb|hint|game|refusal|warning|moment|dice-visibility)-/;

const read = (path) => readFileSync(`${repository}/bridge/${path}`, 'utf8');
const scripts = readdirSync(`${repository}/bridge`, { recursive: true }).filter((path) => path.endsWith('.js'));
const source = scripts.map(read).join('');
const argumentsOf = (name) => [...source.matchAll(new RegExp(`\\b${name}\\(\\s*'([^']+)'`, 'g'))].map((it) => it[1]);

const referencesOf = (pattern, kind) =>
  new Set([...JSON.stringify(pattern).matchAll(new RegExp(`"${kind}":"([^"]+)"`, 'g'))].map((it) => it[1]));

test('English has every message that the page asks for, and no other', async (t) => {
  const { en } = await messagesOf(await serve(t));
  const used = new Set([...argumentsOf('t'), ...referencesOf(en, 'message')]);
  const bridge = read('src/locales.rs') + read('src/files.rs');

  const missing = [...used].filter((id) => !(id in en));
  const unused = Object.keys(en).filter((id) => !used.has(id) && !COMPOSED_ID.test(id) && !bridge.includes(`"${id}"`));
  assert.deepEqual({ missing, unused }, { missing: [], unused: [] });
});

test('a translation has the ids and the variables of English', async (t) => {
  const messages = await messagesOf(await serve(t));
  const translatable = (tag) => Object.keys(messages[tag]).filter((id) => !id.startsWith('-'));

  for (const tag of COMPLETE) assert.deepEqual(translatable(tag), translatable('en'), tag);
  for (const tag of Object.keys(messages)) {
    for (const id of translatable(tag)) {
      assert.ok(id in messages.en, `${tag} has ${id}, and English has not`);
      assert.deepEqual(referencesOf(messages[tag][id], 'variable'), referencesOf(messages.en[id], 'variable'), id);
    }
  }
});

test('every verb, field and choice of a form has a name, and every name has a use', async (t) => {
  const server = await serve(t);
  const { en } = await messagesOf(server);
  const schema = await schemaOf(server);
  const { messages, enums } = schema;
  const idOf = (key) => (key.includes('.') ? `verb-${key.replace('.', '-')}` : `name-${key}`);
  const namesIn = (type) => [
    ...(messages[type] ?? []).map((it) => it.name),
    ...(enums[type] ?? []).map((it) => it.short),
  ];

  const needed = [...verbsOf(schema), ...argumentsOf('nameOf'), ...formTypesOf(schema).flatMap(namesIn)].map(idOf);
  const possible = new Set([
    ...needed,
    ...Object.keys({ ...messages, ...enums })
      .flatMap(namesIn)
      .map(idOf),
    ...formTypesOf(schema).flatMap((type) => namesIn(type).map((name) => `name-${type}-${name}`)),
  ]);

  // Each language names itself.
  const unnamed = namesIn('Language').map(idOf);
  const missing = needed.filter((id) => !(id in en) && !unnamed.includes(id));
  const unused = Object.keys(en).filter((id) => /^(name|verb)-/.test(id) && !possible.has(id));
  assert.deepEqual({ missing, unused }, { missing: [], unused: [] });
});

test('every verb has a hint, and every hint is for a verb or a field of a form, in a game that exists', async (t) => {
  const server = await serve(t);
  const catalogue = await messagesOf(server);
  const schema = await schemaOf(server);

  const verbHints = verbsOf(schema).map((verb) => `hint-${verb.replace('.', '-')}`);
  const fieldHints = formTypesOf(schema).flatMap((type) =>
    (schema.messages[type] ?? [])
      .filter(({ outputOnly }) => !outputOnly)
      .flatMap(({ name }) => [`hint-${type}-${name}`, `hint-${name}`]),
  );
  const choiceHints = formTypesOf(schema).flatMap((type) =>
    (schema.enums[type] ?? []).map(({ short }) => `hint-${type}-${short}`),
  );
  const withGames = (id) => [id, ...schema.enums.Game.map(({ short }) => `${id}.${short}`)];
  const possible = new Set([...verbHints, ...fieldHints, ...choiceHints].flatMap(withGames));

  const hintsIn = (tag) => Object.keys(catalogue[tag]).filter((id) => id.startsWith('hint-'));
  const needed = new Set([...verbHints, ...hintsIn('en')]);
  for (const tag of COMPLETE) {
    const missing = [...needed].filter((id) => !(id in catalogue[tag]));
    const unused = hintsIn(tag).filter((id) => !possible.has(id));
    assert.deepEqual({ tag, missing, unused }, { tag, missing: [], unused: [] });
  }
});

test('a selector takes the exact number, or else the plural category of its own language', () => {
  const variants = { 0: 'nic', one: 'kość', few: 'kości', other: 'wiele' };
  const catalogue = {
    pl: { dice: [{ select: { variable: 'count' }, variants, default: 'other' }] },
    en: { hello: ['Hello, ', { variable: 'name' }] },
  };
  const format = (id, values) => formatMessage(catalogue, ['pl', 'en'], id, values);

  const words = [0, 1, 22, 5].map((count) => format('dice', { count }).text);
  assert.deepEqual(words, ['nic', 'kość', 'kości', 'wiele']);
  assert.deepEqual(format('hello', { name: '{$name}' }), { text: 'Hello, {$name}', isComplete: true });
  assert.equal(format('hello', {}).isComplete, false);
});

test('a further language is offered, and falls back to English', async (t) => {
  const server = await serve(t);
  const page = await person(t, DESKTOP, { locale: 'pl-PL' });
  await page.route('**/messages.js', async (route) => {
    const response = await route.fetch();
    const polish = { 'language-name': 'Polski', 'start-open-the-table': 'Otwórz stół' };
    await route.fulfill({ response, body: `${await response.text()}MESSAGES.pl = ${JSON.stringify(polish)};` });
  });

  await page.goto(server.address);
  await see(page, 'Otwórz stół');
  await see(page, 'A new table');
  await press(page, 'Deutsch');
  await see(page, 'Tisch eröffnen');
  await press(page, 'Polski');
  await page.locator('html[lang=pl]').waitFor();
});

test('the GM changes the language of a table, and its refusals follow', async (t) => {
  const server = await serve(t);
  const gm = await person(t, DESKTOP);
  await gm.goto(`${server.address}/#token=${(await server.table('fright')).token}`);

  await press(gm, 'Menu');
  await press(gm, 'Settings');
  await gm.getByLabel('Language').selectOption('Deutsch');
  await press(gm, 'Save');
  await gm.getByLabel('Formel').fill('2d6+');
  await press(gm, 'Würfeln');
  await see(gm, 'Die Formel endet zu früh.');
});
