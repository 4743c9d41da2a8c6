// Nothing that the page says is left in English.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { NAMES } from '../../bridge/web/german/names.js';
import { PAGE } from '../../bridge/web/german/page.js';
import { repository, serve } from '../support/server.js';

const files = readdirSync(`${repository}/bridge`, { recursive: true }).filter((name) => name.endsWith('.js'));
const source = files.map((name) => readFileSync(`${repository}/bridge/${name}`, 'utf8')).join('');
const used = (name) => [...source.matchAll(new RegExp(`\\b${name}\\(\\s*'([^']+)'`, 'g'))].map((match) => match[1]);

test('German has every sentence, with the same values, and no other', () => {
  assert.deepEqual(Object.keys(PAGE).sort(), [...new Set(used('t'))].sort());
  const values = (text) => text.match(/\{\w+\}/g)?.sort();
  for (const [english, german] of Object.entries(PAGE)) assert.deepEqual(values(german), values(english), english);
});

test('German names every verb, field and choice of a form', async (t) => {
  const { frames, messages, enums } = await (await fetch(`${(await serve(t)).address}/api/schema.json`)).json();
  const verbs = Object.keys(frames).filter((type) => frames[type].command);
  const [names, types] = [new Set([...verbs, ...used('nameOf')]), new Set(verbs.map((verb) => frames[verb].takes))];
  for (const type of types) {
    for (const field of messages[type] ?? []) names.add(field.name) && types.add(field.type);
    for (const { short } of enums[type] ?? []) names.add(short);
  }
  assert.deepEqual(
    [...names].filter((name) => !NAMES[name]),
    [],
  );
});
