// The two promises, held against each release that has a folder here.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { folder, redis, service } from '../support/processes.js';
import { binary, repository } from '../support/server.js';
import { losses } from './keeps.js';
import { ADMIN_KEY, WIRES, fetched, follow, names, shell } from './survey.js';

const releases = readdirSync(import.meta.dirname).filter((name) => /^\d/.test(name));
const serve = (t, ...flags) => service(t, '--admin-key', ADMIN_KEY, ...flags);
const breaking = (input, baseline) =>
  spawnSync('npx', ['buf', 'breaking', input, '--against', baseline], { cwd: repository, encoding: 'utf8' });

/** Each gives the flags that open what a release has stored. */
const STORES = {
  embedded(t, release) {
    const data = folder(t);
    writeFileSync(`${data}/tables.redb`, gunzipSync(readFileSync(`${release}/tables.redb.gz`)));
    return ['--data', data];
  },
  async redis(t, release) {
    const dir = folder(t);
    cpSync(`${release}/dump.rdb`, `${dir}/dump.rdb`);
    return ['--redis', (await redis(t, [`dir ${dir}`])).url];
  },
  export(t, release) {
    const data = folder(t);
    for (const name of readdirSync(release).filter((name) => name.endsWith('.table')))
      execFileSync(binary, ['table', 'import', `${release}/${name}`, '--data', data]);
    return ['--data', data];
  },
};

/** Does again what a line of a recording did. */
function repeat(address, wire, { token, frame, auth, version, picture }) {
  if (auth) return follow(address, auth, version);
  return picture ? fetched(address, token, picture) : WIRES[wire](address, token, frame);
}

test('an answer may grow, and nothing else', () => {
  const then = { id: '<string>', dice: [{ total: 3 }, { total: 5 }] };
  assert.deepEqual(
    losses(then, { id: 'a', more: 1, dice: [{ total: 3, kept: true }, { total: 1 }, { total: 5 }] }),
    [],
  );
  assert.deepEqual(losses(then, { id: 7, dice: [{ total: 5 }, { total: 3 }] }), [
    '.id: was "<string>", is 7',
    '.dice[1]: was {"total":5}, is undefined',
  ]);
  assert.ok(releases.length > 0);
});

for (const version of releases) {
  const release = `${import.meta.dirname}/${version}`;
  const recorded = (name) => readFileSync(`${release}/${name}.jsonl`, 'utf8').trim().split('\n').map(JSON.parse);

  test(`${version}: the .proto files have only grown, and a new JSON name would be noticed`, (t) => {
    const { status, stdout, stderr } = breaking('proto', `${release}/api.binpb`);
    assert.equal(status, 0, stdout + stderr);
    const copy = folder(t);
    cpSync(`${repository}/proto`, copy, { recursive: true });
    const file = `${copy}/dreadtable/v1/table.proto`;
    writeFileSync(file, readFileSync(file, 'utf8').replace('without_gm = 3', '$& [json_name = "noGm"]'));
    assert.match(breaking(copy, `${release}/api.binpb`).stdout, /json_name/);
  });

  for (const [store, wire] of [
    ['embedded', 'websocket'],
    ['redis', 'Socket.IO'],
    ['export', 'http'],
  ]) {
    test(`${version}: its ${store} tables open whole, and its frames play them on over ${wire}`, async (t) => {
      const { address } = await serve(t, ...(await STORES[store](t, release)));
      const tenants = store === 'export' ? [] : recorded(`${store}-tenants`);
      for (const { token, frame, result } of tenants)
        assert.deepEqual(losses(result, await WIRES.http(address, token, frame)), [], frame.type);
      for (const line of [...recorded('stored'), ...recorded('frames')])
        assert.deepEqual(losses(line.heard ?? line.result, await repeat(address, wire, line), line.frame?.type), []);
    });
  }

  test(`${version}: its command lines, files, flags, routes and names still work`, async (t) => {
    const [copy, { address }] = [folder(t), await serve(t, ...STORES.embedded(t, release))];
    cpSync(release, copy, { recursive: true });
    for (const { token, frame } of recorded('frames')) await WIRES.http(address, token, frame);
    for (const { line, token, ...then } of recorded('lines'))
      assert.deepEqual(losses(then, shell(line, `${copy}/files`, address, token), line), []);
    assert.deepEqual(losses(Object.fromEntries(recorded('names')), await names(address)), []);
  });
}
