// Pictures in both stores: what is taken, how much, and for how long it is kept.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG, picture, pngOf } from '../support/pictures.js';
import { folder, must, post, ready, redis, service } from '../support/processes.js';
import { binary, serve } from '../support/server.js';

const MIB = 1 << 20;

async function tableAt(address) {
  const { token, tableId } = await must(address, '', 'table.create', { name: 'T', game: 'phase-six' });
  const { token: ann } = await must(address, token, 'seat.create', { name: 'Ann' });
  const write = (seat, name, file) => post(address, seat, 'story.write-note', { name, file: file.toString('base64') });
  return { gm: token, ann, tableId, write };
}

const pictureOf = ({ data }) => Object.values(data.changed).find(({ body }) => body.picture).body.picture;

test('only PNG, JPEG and WebP are taken, by what the file holds', async (t) => {
  const { address } = await serve(t);
  const { gm, write } = await tableAt(address);
  const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');
  // The headers of pictures of one pixel.
  const jpeg = hex('ffd8 ffe0 0010 4a46494600 0101 00 0001 0001 0000 ffc0 000b 08 0001 0001 01 011100 ffd9');
  const webp = hex('52494646 1a000000 57454250 5650384c 0d000000 2f 00000010 071011118888fe0700');

  for (const [type, file] of [
    ['image/png', PNG],
    ['image/jpeg', jpeg],
    ['image/webp', webp],
  ]) {
    const answer = await write(gm, type, file);
    assert.ok(!JSON.stringify(answer).includes(file.toString('base64')), 'a commit holds no picture');
    const served = await picture(address, gm, pictureOf(answer));
    assert.deepEqual(
      [served.headers.get('content-type'), served.headers.get('x-content-type-options')],
      [type, 'nosniff'],
    );
    assert.deepEqual(Buffer.from(await served.arrayBuffer()), file);
  }

  const huge = Buffer.from(PNG);
  huge.writeUInt32BE(50_000, 16);
  huge.writeUInt32BE(50_000, 20);
  for (const [file, reason] of [
    [Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'), 'BAD_PICTURE'],
    [Buffer.from('<html>A page that is called map.png</html>'), 'BAD_PICTURE'],
    [Buffer.from('GIF89a\x01\0\x01\0\0\0\0;'), 'BAD_PICTURE'],
    [PNG.subarray(0, 14), 'BAD_PICTURE'],
    [huge, 'BAD_PICTURE'],
    [Buffer.from('name = "A pack"\n'), 'BAD_FILE'],
    [pngOf(4 * MIB + 1), 'FILE_TOO_LARGE'],
  ]) {
    assert.equal((await write(gm, 'Bad', file)).error?.reason, reason, file.subarray(0, 20).toString());
  }
});

test('a player and a table have room for only so many pictures', async (t) => {
  const { address } = await serve(t);
  const { gm, ann, write } = await tableAt(address);
  assert.ok((await write(ann, 'One', pngOf(3 * MIB))).data);
  assert.equal((await write(ann, 'Two', pngOf(3 * MIB))).error.reason, 'TOO_MANY_PICTURES');

  // Ann's 3 MiB and four of 4 make 19 of the table's 20.
  for (const name of ['A', 'B', 'C', 'D']) assert.ok((await write(gm, name, pngOf(4 * MIB))).data);
  assert.equal((await write(gm, 'E', pngOf(2 * MIB))).error.reason, 'TOO_MANY_PICTURES');
  await must(address, gm, 'story.remove-note', { note: 'A' });
  assert.ok((await write(gm, 'E', pngOf(2 * MIB))).data);
});

test('in Redis a picture outlasts an undo and an export, and goes once no undo can bring it back', async (t) => {
  const store = await redis(t);
  const server = await service(t, '--redis', store.url, '--undo-steps', '2');
  await ready(server.address);
  const { address } = server;
  const { gm, tableId, write } = await tableAt(address);
  const stored = () => Number(store.ask('HLEN', `dreadtable:{${tableId}}:blobs`));

  const id = pictureOf(await write(gm, 'Map', PNG));
  await must(address, gm, 'story.remove-note', { note: 'Map' });
  assert.equal((await picture(address, gm, id)).status, 404);
  await must(address, gm, 'gm.undo');
  assert.equal((await picture(address, gm, id)).status, 200);

  const file = `${folder(t)}/table`;
  writeFileSync(file, execFileSync(binary, ['table', 'export', tableId, '--redis', store.url]));
  const copy = await serve(t);
  await copy.kill();
  execFileSync(binary, ['table', 'import', file, '--data', copy.folder]);
  await copy.start();
  assert.deepEqual(Buffer.from(await (await picture(copy.address, gm, id)).arrayBuffer()), PNG);

  await must(address, gm, 'story.remove-note', { note: 'Map' });
  assert.equal(stored(), 1);
  for (const formula of ['1', '2', '3']) await must(address, gm, 'roll.formula', { formula });
  assert.equal(stored(), 0);
});
