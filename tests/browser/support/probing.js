// Finds the limits that the server holds commands to, by sending values that break them.

const WEAPON = { name: 'Gun', weapon: { modes: ['single-shot'] }, ready: true };

/** A value that the table has, for a required field of this name. */
const BY_NAME = {
  character: 'Ann',
  characters: ['Ann'],
  target: 'Bo',
  targets: ['Bo'],
  name: 'Cy',
  item: 'Gun',
  weapon: 'Gun',
  spell: 'Simple Healing',
  pack: 'Probes',
  note: 'Letter',
  clock: 'Tide',
  scene: 'Cellar',
  entry: 'Rat',
  line: '1d6',
  kind: 'foe',
  zone: 'Hall',
  label: 'Cy',
  steps: 3,
  condition: 'dead',
  formula: '1d6',
  text: 'Hums',
  width: 3,
  height: 3,
};

/** What else a message needs before the server looks at its other fields, by its name or by its game and its name. */
const SAMPLES = {
  Act: { trait: 'strength' },
  AddFoes: { foe: { name: 'Cy' } },
  Attack: { weapon: 'Gun' },
  Border: { from: 'Hall', to: 'Yard' },
  CastSpell: { targets: ['Bo'] },
  Deserts: { character: 'Ann' },
  EffectCheck: { trait: 'will' },
  Explosion: { blastPower: 3, range: 'short' },
  Expose: { characters: ['Ann'] },
  FirstAid: { patient: 'Bo' },
  Foe: { name: 'Cy' },
  Hex: { x: 1, y: 1 },
  Hit: { hits: { count: 1 } },
  Hits: { count: 1 },
  Horror: { name: 'Cy' },
  Item: { name: 'Cy' },
  JourneySetup: { at: { x: 1, y: 1 } },
  Knowledge: { name: 'Lore', skill: 'history' },
  Map: { zones: [{ name: 'Hall' }, { name: 'Yard' }] },
  Modification: { name: 'Cy' },
  Move: { movement: 'run' },
  Poison: { kind: 'lethal' },
  Quirk: { name: 'Cy' },
  Rite: { form: 'lesser-request' },
  RollTable: { table: 'Omens' },
  SaveEntry: { draft: { foe: { name: 'Cy' } } },
  SceneHorror: { confront: { fright: {} } },
  Spell: { name: 'Cy' },
  Vehicle: { name: 'Cy' },
  WillTraits: { will: 10 },
  'fright CreateCharacter': { fright: { will: 10 } },
  'fright RollCheck': { character: 'Ann' },
  'phase-six Calm': { activity: 'other' },
  'phase-six Confront': { horrors: [{ name: 'Cy' }] },
  'phase-six RollCheck': { character: 'Ann', trait: 'strength' },
  'year-zero RollCheck': { character: 'Ann', trait: 'strength' },
};

/** The verbs that need something other than a fight to be going on, with the command that starts it. */
const STARTED_BY = {
  'chase.reveal': ['chase.start', { prey: ['Ann'], pursuers: ['Bo'], range: 'medium' }],
  'journey.encounter': ['journey.start', { at: { x: 1, y: 1 } }],
};

const TOO_MUCH = { integer: 2e9, number: 1e13, string: 'x'.repeat(12_345) };

/** The one table on which a game's commands are tried. */
export async function stage(server, game) {
  const table = await server.table(game, game === 'phase-six' ? { phaseSix: { magic: true, pantheon: true } } : {});
  const omens = '[[tables]]\nname = "Omens"\nformula = "1d6"\nrows = [{ from = 1, text = "Rain" }]';
  await table.call('gm.load-pack', { text: `name = "Probes"\ngame = "${game}"\n${omens}` });
  for (const name of ['Ann', 'Bo']) {
    await table.call('character.create', { name, items: [WEAPON], fright: { will: 10 } });
  }
  await table.call('story.write-note', { name: BY_NAME.note });
  await table.call('story.set-clock', { name: BY_NAME.clock, steps: 3 });
  await table.call('gm.save-entry', { draft: { scene: { name: BY_NAME.scene } } });
  await table.call('gm.save-entry', { draft: { foe: { name: BY_NAME.entry } } });
  if (game === 'year-zero') await table.call('journey.set-map', { width: 3, height: 3 });
  if (game === 'phase-six') {
    await table.call('magic.learn', { character: 'Ann', entry: BY_NAME.spell }, { force: true });
  }
  await table.call('combat.start', { characters: ['Ann', 'Bo'] });
  return table;
}

export class Prober {
  constructor(table, game, schema, guide) {
    Object.assign(this, { table, game, schema, guide });
    // These two would keep the other commands from being undone.
    this.verbs = guide.verbs.filter((verb) => verb !== 'gm.undo' && verb !== 'gm.close-evening');
  }

  /** The fields of a message that a form shows in this game. */
  fieldsOf(message) {
    const isForeign = (name) => [name, `${message}.${name}`].some((it) => this.guide.foreignFields.includes(it));
    return this.schema.messages[message].filter(({ name, outputOnly }) => !outputOnly && !isForeign(name));
  }

  sampleOf(message) {
    const required = this.fieldsOf(message).filter(({ required }) => required);
    const values = required.map(({ name }) => [name, BY_NAME[name]]);
    return { ...Object.fromEntries(values), ...SAMPLES[message], ...SAMPLES[`${this.game} ${message}`] };
  }

  /** The command's refusal. One that goes through is undone. */
  async refusalOf(verb, data) {
    const refusal = await this.table.call(verb, data, { force: true }).then(
      () => undefined,
      (error) => error,
    );
    // Talk leaves nothing to undo.
    if (!refusal && verb !== 'story.say') await this.table.call('gm.undo').catch(() => {});
    return refusal;
  }

  /** Each number and text in a verb's data, with a function that makes data with a value in that place. */
  *placesIn(root) {
    // A message can be reached in many ways, and only the shortest is taken.
    const wrappers = new Map([[root, (data) => data]]);
    for (const [message, wrap] of wrappers) {
      for (const field of this.fieldsOf(message).filter(({ shape }) => shape !== 'map')) {
        const { name, type, shape } = field;
        const put = (value) => wrap({ ...this.sampleOf(message), [name]: shape === 'list' ? [value] : value });
        if (type in TOO_MUCH) yield { id: `${message}.${name}`, field, put };
        else if (type in this.schema.messages && !wrappers.has(type)) wrappers.set(type, put);
      }
    }
  }

  /** Runs `work` while the table is in a state that takes the verb. */
  async whileOpenTo(verb, work) {
    const commands = verb in STARTED_BY ? [['combat.end'], STARTED_BY[verb]] : [];
    for (const command of commands) await this.table.call(...command);
    await work();
    for (let left = commands.length; left > 0; left--) await this.table.call('gm.undo');
  }

  /** A range such as `{ min: 0, max: 99 }`, a `{ maxLength }`, or nothing. */
  async limitAt(verb, { field, put }) {
    const tooMuch = TOO_MUCH[field.type];
    const { reason, metadata } = (await this.refusalOf(verb, put(tooMuch))) ?? {};
    if (reason === 'TEXT_TOO_LONG') return { maxLength: Number(metadata.limit) };

    const isRange = reason === 'OUT_OF_RANGE' && Number(metadata.value) === tooMuch;
    return isRange ? { min: Number(metadata.min ?? 0), max: Number(metadata.max) } : undefined;
  }

  /** The limit of each field that has one, by `Message.field`. */
  async findLimits() {
    const found = {};
    const tried = new Set();
    for (const verb of this.verbs) {
      await this.whileOpenTo(verb, async () => {
        for (const place of this.placesIn(this.schema.frames[verb].takes)) {
          const isSettled = place.id in found || (place.field.type === 'string' && tried.has(place.id));
          const limit = !isSettled && (await this.limitAt(verb, place));
          tried.add(place.id);
          if (limit) found[place.id] = limit;
        }
      });
    }
    return found;
  }
}
