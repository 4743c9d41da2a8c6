// The OpenAPI and AsyncAPI documents, held to their formats' validators and to what the server really sends.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { Parser } from '@asyncapi/parser';
import { Validator } from '@seriousme/openapi-schema-validator';
import Ajv from 'ajv/dist/2020.js';
import { generateApi } from 'swagger-typescript-api';
import { folder, post } from '../support/processes.js';
import { repository, serve } from '../support/server.js';

const get = async ({ address }, name) => (await fetch(`${address}/api/${name}.json`)).json();
const sourcesIn = (path, extension) =>
  readdirSync(`${repository}/${path}`, { recursive: true })
    .filter((name) => name.endsWith(extension))
    .map((name) => readFileSync(`${repository}/${path}/${name}`, 'utf8'))
    .join('\n');

test('both documents are valid, and have every frame', async (t) => {
  const server = await serve(t);
  const [openapi, asyncapi, { frames }] = await Promise.all(
    ['openapi', 'asyncapi', 'schema'].map((name) => get(server, name)),
  );
  assert.deepEqual(await new Validator().validate(structuredClone(openapi)), { valid: true });
  const diagnostics = await new Parser().validate(JSON.stringify(asyncapi));
  assert.deepEqual(
    diagnostics.filter(({ severity }) => severity < 2).map(({ message, path }) => `${path}: ${message}`),
    [],
  );

  const onSockets = Object.values(asyncapi.channels.table.messages).map(({ name }) => name);
  assert.deepEqual(
    Object.keys(frames).filter((type) => !onSockets.includes(type)),
    [],
  );
  assert.deepEqual(
    Object.keys(frames).filter((type) => !openapi.paths[`/api/${type}`]),
    ['auth', 'cancel'],
  );
  assert.equal(
    new URL(openapi.servers[0].url, 'https://host.test/sub/api/openapi.json').href,
    'https://host.test/sub/',
  );
});

test('every kind of event and every reason in the source is listed, in both documents and on the page', async (t) => {
  const server = await serve(t);
  const source = ['proto/src', 'bridge/src', 'services'].map((path) => sourcesIn(path, '.rs')).join('\n');
  const reasons = new Set(source.match(/(?<=refus(?:e|al|e_unless_forced)!\([^"]{0,80}")[A-Z][A-Z_]+\b/g));
  // A debug build tells no event whose kind is not in this file.
  const kinds = readFileSync(`${repository}/proto/event-kinds.txt`, 'utf8').trim().split('\n');
  assert.deepEqual(
    kinds.filter((kind) => !source.includes(`"${kind}"`)),
    [],
  );
  assert.deepEqual(
    source.match(/(?<=Report::\w+\(\s*")[\w-]+/g).filter((kind) => !kinds.includes(kind)),
    [],
  );

  const page = await (await fetch(`${server.address}/api`)).text();
  assert.deepEqual(
    [...kinds, ...reasons].filter((term) => !page.includes(`<tr id="${term}">`)),
    [],
  );
  assert.match(page, /<code>mounted<\/code><td[^>]*>\{who\} mounts \{other\}\./);
  for (const name of ['openapi', 'asyncapi']) {
    const { EventKind, RefusalReason } = (await get(server, name)).components.schemas;
    assert.deepEqual([EventKind.anyOf[0].enum, RefusalReason.anyOf[0].enum], [kinds, [...reasons].sort()]);
  }
});

test('real results fit their schemas, with no field that those lack', async (t) => {
  const server = await serve(t);
  const { paths, components } = await get(server, 'openapi');
  const records = JSON.stringify(components.schemas.RecordBody);
  for (const [name, schema] of Object.entries(components.schemas)) {
    if (!schema.properties || name === 'ErrorFrame') continue;
    schema.additionalProperties = false;
    if (records.includes(`/${name}"`)) schema.properties['@type'] = {};
  }
  const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema({ paths, components }, 'api');

  for (const game of ['phase-six', 'year-zero', 'fright']) {
    const { token } = await server.table(game);
    for (const type of [
      'gm.open-one-shot',
      'combat.start',
      'table.get',
      'table.history',
      'game.get',
      'pack.list',
      'roll.spend',
    ]) {
      const result = await post(server.address, token, type);
      const schema = `api#/paths/~1api~1${type}/post/responses/${result.error ? 'default' : 200}/content/application~1json/schema`;
      assert.ok(ajv.validate(schema, result), `${game} ${type}: ${ajv.errorsText()}`);
    }
  }
});

test('a client that is generated from the OpenAPI document plays a scene', async (t) => {
  const [server, output] = [await serve(t), folder(t)];
  await generateApi({
    spec: await get(server, 'openapi'),
    output,
    fileName: 'client.ts',
    generateUnionEnums: true,
    silent: true,
  });
  cpSync(`${import.meta.dirname}/generated-scene.ts`, `${output}/scene.ts`);
  writeFileSync(`${output}/package.json`, '{"type":"module"}');
  execFileSync(
    `${repository}/node_modules/.bin/tsc`,
    ['--strict', '--module', 'nodenext', '--target', 'es2022', 'scene.ts'],
    { cwd: output, stdio: 'inherit' },
  );

  const { play } = await import(`${output}/scene.js`);
  assert.deepEqual(await play(server.address), [
    'character-arrived',
    'check-rolled',
    'fight-started',
    'round-began',
    'fight-ended',
    'GM_ONLY',
  ]);
});
