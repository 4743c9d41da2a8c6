// Every frame that the descriptors have, from every kind of caller.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG, picture } from '../support/pictures.js';
import { must, post } from '../support/processes.js';
import { repository, serve } from '../support/server.js';

const CALLERS = ['gm', 'owner', 'player', 'spectator', 'stranger', 'tenant', 'otherTenant', 'admin', 'nobody'];

/** Who may send each type about the owner's character, or about the tenant's table. A stranger is the GM of another table. */
const MAY = [
  [CALLERS, 'seat.request cancel'],
  [['tenant', 'otherTenant', 'admin'], 'table.create table.list'],
  [['tenant', 'admin'], 'table.delete table.recover'],
  [['admin'], 'tenant.create tenant.list tenant.update tenant.revoke table.check table.back-up table.restore'],
  [
    ['gm', 'owner', 'player', 'spectator'],
    'auth table.get table.history table.pause seat.attend initiative.get conditions.list pack.list archetype.list game.get sheet.explain text.complete',
  ],
  [['gm', 'owner', 'player'], 'character.create character.import story.write-note'],
  [
    ['gm', 'owner'],
    `ability.list action.list odds.get odds.list roll.formula roll.check roll.spend roll.concealment roll.supply roll.help combat.join combat.leave
    combat.next-turn combat.wound combat.first-aid combat.attack combat.throw combat.move combat.ready combat.reload combat.use-item
    combat.act combat.aim combat.brace combat.shield-block combat.set-cover combat.gain-action combat.exchange combat.sneak
    combat.overwatch combat.break-door horror.calm character.update character.add-item character.remove-item character.modify-weapon
    character.pay character.set-personality character.advance character.repair character.share-supply prompt.answer prompt.set-orders
    character.give-item character.drop-template character.finish character.export magic.learn magic.modify magic.forget magic.cast
    magic.dismiss magic.redirect magic.duel magic.take-over magic.use-artifact magic.store magic.draw magic.rite
    combat.extinguish combat.board combat.alight combat.start-engine combat.use-ability chase.choose journey.plan journey.set-course
    story.say story.set-portrait text.run`,
  ],
  [
    ['gm'],
    `table.rename table.remove campaign.download campaign.load seat.renew token.create token.revoke webhook.create webhook.remove
    seat.create seat.update seat.revoke roll.table combat.start combat.end combat.heal combat.set-condition combat.hit
    combat.set-map combat.place horror.confront horror.stress horror.therapy horror.set-quirk horror.panic horror.set-will
    character.remove character.rest character.add-foes gm.configure gm.set gm.award gm.pass-time gm.undo gm.load-pack gm.remove-pack
    gm.next-act gm.end-session gm.close-evening gm.open-one-shot combat.expose character.add-vehicle chase.start chase.reveal
    chase.end journey.set-map journey.paint journey.start journey.update journey.play-shift journey.encounter journey.spring-mishap
    journey.end gm.set-scene table.simulate gm.redo undo.list combat.reveal-zone gm.save-entry gm.remove-entry entry.check
    adventure.export story.set-clock story.start-clock story.move-clock story.remove-clock story.call-for-roll story.open-scene
    story.bring-foes story.begin story.show-note story.remove-note`,
  ],
];
const expectations = new Map(MAY.flatMap(([callers, types]) => types.split(/\s+/).map((type) => [type, callers])));

/** Frames reach these with a message that stands inside the request. Pictures have a route of their own. */
const CARRIED = ['Execute', 'Ask', 'Simulate', 'Watch', 'GetPicture'];

const settingsOf = (game) => ({
  physicalDice: true,
  ...(game === 'phase-six' && { phaseSix: { magic: true, pantheon: true } }),
});

async function setUp(address, game, keys, type) {
  const made = await must(address, keys.tenant, 'table.create', {
    name: 'Lindfield',
    game,
    settings: settingsOf(game),
  });
  const gm = (type, data, faces) => must(address, made.token, type, data, faces && { faces });
  const seat = async (name, role) => (await gm('seat.create', { name, role })).token;
  const tokens = {
    ...keys,
    gm: made.token,
    owner: await seat('Owner'),
    player: await seat('Player'),
    spectator: await seat('Sam', 'spectator'),
  };
  const create = async (name, owner, values) =>
    (await gm('character.create', { name, owner, values })).events[0].character;
  const [character, target] = [
    await create('Jamie', 'Owner', game === 'phase-six' ? { bonusDice: 1 } : {}),
    await create('Odo', 'Player'),
  ];
  const known = {
    character,
    characters: [character],
    target,
    tableId: made.tableId,
    tenantId: 'none',
    name: 'New',
    seat: 'Sam',
    game,
    formula: '1',
    trait: 'strength',
    text: 'It',
    item: 'it',
    wounds: 1,
    amount: 1,
  };
  const find = async (prefix) =>
    Object.entries((await gm('table.get')).snapshot.records).find(([id]) => id.startsWith(prefix))[1].body;
  const handout = async () => {
    await gm('story.write-note', { name: 'Letter' });
    await gm('story.show-note', { note: 'Letter' });
    return { note: 'Letter' };
  };
  const more = {
    'odds.get': async () => ({ check: { character, trait: 'strength' } }),
    'roll.spend': async () => ({
      roll: (await gm('roll.check', { character, trait: 'strength' }, [1])).events[0].roll.id,
      option: 'bonus-die',
    }),
    'prompt.answer': async () => (
      await gm('horror.confront', { characters: [character], horrors: [{ name: 'It', failed: 1 }] }, [1, 1]),
      { prompt: (await find('prompt/')).id }
    ),
    'combat.next-turn': async () => (
      await gm('combat.start', { characters: [character] }),
      { turn: (await find('initiative')).turn }
    ),
    'journey.set-course': async () => (
      await gm('journey.set-map', { width: 2, height: 1 }),
      await gm('journey.start', { characters: [character], at: { x: 1, y: 1 } }),
      { waypoints: [{ x: 2, y: 1 }] }
    ),
    'pack.list': async () => ({}),
    'text.run': async () => ({ line: 'check strength as jamie' }),
    'text.complete': async () => ({ line: 'ch' }),
    'table.recover': async () => ({ tableId: made.tableId }),
    'story.write-note': async () => ({ name: 'New' }),
    'story.say': async () => ({ character, text: 'It' }),
    'story.show-note': handout,
    'story.remove-note': handout,
    'character.add-item': async () => ({ character, item: { name: 'Rope' } }),
    'character.import': async () => ({ text: '{"format":1,"name":"New"}' }),
    'horror.calm': async () => ({ character, activity: 'cat' }),
  };
  return {
    tokens,
    known,
    special: await more[type]?.(),
    version: async () => (await post(address, made.token, 'table.get')).data?.snapshot.version,
  };
}

test('each frame is open to those it is meant for, and changes nothing for anyone else', async (t) => {
  const { address } = await serve(t, '--admin-key', 'sesame', '--rules-key', 'rules', '--rate', '100000');
  const { frames, messages } = await (await fetch(`${address}/api/schema.json`)).json();
  assert.deepEqual(Object.keys(frames).sort(), [...expectations.keys()].sort(), 'state who may send each frame');
  const rpcs = readFileSync(`${repository}/proto/dreadtable/v1/session.proto`, 'utf8').matchAll(/rpc (\w+)\((\w+)\)/g);
  const unframed = [...rpcs].filter(([, , takes]) => !Object.values(frames).some((frame) => frame.takes === takes));
  assert.deepEqual(
    unframed.map(([, name]) => name),
    CARRIED,
    'every session method has a frame',
  );

  const tenant = async () => (await must(address, 'sesame', 'tenant.create', { name: 'T', quota: 1000 })).key;
  const keys = { admin: 'sesame', tenant: await tenant(), otherTenant: await tenant(), nobody: '' };
  const farTable = async (game) =>
    (await must(address, keys.otherTenant, 'table.create', { name: 'Far', game, settings: settingsOf(game) })).token;
  const strangers = { 'phase-six': await farTable('phase-six'), 'year-zero': await farTable('year-zero') };
  const ofPhaseSix = (await must(address, strangers['phase-six'], 'game.get')).verbs;
  const wrong = [];

  for (const [type, { takes, command }] of Object.entries(frames)) {
    const [game, allowed] = [
      (command && !ofPhaseSix.includes(type)) || type === 'archetype.list' ? 'year-zero' : 'phase-six',
      expectations.get(type),
    ];
    let table;
    for (const caller of CALLERS) {
      table ??= await setUp(address, game, { ...keys, stranger: strangers[game] }, type);
      const names = messages[takes]
        .filter((field) => field.name in table.known && !(field.type in messages))
        .map(({ name }) => name);
      const data = table.special ?? Object.fromEntries(names.map((name) => [name, table.known[name]]));
      const before = await table.version();
      const answer = await post(address, table.tokens[caller], type, data);
      const [after, { code, reason = 'success' }] = [await table.version(), answer.error ?? {}];
      const isDenied = ['PERMISSION_DENIED', 'UNAUTHENTICATED'].includes(code) || reason === 'UNKNOWN_TABLE';
      // A token names its own table, so a stranger's frame may well work there. It must not find or touch this one.
      const staysAway = !JSON.stringify(answer.data ?? {}).match(`Lindfield|Jamie|${table.known.character}`);
      const holds = allowed.includes(caller)
        ? !isDenied && reason !== 'NOT_IN_THIS_GAME'
        : after === before && (isDenied || (caller === 'stranger' && allowed.includes('gm') && staysAway));
      if (!holds) wrong.push(`${type} by ${caller}: ${reason}`);
      if (type === 'table.list' && caller === 'otherTenant' && !staysAway) wrong.push('a tenant lists another’s table');
      if (after !== before) table = undefined;
      if (type === 'table.remove' && caller === 'stranger') strangers[game] = await farTable(game);
    }
  }
  assert.deepEqual(wrong, []);
});

test('a picture is served to those who see something that shows it', async (t) => {
  const { address } = await serve(t, '--admin-key', 'sesame');
  const { key: tenant } = await must(address, 'sesame', 'tenant.create', { name: 'T' });
  const stranger = (await must(address, 'sesame', 'table.create', { name: 'Far', game: 'fright' })).token;
  const { tokens } = await setUp(address, 'phase-six', { admin: 'sesame', tenant, stranger, nobody: '' });

  const { changed } = await must(address, tokens.gm, 'story.write-note', { name: 'Map', file: PNG.toString('base64') });
  const { id } = Object.entries(changed).find(([id]) => id.startsWith('picture/'))[1].body;
  const served = async () => {
    const answers = Object.entries(tokens).map(async ([caller, token]) => [caller, await picture(address, token, id)]);
    return (await Promise.all(answers)).filter(([, { ok }]) => ok).map(([caller]) => caller);
  };

  assert.deepEqual(await served(), ['gm']);
  await must(address, tokens.gm, 'story.show-note', { note: 'Map', to: ['Jamie'] });
  assert.deepEqual(await served(), ['gm', 'owner']);
  await must(address, tokens.gm, 'story.show-note', { note: 'Map' });
  assert.deepEqual(await served(), ['gm', 'owner', 'player', 'spectator']);
  await must(address, tokens.gm, 'story.remove-note', { note: 'Map' });
  assert.deepEqual(await served(), []);
});
