// Tenants, expiry, and moving a table between stores.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { folder, must, post, redis, service } from '../support/processes.js';
import { eventually, repository, serve } from '../support/server.js';
import { tableCommand as table } from '../support/stores.js';

const TABLE = { name: 'Lindfield', game: 'phase-six' };

for (const store of ['embedded', 'Redis']) {
  test(`a tenant has only its own tables, within its quota: ${store}`, async (t) => {
    const flags = store === 'Redis' ? ['--redis', (await redis(t)).url] : ['--data', folder(t)];
    const { address } = await service(t, '--admin-key', 'sesame', ...flags);
    const reason = async (...frame) => (await post(address, ...frame)).error?.reason;
    const listed = async (key) => (await must(address, key, 'table.list')).tables.map(({ id }) => id).sort();
    const [club, shop] = [
      await must(address, 'sesame', 'tenant.create', { name: 'Club', quota: 2 }),
      await must(address, 'sesame', 'tenant.create', { name: 'Shop' }),
    ];

    const tries = await Promise.all(Array.from({ length: 6 }, () => post(address, club.key, 'table.create', TABLE)));
    assert.deepEqual(
      tries.flatMap(({ error }) => error?.reason ?? []),
      Array(4).fill('QUOTA_REACHED'),
    );
    const [first, second] = tries.flatMap(({ data }) => data ?? []);
    const shops = await must(address, '', 'table.create', { ...TABLE, adminKey: shop.key });
    assert.deepEqual(
      [await listed(club.key), await listed(shop.key)],
      [[first.tableId, second.tableId].sort(), [shops.tableId]],
    );
    assert.equal((await listed('sesame')).length, 3);

    assert.equal(await reason(shop.key, 'table.delete', { tableId: first.tableId }), 'UNKNOWN_TABLE');
    assert.equal(await reason('sesame', 'table.delete', { tableId: '~tenants' }), 'UNKNOWN_TABLE');
    await must(address, club.key, 'table.delete', { tableId: first.tableId });
    assert.equal(await reason(first.token, 'roll.formula', { formula: '1' }), 'BAD_TOKEN');
    await must(address, club.key, 'table.create', TABLE);

    await must(address, 'sesame', 'tenant.revoke', { tenantId: club.tenant.id });
    assert.equal(await reason(club.key, 'table.list'), 'BAD_ADMIN_KEY');
    await must(address, second.token, 'roll.formula', { formula: '1' });
    const { tenants } = await must(address, 'sesame', 'tenant.list');
    assert.deepEqual(tenants.map(({ name, quota, revoked }) => `${name} ${quota} ${revoked}`).sort(), [
      'Club 2 true',
      'Shop 10 false',
    ]);
  });
}

test('a server with no admin key lists and deletes for nobody, and keeps to its limit of tables', async (t) => {
  const { address } = await serve(t, '--tables', '1');
  const { tableId } = await must(address, '', 'table.create', TABLE);
  const answers = [
    await post(address, '', 'table.list'),
    await post(address, '', 'table.delete', { tableId }),
    await post(address, '', 'table.create', TABLE),
  ];
  assert.deepEqual(
    answers.map(({ error }) => error.reason),
    ['NO_ADMIN_KEY', 'NO_ADMIN_KEY', 'TOO_MANY'],
  );
});

test('an idle table expires unless someone sits at it, and deleting a table closes its sockets', async (t) => {
  const server = await serve(t, '--admin-key', 'sesame', '--expire-after', '4s');
  const attended = await server.connect((await must(server.address, 'sesame', 'table.create', TABLE)).token);
  const idle = await must(server.address, 'sesame', 'table.create', TABLE);
  await eventually(async () =>
    assert.equal((await post(server.address, idle.token, 'table.get')).error?.reason, 'BAD_TOKEN'),
  );
  await eventually(async () =>
    assert.deepEqual(
      (await must(server.address, 'sesame', 'table.list')).tables.map(({ id }) => id),
      [attended.id],
    ),
  );
  await must(server.address, 'sesame', 'table.delete', { tableId: attended.id });
  await eventually(() => assert.equal(attended.error?.reason, 'BAD_TOKEN'));
});

test('an export moves a table whole to Redis and back, and a bad file changes nothing', async (t) => {
  const [data, back, file, store] = [folder(t), folder(t), `${folder(t)}/table`, await redis(t, ['appendonly yes'])];
  const home = await service(t, '--data', data, '--history', '5');
  const { tableId, token } = await must(home.address, '', 'table.create', TABLE);
  const gm = (server, ...frame) => must(server.address, token, ...frame);
  await gm(home, 'gm.load-pack', { text: 'name = "Moths"\n[[foes]]\nname = "Moth"' });
  await gm(home, 'gm.open-one-shot');
  for (let count = 0; count < 6; count++) await gm(home, 'roll.formula', { formula: '3d6' });
  const wound = ['combat.wound', { character: 'Vera Lind', wounds: 2 }, { requestId: 'once' }];
  await gm(home, ...wound);
  const seen = async (server) => [await gm(server, 'table.get'), await gm(server, 'table.history')];
  const before = await seen(home);
  assert.match(table('list', '--data', data).stdout, /Lindfield/);
  for (const command of [['list'], ['export', tableId], ['delete', tableId]])
    assert.match(table(...command, '--data', `${data}/typo`).stderr, /no store here/);
  assert.deepEqual(
    readdirSync(data).filter((name) => name === 'typo'),
    [],
  );
  await home.stop();
  const exported = table('export', tableId, '--data', data).stdout;

  const signed = (body) => `${body}end ${createHash('sha256').update(body).digest('hex')}\n`;
  const old = readFileSync(`${repository}/tests/promises/0.1.0/fright.table`, 'utf8');
  const body = old.replace(/end \w+\n$/, '');
  const lines = exported.trimEnd().split('\n');
  const newerHead = body.replace(
    /(field aGVhZA== )(\S+)/,
    (_, name, value) => name + Buffer.from(value, 'base64').fill(9, 1, 2).toString('base64'),
  );
  for (const [text, complaint] of [
    ['', /does not begin as one/],
    [lines.slice(0, -1).join('\n'), /its end is missing/],
    [lines.filter((_, index) => index !== 2).join('\n'), /gap/],
    [exported.slice(0, 201), /cut short|checksum/],
    [exported.slice(0, 500) + (exported[500] === 'A' ? 'B' : 'A') + exported.slice(501), /checksum/],
    [exported.replace('table 2', 'table 3'), /newer server/],
    [old.slice(0, -200), /its end is missing/],
    [old.replace(/commit (.)/, 'commit /$1'), /checksum/],
    [signed(body.replace(/commit \S+\n$/, '')), /gap/],
    [signed(body.replace(/^table \w+/m, 'table other')), /its id/],
    [signed(newerHead), /damaged/],
    [exported + ' '.repeat(1 << 20), /--import-mib/],
  ]) {
    writeFileSync(file, text);
    const { status, stderr } = table('import', file, '--redis', store.url, '--import-mib', '1');
    assert.deepEqual([status, complaint.test(stderr), store.ask('dbsize')], [2, true, '0'], stderr);
  }

  // As PowerShell would have saved it.
  writeFileSync(file, `\ufeff${exported.replaceAll('\n', '\r\n')}`, 'utf16le');
  assert.equal(table('import', file, '--redis', store.url).stdout, `Imported ${tableId}.\n`);
  assert.match(table('import', file, '--redis', store.url).stderr, /here already/);
  assert.match(table('list', '--redis', store.url).stdout, new RegExp(`^${tableId}\t\\S+Z\t10\t-\tLindfield\n$`));
  writeFileSync(file, table('export', tableId, '--redis', store.url).stdout);
  assert.equal(table('import', file, '--data', back).status, 0);
  for (const flags of [
    ['--redis', store.url],
    ['--data', back],
  ]) {
    const away = await service(t, ...flags);
    assert.deepEqual(await seen(away), before);
    assert.equal((await gm(away, ...wound)).replayed, true);
    await gm(away, 'gm.undo');
    await gm(away, 'character.add-foes', { entry: 'moth' });
  }
  assert.equal(table('delete', tableId, '--redis', store.url).status, 0);
  // Only the lease of the server that runs.
  assert.match(store.ask('keys', '*'), /^(dreadtable:\{~webhooks\}:holds)?$/);
  assert.match(table('export', tableId, '--redis', store.url).stderr, /no table/);
});
