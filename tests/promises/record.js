// Records this version as a release: `cargo build && node tests/promises/record.js`. The folder that it writes is for good.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { folder, must, post, redis, service } from '../support/processes.js';
import { binary, repository } from '../support/server.js';
import { EVENINGS, FIRST, LINES, PACK } from './evenings.js';
import { blur, common, isProse } from './keeps.js';
import { ADMIN_KEY, fetched, follow, names, shell } from './survey.js';

const dreadtable = (...args) => execFileSync(binary, args, { encoding: 'utf8' });
const release = `${import.meta.dirname}/${dreadtable('--version').split(' ')[1].trim()}`;
const save = (name, content) => writeFileSync(`${release}/${name}`, content);
const saveLines = (name, lines) => save(name, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
const serve = (t, ...flags) => service(t, '--admin-key', ADMIN_KEY, '--burst', '1000', ...flags);
const recordsOf = async (address, token) => (await must(address, token, 'table.get')).snapshot.records;

/** Gives each die a face as it is asked for, so that a frame does the same whatever its id. */
async function send(address, token, { type, data, ...more }) {
  const frame = { type, data, requestId: randomUUID(), ...more };
  for (let tries = 0; ; tries++) {
    const { type, data, ...more } = frame;
    const result = await post(address, token, type, data, more);
    const reason = result.error?.reason;
    if (!['TOO_FEW_FACES', 'IMPOSSIBLE_FACE'].includes(reason)) return { token, frame, result };
    frame.faces = [
      ...(frame.faces ?? []).slice(0, reason === 'TOO_FEW_FACES' ? Infinity : -1),
      [5, 3, 2, 4, 5, 1][tries % 6],
    ];
  }
}

async function setUp(address, name, { game = name, settings, before }) {
  const made = { name: 'Lindfield', game, settings: { ...settings, physicalDice: true } };
  const { tableId, token } = await must(address, ADMIN_KEY, 'table.create', made);
  const tokens = { GM: token };
  for (const [seat, role] of [['Ann'], ['Bo'], ['Sam', 'spectator']])
    tokens[seat] = (await must(address, token, 'seat.create', { name: seat, role })).token;
  await must(address, token, 'roll.formula', { formula: '3d6' });
  await must(address, token, 'gm.close-evening');
  const repeat = { type: 'roll.formula', data: { formula: '3d6' }, requestId: 'before' };
  const { cursor } = await must(address, tokens.Ann, repeat.type, repeat.data, { requestId: repeat.requestId });
  for (const [seat, type, data, more] of before)
    assert.ifError((await send(address, tokens[seat], { type, data, ...more })).result.error?.message);
  const kinds = Object.keys(await recordsOf(address, token)).map((id) => id.split('/')[0]);
  assert.ok(kinds.includes('initiative') && kinds.includes('prompt'), `${name} has ${[...new Set(kinds)]}`);
  return { name, tableId, tokens, cursor, repeat };
}

/** What the seats of a table can read of it. */
async function read(address, { tokens, cursor, repeat }) {
  const frames = [
    await send(address, tokens.GM, { type: 'table.get' }),
    await send(address, tokens.GM, { type: 'table.history', data: { pageSize: 5 } }),
    await send(address, tokens.Ann, repeat),
  ];
  const { version } = frames[0].result.data.snapshot;
  const last = (await must(address, tokens.Ann, 'table.history', { pageSize: 20 })).commits[0].version;
  const streams = [
    { auth: { token: tokens.Sam }, version },
    { auth: { token: tokens.Ann, cursor }, version: last },
  ];
  for (const stream of streams) {
    const hear = () => follow(address, stream.auth, stream.version);
    stream.heard = common(await hear(), await hear());
  }

  const pictures = [];
  for (const id of Object.keys(frames[0].result.data.snapshot.records).filter((id) => id.startsWith('picture/'))) {
    const picture = id.slice('picture/'.length);
    for (const token of [tokens.GM, tokens.Sam])
      pictures.push({ token, picture, result: await fetched(address, token, picture) });
  }
  return [...frames, ...streams, ...pictures];
}

async function playOn(address, tables) {
  const frames = [];
  for (const { name, tokens } of tables) {
    const records = await recordsOf(address, tokens.GM);
    for (const [seat, type, data, more] of [...FIRST, ...EVENINGS[name].after])
      frames.push(await send(address, tokens[seat], { type, data: data?.call?.(null, records) ?? data, ...more }));
  }
  const [{ tableId }, adminKey] = [tables.at(-1), ADMIN_KEY];
  for (const [type, data] of [
    ['seat.request', { tableId }],
    ['table.create', { name: 'Next', game: 'fright' }],
    ['table.create', { name: 'Next', game: 'fright', adminKey }],
    ['tenant.create', { name: 'Guests', adminKey }],
    ['table.delete', { tableId, adminKey }],
    ['no.such-type', {}],
  ])
    frames.push(await send(address, '', { type, data }));
  return frames;
}

/** A tenant with a table, whose key must go on working. */
async function lodge(address) {
  const { key } = await must(address, ADMIN_KEY, 'tenant.create', { name: 'Lindfield Club', quota: 2 });
  await must(address, key, 'table.create', { name: 'Club night', game: 'fright' });
  return [await send(address, key, { type: 'table.list' }), await send(address, ADMIN_KEY, { type: 'tenant.list' })];
}

test(`recording ${release}`, async (t) => {
  mkdirSync(release);
  execFileSync('npx', ['buf', 'build', 'proto', '--exclude-source-info', '-o', `${release}/api.binpb`], {
    cwd: repository,
  });

  const [data, tables, stored, store] = [folder(t), [], [], await redis(t)];
  const home = await serve(t, '--data', data);
  for (const [name, evening] of Object.entries(EVENINGS)) tables.push(await setUp(home.address, name, evening));
  for (const table of tables) stored.push(...(await read(home.address, table)));
  saveLines('stored.jsonl', stored);
  saveLines('embedded-tenants.jsonl', await lodge(home.address));
  const { GM } = tables[0].tokens;
  const luta = await must(home.address, GM, 'character.export', { character: 'Luta' });
  mkdirSync(`${release}/files`);
  save('files/character.json', JSON.stringify({ ...luta, name: 'Luta II' }));
  save('files/log.jsonl', dreadtable('export', '--url', home.address, '--token', tables[2].tokens.GM));
  await home.stop('SIGTERM');
  save('tables.redb.gz', gzipSync(readFileSync(`${data}/tables.redb`)));

  for (const { name, tableId } of tables) {
    save(`${name}.table`, dreadtable('table', 'export', tableId, '--data', data));
    dreadtable('table', 'import', `${release}/${name}.table`, '--redis', store.url);
  }
  saveLines('redis-tenants.jsonl', await lodge((await serve(t, '--redis', store.url)).address));
  assert.match(store.ask('hkeys', `dreadtable:{${tables.at(-1).tableId}}:blobs`), /segment/);
  store.ask('--rdb', `${release}/dump.rdb`);

  save('files/pack.toml', PACK);
  for (const [from, to] of [
    ['tests/scenarios/phase-six/horror/dread.toml', 'scenario.toml'],
    ['docs/examples/year-zero-fight.toml', 'encounter.toml'],
    ['tests/catalogue', 'catalogue'],
  ])
    cpSync(`${repository}/${from}`, `${release}/files/${to}`, { recursive: true });

  const play = async () => {
    const copy = folder(t);
    cpSync(release, copy, { recursive: true });
    cpSync(data, copy, { recursive: true });
    const { address } = await serve(t, '--data', copy);
    const frames = await playOn(address, tables);
    const lines = LINES.map((line) => ({ line, token: GM, ...shell(line, `${copy}/files`, address, GM) }));
    return { frames, lines, names: await names(address) };
  };
  const [one, other] = [await play(), await play()];
  // Better tactics change a forecast.
  const isFigure = (key, value) => typeof value === 'number' || key === 'fightsByRounds';
  const agreed = ({ token, frame, result }, index) => {
    const shared = common(result, other.frames[index].result);
    return { token, frame, result: blur(shared, frame.type === 'table.simulate' ? isFigure : isProse) };
  };
  saveLines('frames.jsonl', one.frames.map(agreed));
  saveLines('lines.jsonl', blur(common(one.lines, other.lines), isProse));
  saveLines('names.jsonl', Object.entries(one.names));
});
