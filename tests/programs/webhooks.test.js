// Webhooks, against receivers on loopback.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { Webhook } from 'standardwebhooks';
import { folder, must, post, redis, service } from '../support/processes.js';
import { eventually } from '../support/server.js';
import { historyOf, onBothStores, smallGroup, tableCommand } from '../support/stores.js';
import { receiver, take } from './receiver.js';

const contentsOf = (requests) => requests.map(({ body }) => JSON.parse(body).content);
const throttle = (response) => response.writeHead(429, { 'retry-after': '600' }).end('{"retry_after":1.2}');

async function hooked(t, answer, flags = ['--data', folder(t)]) {
  const hook = await receiver(t, answer);
  const server = await service(t, ...flags, '--webhook-hosts', hook.origin, '--log', 'info');
  return { hook, server, ...(await smallGroup(server.address)) };
}

test('through throttling, failures, a hang and a killed sender, all that is public arrives in order, and no secret', async (t) => {
  const [hook, store] = [await receiver(t), await redis(t)];
  const replica = () => service(t, '--redis', store.url, '--webhook-hosts', hook.origin);
  const sender = await replica();
  await eventually(() => assert.match(store.ask('keys', '*~webhooks*'), /webhooks/));
  const { gm, ann, sender: as } = await smallGroup((await replica()).address);
  const spectator = as((await gm('seat.create', { name: 'Sam', role: 'spectator' })).token);
  const { secret } = await gm('webhook.create', { url: `${hook.origin}/dice?key=hush` });
  const first = (await gm('table.get')).snapshot.version;

  const script = [
    take,
    throttle,
    take,
    (it) => it.writeHead(500).end(),
    (it) => it.destroy(),
    take,
    () => {},
    take,
    take,
    () => sender.stop(),
  ];
  hook.answer = (response) => (script.shift() ?? take)(response);
  await gm('character.create', { name: 'Hush Ghost', npc: true, hidden: true });
  for (let round = 0; round < 10; round++) {
    await ann('roll.formula', { formula: `2d6 # open ${round}` });
    await ann('roll.formula', { formula: '2d6 # hush' }, { visibility: ['gm', 'blind', 'self'][round % 3] });
    await gm('story.say', { text: 'Hush', to: ['Ann'] });
    await gm('roll.check', { character: 'Hush Ghost', trait: 'strength' });
  }

  const expected = (await historyOf(spectator)).filter(({ version, events }) => version >= first && events.length > 0);
  assert.equal(expected.length, 11);
  const received = () => hook.taken().map(({ body }) => JSON.parse(body).data);
  await eventually(
    () =>
      assert.deepEqual(
        received().map(({ events }) => events),
        expected.map(({ events }) => events),
      ),
    2,
  );
  assert.notEqual(sender.child.signalCode, null);

  for (const [index, { body, headers, id, status, time }] of hook.requests.entries()) {
    assert.doesNotMatch(body, /hush/i);
    assert.equal(new Webhook(secret).verify(body, headers).type, 'table.commit');
    const next = hook.requests[index + 1];
    if (status !== 200) assert.deepEqual([next.id, next.body], [id, body]);
    if (status === 429) assert.ok(next.time - time >= 1200);
  }
  assert.equal(new Set(hook.taken().map(({ id }) => id)).size, 11);
});

test('Discord gets plain text in messages that fit, which mention nobody', async (t) => {
  const { hook, gm, ann } = await hooked(t);
  assert.equal((await gm('webhook.create', { url: `${hook.discordUrl}?thread_id=7&wait=false` })).secret, '');
  await ann('story.say', {
    text: '@everyone <@1> **a** _b_ [c](https://d.test) `e` ||f|| ~~g~~ \\\n# h\n1. i\n> j\n- k',
  });
  await ann('story.say', { text: '*'.repeat(1100) + '🎲'.repeat(600) });
  await ann('story.say', { text: 'The end' });

  await eventually(() => assert.match(contentsOf(hook.requests).at(-1), /The end/));
  const [, marked, ...long] = contentsOf(hook.requests.slice(0, -1));
  assert.equal(
    marked,
    'Ann\\: “\\@everyone \\<\\@1\\> \\*\\*a\\*\\* \\_b\\_ \\[c\\](https\\://d.test) \\`e\\` \\|\\|f\\|\\| \\~\\~g\\~\\~ \\\\\n\\# h\n1\\. i\n\\> j\n\\- k”',
  );
  assert.equal(long.join(''), `Ann\\: “${'\\*'.repeat(1100)}${'🎲'.repeat(600)}”`);
  for (const { url, body } of hook.requests) {
    const { content, allowed_mentions, embeds } = JSON.parse(body);
    assert.deepEqual(
      [url, allowed_mentions, embeds],
      ['/api/webhooks/123/hush?thread_id=7&wait=true', { parse: [] }, undefined],
    );
    assert.ok(content.length <= 2000 && content.isWellFormed() && !/(?<!\\)\*/.test(content));
  }
  if (process.env.DISCORD_BODIES)
    writeFileSync(process.env.DISCORD_BODIES, hook.requests.map(({ body }) => body).join('\n'));
});

test('a 404 ends a webhook and tells the GM alone, and nobody is ever shown its address', async (t) => {
  const { hook, server, gm, ann } = await hooked(t, (response) => response.destroy());
  await gm('webhook.create', { url: hook.discordUrl, name: 'Our channel' });
  await eventually(() => assert.match(server.log, /a webhook failed/));
  const shown = [
    await gm('table.get'),
    await post(server.address, gm.token, 'webhook.create', { url: hook.discordUrl }),
  ];
  assert.equal(shown[1].error.reason, 'WEBHOOK_EXISTS');

  hook.answer = (response) => response.writeHead(404).end();
  const last = async (seat) => (await historyOf(seat)).at(-1).events[0];
  await eventually(async () =>
    assert.equal((await last(gm)).text, 'Nothing more is sent to “Our channel”: its address no longer exists.'),
  );
  assert.equal((await last(ann)).kind, 'webhook-made');
  assert.doesNotMatch(JSON.stringify(await gm('table.get')), /webhook\//);
  assert.doesNotMatch(JSON.stringify([shown, await historyOf(gm), server.log]), /hush/);
});

test('only listed hosts are called, and no redirect is followed', async (t) => {
  const elsewhere = await receiver(t);
  const { hook, server, gm } = await hooked(t, (response) =>
    response.writeHead(307, { location: elsewhere.origin }).end(),
  );
  const reasonOf = async (address, token, url) => (await post(address, token, 'webhook.create', { url })).error?.reason;
  assert.equal(await reasonOf(server.address, gm.token, elsewhere.origin), 'WEBHOOK_NOT_ALLOWED');
  assert.equal(await reasonOf(server.address, gm.token, 'our channel'), 'BAD_WEBHOOK_ADDRESS');
  const usual = await service(t, '--data', folder(t));
  assert.equal(
    await reasonOf(usual.address, (await smallGroup(usual.address)).gm.token, hook.discordUrl),
    'WEBHOOK_NOT_ALLOWED',
  );

  const { webhookId } = await gm('webhook.create', { url: hook.origin });
  await eventually(() => assert.ok(hook.requests.length > 1));
  assert.deepEqual(elsewhere.requests, []);

  // What waited for the first is not sent once that is removed.
  await gm('webhook.remove', { webhookId });
  hook.answer = take;
  await gm('webhook.create', { url: `${hook.origin}/second` });
  await gm('story.say', { text: 'Later' });
  await eventually(() => assert.match(hook.taken().at(-1).body, /Later/));
  assert.deepEqual(
    hook.taken().filter(({ url, body }) => url === '/' && !body.includes('webhook-made')),
    [],
  );
});

test('a webhook ends once the operator no longer lists its host', async (t) => {
  const flags = ['--data', folder(t)];
  const { hook, server, gm } = await hooked(t, () => {}, flags);
  await gm('webhook.create', { url: hook.origin });
  await server.stop();

  const { address } = await service(t, ...flags, '--webhook-hosts', 'none');
  await eventually(async () =>
    assert.match((await must(address, gm.token, 'table.history')).commits[0].events[0].text, /may no longer call/),
  );
});

onBothStores('a webhook goes on in a table that is restored elsewhere, and not in a copy', async (t, flags) => {
  const origin = ['--data', folder(t)];
  const { hook, server, gm, tableId } = await hooked(t, take, origin);
  await gm('webhook.create', { url: hook.discordUrl });
  await eventually(() => assert.equal(hook.requests.length, 1));
  await server.stop();

  const file = `${folder(t)}/export`;
  writeFileSync(file, tableCommand('export', tableId, ...origin).stdout);
  assert.equal(tableCommand('import', file, ...flags).status, 0);
  const [copy] = /\w+\.\w+\.\w{32}/.exec(tableCommand('import', file, '--copy', ...flags).stdout);
  const { address } = await service(t, ...flags, '--webhook-hosts', hook.origin);
  await must(address, copy, 'story.say', { text: 'In the copy' });
  await must(address, gm.token, 'story.say', { text: 'Restored' });

  await eventually(() => assert.deepEqual(contentsOf(hook.requests.slice(1)), ['GM\\: “Restored”']));
  assert.doesNotMatch(JSON.stringify(await must(address, copy, 'table.get')), /webhook\//);
});
