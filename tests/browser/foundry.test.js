// The module, installed from the binary into a stand-in for Foundry.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, dialog, gone, inspect, person, press, see } from './support/browser.js';
import {
  call,
  chat,
  enter,
  hud,
  installed,
  join,
  notices,
  seatedGm,
  seatedIn,
  statusesOf,
  type,
} from './support/foundry/group.js';
import { HOSTILE, submit } from './support/group.js';
import { eventually } from '../support/server.js';

const ONE = 'Scene.s.Token.one.Actor.foe';
const cards = ({ db }, pattern) => db.messages.filter(({ content }) => pattern.test(content));
const inTracker = (page, work, argument) => page.evaluate(`(${work})(game.combats[0], ${JSON.stringify(argument)})`);
const tracker = (page) =>
  inTracker(
    page,
    (combat) =>
      combat &&
      `${combat.turns.map(({ tokenId }, index) => (index === combat.turn ? `[${tokenId}]` : tokenId))} ${combat.round}`,
  );
const shows = (page, expected) => eventually(async () => assert.equal(await tracker(page), expected));

async function link(gm, token, character) {
  await hud(gm, token, 'Link to a character');
  await dialog(gm).getByLabel('A character at the table').selectOption(character);
  await press(gm, 'Link them');
  await gone(gm.locator('dialog'));
}

for (const generation of [13, 14]) {
  test(`v${generation}: a GM and two players join, roll, push, fight a round and reload`, async (t) => {
    const { world } = await installed(t, generation);
    const gm = await enter(await person(t, DESKTOP), world, 'gm');
    await press(gm, 'Go on');
    await gm.getByRole('radio', { name: 'Year Zero' }).check();
    await inspect(gm, 'foundry-setup');
    await press(gm, 'Open the table');
    await gone(gm.locator('dialog').first());
    await call(gm, 'gm.configure', { physicalDice: true });
    await link(gm, 'ray', 'Ray Kessler');
    const [ann, ben] = [await join(t, world, gm, 'ann'), await join(t, world, gm, 'ben')];
    await link(gm, 'marta', 'Marta Voss');
    await call(ben, 'character.update', { character: 'Actor.marta', name: `${HOSTILE} [[1d6]]` });

    await call(ann, 'roll.check', { character: 'Actor.ray', trait: 'stealth' }, { faces: [1, 2, 3, 4] });
    await see(chat(ben), 'Ray Kessler rolls Stealth');
    await chat(ann).getByRole('button', { name: /^Push/ }).waitFor();
    assert.equal(await chat(ben).getByRole('button').count(), 0);
    await press(chat(ann), /^Push/);
    await see(chat(ben), /Ray Kessler pushes/);
    await gone(chat(ann).locator('li').filter({ hasText: 'rolls Stealth' }).getByRole('button').first());
    const [pushed] = cards(world, /pushes/);
    const { formula, terms } = JSON.parse(pushed.rolls[0]);
    assert.deepEqual([pushed.author, formula], ['ann', '3d6[attribute] + 1d6[skill] + 1d6[stress]']);
    assert.deepEqual(
      terms[0].results.map(({ hidden }) => hidden),
      [true, undefined, undefined],
    );
    await call(gm, 'gm.undo');

    await type(ben, '/dt check force +1');
    await see(chat(ann), `${HOSTILE} [\u2060[1d6]] rolls Force`);
    await hud(ann, 'ray', 'Sheet');
    await see(ann.getByRole('region', { name: 'Ray Kessler' }), 'Find her suitcase');
    await type(gm, '/dt table');
    await see(gm.locator('dt-log'), 'rolls Force');
    await inspect(gm, 'foundry-gm');
    await inspect(ann, 'foundry-player');

    await gm.evaluate(() => window.standIn.select('one', 'two'));
    await type(gm, '/dt link');
    await press(gm, 'Make a foe of each token');
    await gone(gm.locator('dialog'));
    await gm.evaluate(async () =>
      (await Combat.create({})).createEmbeddedDocuments(
        'Combatant',
        ['one', 'marta', 'ray'].map((tokenId) => ({ tokenId })),
      ),
    );
    const [{ name: zone }] = (await call(gm, 'table.get')).snapshot.records.map.body.zones;
    await call(gm, 'combat.place', { characters: [ONE, 'Actor.marta', 'Actor.ray'], zone });
    await call(gm, 'combat.start', { characters: [ONE, 'Actor.marta', 'Actor.ray'] }, { faces: [9, 7, 2] });
    await shows(ben, '[ray],marta,one 1');

    await inTracker(ben, (combat) => combat.nextTurn());
    await see(notices(ben, 'error'), 'not your character');
    await ann.evaluate(() => window.standIn.target('one'));
    await hud(ann, 'ray', 'Attack');
    await submit(ann);
    await see(chat(gm), /Ray Kessler.*Cultist.*Pistol/);
    await ann.reload();
    await seatedIn(ann);
    await press(chat(ann), 'Let it stand');
    await gone(chat(ann).getByRole('button', { name: 'Let it stand' }));

    // What the shot did is up to the dice. Taking it back leaves a fight that can be foreseen.
    await call(gm, 'gm.undo');
    await gm.reload();
    await seatedIn(gm);
    for (const [page, next] of [
      [ann, 'ray,[marta],one 1'],
      [ben, 'ray,marta,[one] 1'],
      [gm, '[ray],marta,one 2'],
    ]) {
      await inTracker(page, (combat) => combat.nextTurn());
      await shows(ben, next);
    }
    await see(chat(ben), 'Round 2');
    const posted = world.db.messages.map(({ flags }) => flags.dreadtable.commit);
    assert.equal(new Set(posted).size, posted.length);

    const tokens = await Promise.all(
      [gm, ann, ben].map((page) =>
        page.evaluate(() => Object.values(JSON.parse(localStorage['dreadtable.keys']))[0].token),
      ),
    );
    const dump = JSON.stringify([world.db, world.traffic, [gm, ann, ben].map((page) => page.url())]);
    for (const secret of [...tokens.map((token) => token.split('.')[2]), 'suitcase', 'Lodger'])
      assert.ok(!dump.includes(secret), secret);
  });

  test(`v${generation}: commands are read as typed, and roll modes keep their secrets`, async (t) => {
    const { world, gm, table } = await seatedGm(t, generation);
    const ann = await join(t, world, gm, 'ann');
    const formulas = [];
    table.on('commit', ({ events }) => formulas.push(...events.flatMap(({ roll }) => roll?.formula ?? [])));
    await type(ann, '/dt 4d6cs>=5');
    const consumed = (message) => ann.evaluate((message) => !Hooks.call('chatMessage', {}, message, {}), message);
    assert.deepEqual([await consumed('/dt 4d6cs>=5'), await consumed('<p>/dt 4d6cs&gt;=5</p>')], [true, true]);
    assert.deepEqual(
      [await consumed('<p>/r 1d6</p>'), await consumed('/dtx 1d6'), await consumed('so /dt')],
      [false, false, false],
    );
    await eventually(() => assert.deepEqual(formulas, ['4d6cs>=5', '4d6cs>=5', '4d6cs>=5']));
    await type(ann, '/dt atack');
    await see(notices(ann, 'error'), 'Did you mean "attack"?');
    await type(ann, '/dt');
    await see(dialog(ann), '/dt check');
    await ann.keyboard.press('Escape');

    await ann.evaluate(() =>
      Hooks.on('dreadtable.commit', ({ events }) => (window.heard = `${window.heard} ${events[0]?.text}`)),
    );
    for (const mode of ['gm', 'blind', 'self', 'public']) {
      const setting = generation === 13 ? ['rollMode', `${mode}roll`] : ['messageMode', mode];
      await ann.evaluate((setting) => game.settings.set('core', ...setting), setting);
      await type(ann, `/dt 1d20 # mode ${mode}`);
    }
    await see(chat(gm), 'mode public');
    const modes = (text) => [...new Set(text.match(/(?<=mode )(gm|blind|self|public)/g))].sort();
    assert.deepEqual(modes(JSON.stringify(world.traffic)), ['public']);
    assert.deepEqual(modes(await ann.evaluate(() => window.heard)), ['gm', 'public', 'self']);
    await see(gm.locator('dt-log'), 'mode public');
    assert.deepEqual(modes(await gm.locator('dt-log').textContent()), ['blind', 'gm', 'public']);
    assert.equal(await ann.evaluate(() => game.dice3d.shown.length), 2);
  });

  test(`v${generation}: one of a GM's two tabs writes, and unlinked tokens are two characters`, async (t) => {
    const { world, gm, table } = await seatedGm(t, generation);
    await gm.evaluate(() => window.standIn.select('one', 'two'));
    await type(gm, '/dt link');
    await press(gm, 'Make a foe of each token');
    await gone(gm.locator('dialog'));
    await gm.evaluate(() => window.standIn.select('two'));
    await hud(gm, 'one', 'Sheet');
    await press(gm, 'Wound');
    await dialog(gm).getByLabel('Wounds').first().fill('2');
    await submit(gm);
    const health = (uuid) =>
      table.get('tracks', table.all('character').find(({ vttId }) => vttId === uuid).id).tracks.health.value;
    await eventually(() => assert.deepEqual([health(ONE), health(ONE.replace('one', 'two'))], [3, 5]));

    const other = await enter(await gm.context().newPage(), world, 'gm');
    await seatedIn(other);
    const statuses = () =>
      world.writes
        .filter(({ collection }) => collection === 'effects')
        .map(({ data }) => `${data.actor === ONE} ${data.statuses}`);
    await table.call('combat.set-condition', { character: ONE, condition: 'bleeding' });
    await eventually(() => assert.deepEqual(statuses(), ['true dreadtable-bleeding']));
    await gm.close();
    await table.call('combat.set-condition', { character: ONE, condition: 'burning' });
    await eventually(() => assert.deepEqual(statuses(), ['true dreadtable-bleeding', 'true dreadtable-burning']));
    assert.deepEqual([cards(world, /Bleeding/).length, cards(world, /Burning/).length], [1, 1]);

    // While no GM is there, the chat is cleared and much happens. The writer that returns posts only the end of it.
    await other.goto('about:blank');
    world.db.messages = [];
    await table.call('combat.set-condition', { character: ONE, condition: 'bleeding', level: 0 });
    for (let number = 1; number <= 40; number++) await table.call('roll.formula', { formula: `1d6 # late ${number}` });
    await enter(other, world, 'gm');
    await eventually(() => assert.deepEqual(statusesOf(world, ONE), ['dreadtable-burning']));
    assert.deepEqual(
      [world.db.messages.length, cards(world, /late 40/).length, cards(world, /Burning/).length],
      [30, 1, 0],
    );
  });

  test(`v${generation}: the tracker and the initiative follow each other, with no echo`, async (t) => {
    const { world, gm, table } = await seatedGm(t, generation, 'fright');
    const create = (name, vttId, more) =>
      table.call('character.create', { name, vttId, fright: { will: 10 }, ...more });
    await create('Ray', 'Actor.ray');
    await create('Marta', 'Actor.marta');
    await create('It', ONE, { npc: true });
    await see(chat(gm), 'It enters');
    const kinds = [];
    table.on('commit', ({ events }) => kinds.push(events[0].kind));

    await gm.evaluate(async () =>
      (await Combat.create({})).createEmbeddedDocuments('Combatant', [{ tokenId: 'ray' }, { tokenId: 'marta' }]),
    );
    await inTracker(gm, (combat) => combat.startCombat());
    await shows(gm, '[ray],marta 1');
    await type(gm, '/dt undo');
    await shows(gm, '[ray],marta 0');
    await eventually(() => assert.equal(world.db.combats[0].flags.dreadtable.fight, ''));
    kinds.length = 0;
    await inTracker(gm, (combat) => combat.startCombat());
    await shows(gm, '[ray],marta 1');
    await inTracker(gm, (combat) => combat.createEmbeddedDocuments('Combatant', [{ tokenId: 'one' }]));
    await eventually(() => assert.equal(table.get('initiative').combatants.length, 3));
    await table.call('combat.next-turn', { turn: table.get('initiative').turn });
    await shows(gm, 'ray,[marta],one 1');
    await inTracker(gm, (combat) => combat.nextTurn(-1));
    await see(notices(gm, 'warn'), '/dt undo');
    await type(gm, '/dt undo');
    await shows(gm, '[ray],marta,one 1');
    await inTracker(gm, (combat) => combat.deleteEmbeddedDocuments('Combatant', [combat.turns[1].id]));
    await eventually(() => assert.equal(table.get('initiative').combatants.length, 2));
    await inTracker(gm, (combat) => combat.delete());
    await eventually(() => assert.equal(table.get('initiative'), undefined));
    assert.deepEqual(kinds, ['fight-started', 'fight-joined', 'turn-began', 'undone', 'fight-left', 'fight-ended']);

    // A fight that begins at the table gets an encounter, without whoever is hidden.
    await gm.evaluate(() => window.standIn.hide('one', true));
    await eventually(() => assert.ok(table.all('character').some(({ hidden }) => hidden)));
    await table.call('gm.undo');
    await eventually(() => assert.equal(world.db.tokens[2].hidden, false));
    await table.call('character.update', { character: 'It', hidden: true });
    await eventually(() => assert.equal(world.db.tokens[2].hidden, true));
    await table.call('combat.start', { characters: ['It', 'Marta', 'Ray'] });
    // Some systems need a marker, so it waits on the first entry.
    await shows(gm, '[marta],ray 1');
    await gm.evaluate(() => window.standIn.hide('one', false));
    await shows(gm, '[one],marta,ray 1');
    await table.call('combat.set-condition', { character: 'Ray', condition: 'dead' });
    await eventually(() =>
      assert.ok(
        !world.db.combatants.some(
          ({ tokenId, defeated, combat }) => combat === world.db.combats[0].id && tokenId === 'ray' && !defeated,
        ),
      ),
    );
    await gm.evaluate(() => window.standIn.remove('one'));
    await eventually(() => assert.ok(!table.get('initiative').combatants.some(({ name }) => name === 'It')));
    await table.call('combat.end');
    await shows(gm, undefined);
    assert.deepEqual([world.db.combats, await notices(gm, 'error').count()], [[], 0]);
  });
}
