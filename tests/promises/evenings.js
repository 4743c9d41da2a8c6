// What a release is recorded with: a table of each game in mid-fight, and how it is played on. A step is a seat, a frame's
// type and its data. The data may be a function of the table's records.

import { readFileSync } from 'node:fs';
import { PNG, pngOf } from '../support/pictures.js';
import { repository } from '../support/server.js';

const only = (records, kind) => Object.entries(records).find(([id]) => id.split('/')[0] === kind)[1].body;
const answer = ['GM', 'prompt.answer', (records) => ({ prompt: only(records, 'prompt').id })];
const nextTurn = ['GM', 'combat.next-turn', (records) => ({ turn: records['initiative/gm'].body.turn })];
const automatic = (character) => ['GM', 'prompt.set-orders', { character, automatic: true }];

export const PACK = `name = "The Harbour"
[[weapons]]
name = { en = "Harpoon", de = "Harpune" }
modes = ["melee", "throw"]
damagePotential = 2
[[foes]]
name = "Eel Priest"
health = 12
passed = 1
failed = 3
items = [{ entry = "harpoon" }]
[[tables]]
name = "The Net"
formula = "1d6"
rows = [{ from = 1, text = "Fish." }, { from = 5, text = "Not fish.", effect = { stress = 2 } }]
`;

const phaseSix = {
  settings: { phaseSix: { magic: true, pantheon: true } },
  before: [
    ['GM', 'gm.open-one-shot'],
    ['GM', 'gm.load-pack', { text: PACK }],
    ['GM', 'character.update', { character: 'Vera Lind', owner: 'Ann' }],
    ['GM', 'character.create', { name: 'Luta', owner: 'Bo', phaseSix: { finished: true } }],
    [
      'GM',
      'gm.set',
      { character: 'Luta', values: { spellCasting: 2, maxArcana: 9, arcana: 9, maxSpellPoints: 20, spellPoints: 20 } },
    ],
    automatic('Luta'),
    ['GM', 'gm.award', { character: 'Luta', grace: 3 }],
    ['Bo', 'magic.learn', { character: 'Luta', entry: 'bark-skin' }],
    ['Bo', 'magic.cast', { character: 'Luta', spell: 'bark-skin', targets: ['Vera Lind'] }],
    ['GM', 'character.add-foes', { entry: 'eel-priest' }],
    ['GM', 'character.add-foes', { entry: 'eel-priest', name: 'Lurker', hidden: true }],
    ['GM', 'combat.set-condition', { character: 'Tom Brandt', condition: 'shocked', lasts: { hours: 1 } }],
    ['GM', 'combat.start', { characters: ['Eel Priest', 'Vera Lind', 'Luta', 'Lurker'] }],
    ['GM', 'gm.set', { character: 'Vera Lind', values: { bonusDice: 2 } }],
    ['GM', 'combat.attack', { character: 'Vera Lind', target: 'Eel Priest', weapon: 'revolver' }, { force: true }],
  ],
  after: [
    automatic('Vera Lind'),
    nextTurn,
    ['Ann', 'odds.get', { check: { character: 'Vera Lind', trait: 'perception' } }],
    ['Ann', 'odds.list', { character: 'Vera Lind' }],
    ['Bo', 'sheet.explain', { character: 'Luta' }],
    ['Bo', 'character.export', { character: 'Luta' }],
    ['GM', 'pack.list', { search: 'Harpoon' }],
    ['GM', 'roll.table', { table: 'the-net', character: 'Luta' }],
    ['GM', 'horror.confront', { characters: ['Vera Lind'], horrors: [{ entry: 'eel-priest' }] }],
    ['GM', 'table.simulate', { party: ['Vera Lind'], foes: [{ entry: 'eel-priest' }], runs: 20, seed: 1 }],
    ['GM', 'combat.end'],
    ['Bo', 'magic.dismiss', { character: 'Luta' }],
    ['GM', 'character.rest', { characters: ['Luta'] }],
  ],
};

const yearZero = {
  settings: { yearZero: { mode: 'flick' } },
  before: [
    ['GM', 'gm.open-one-shot'],
    ['GM', 'character.update', { character: 'Ray Kessler', owner: 'Ann' }],
    ['GM', 'character.update', { character: 'Jun Takeda', owner: 'Bo' }],
    ['GM', 'gm.next-act', { agendas: { 'Ray Kessler': 'Burn the letters' } }],
    ['GM', 'character.add-vehicle', { vehicle: { name: 'Van', hull: 5, passengers: 3 } }],
    ['GM', 'journey.set-map', { width: 4, height: 2 }],
    ['GM', 'journey.start', { characters: ['Dana Okafor'], at: { x: 1, y: 1 } }],
    ['GM', 'character.add-foes', { entry: 'cultist', name: 'Brother' }],
    ['GM', 'character.add-foes', { entry: 'cultist', name: 'Sister' }],
    ['GM', 'chase.start', { prey: ['Jun Takeda'], pursuers: ['Sister'] }],
    ['Bo', 'chase.choose', { character: 'Jun Takeda', maneuver: 'flee' }],
    ['GM', 'chase.choose', { character: 'Sister', maneuver: 'pursue' }],
    ['GM', 'combat.place', { characters: ['Ray Kessler', 'Brother'], zone: 'Lobby' }],
    ['GM', 'combat.start', { characters: ['Ray Kessler', 'Brother'] }],
    ['GM', 'combat.attack', { character: 'Ray Kessler', target: 'Brother', weapon: 'pistol' }, { force: true }],
  ],
  after: [
    automatic('Ray Kessler'),
    automatic('Jun Takeda'),
    automatic('Dana Okafor'),
    nextTurn,
    ['Ann', 'archetype.list'],
    ['Ann', 'odds.get', { check: { character: 'Ray Kessler', trait: 'observation' }, push: true }],
    ['GM', 'chase.reveal', { round: 1, obstacle: 'none' }],
    ['GM', 'horror.panic', { character: 'Ray Kessler' }],
    ['GM', 'combat.end'],
    ['GM', 'combat.expose', { characters: ['Marta Voss'], fall: { metres: 3 } }],
    ['GM', 'journey.plan', { character: 'Dana Okafor', tasks: ['march'] }],
  ],
};

const fright = {
  settings: { language: 'de' },
  before: [
    ['GM', 'gm.open-one-shot'],
    ['GM', 'character.update', { character: 'Ilse Strand', owner: 'Ann' }],
    ['GM', 'combat.start', { characters: ['Ilse Strand', 'Owen Pryce'] }],
    ['GM', 'horror.confront', { characters: ['Ilse Strand'], fright: { threat: 'der Wärter', monster: -9 } }],
    ['Ann', 'table.pause'],
  ],
  after: [
    ['GM', 'table.pause', { resume: true }],
    nextTurn,
    ['Ann', 'game.get'],
    ['GM', 'roll.check', { character: 'Owen Pryce', fright: { modifier: -1 } }],
    ['Ann', 'combat.end'],
    ['Ann', 'roll.formula', { formula: '2d6+' }],
    ['Ann', 'roll.check', { character: 'Ilse Strnad' }],
    ['Ann', 'roll.formula', { formula: '2d6' }, { expectedVersion: 1 }],
    ['Ann', 'roll.formula', { formula: '4d6kh3 # the cellar' }, { visibility: 'gm' }],
    ['Ann', 'seat.attend'],
    ['Ann', 'cancel'],
    ['GM', 'seat.create', { name: 'Cy' }],
    ['GM', 'seat.update', { seat: 'Cy', role: 'spectator' }],
    ['GM', 'seat.revoke', { seat: 'Cy' }],
  ],
};

/** Enough for the first of them to be sealed into a segment. */
const smallTalk = Array.from({ length: 260 }, (_, index) => ['Bo', 'story.say', { text: `Step ${index + 1}.` }]);

/** A GM's own monster has gone down, and its rule waits to ask whether it gets up. */
const ownHorror = {
  game: 'phase-six',
  before: [
    ...smallTalk,
    ['GM', 'gm.load-pack', { text: readFileSync(`${repository}/docs/examples/the-mill.toml`, 'utf8') }],
    ['GM', 'character.create', { name: 'Iris', owner: 'Ann', phaseSix: { finished: true } }],
    ['Ann', 'story.set-portrait', { character: 'Iris', file: PNG.toString('base64') }],
    ['GM', 'story.write-note', { name: 'The loft', text: 'A *plan*.', file: pngOf(300).toString('base64') }],
    ['GM', 'story.set-clock', { name: 'The wheel', steps: 4 }],
    ['GM', 'character.add-foes', { entry: 'the-miller' }],
    ['GM', 'combat.set-condition', { character: 'Iris', condition: 'ergot' }],
    ['GM', 'combat.start', { characters: ['Iris', 'The Miller'] }],
    ['GM', 'combat.wound', { character: 'The Miller', wounds: 20 }],
  ],
  after: [
    ['GM', 'gm.redo'],
    ['Ann', 'action.list', { character: 'Iris', brief: true }],
    ['GM', 'ability.list', { character: 'The Miller' }],
    ['GM', 'undo.list'],
    ['GM', 'story.show-note', { note: 'The loft', to: ['Ann'] }],
    ['GM', 'story.move-clock', { clock: 'The wheel' }],
    ['Ann', 'text.complete', { line: 'attack the mi' }],
    ['Ann', 'text.run', { line: '2d6+1' }],
    ['GM', 'seat.renew', { seat: 'Sam' }],
  ],
};

/** By the name of its export, which is also that of its game unless it names one. */
export const EVENINGS = { 'phase-six': phaseSix, 'year-zero': yearZero, fright, 'own-horror': ownHorror };

/** At each table, before its own steps. Undoing the answer shows that what was stored for undo still works. */
export const FIRST = [['Sam', 'initiative.get'], ['GM', 'conditions.list'], answer, ['GM', 'gm.undo']];

/** In the folder of the release's files, as the GM of its Phase Six table. */
export const LINES = [
  "dreadtable roll '4d6kh3 # the cellar' --faces 3,1,5,6 --json",
  "dreadtable roll '2d6+' --json",
  'dreadtable check phase-six --dice 5 --minimum 14 --edition revised --faces 4,2,6,6,1,6,1,1 --json',
  'dreadtable check year-zero --attribute 1 --skill 1 --gear 1 --push --faces 2,3,4,6,2,3,4 --json --language de',
  'dreadtable check fright --will 12 --modifier -6 --faces 1,2,3 --json',
  'dreadtable odds 2d4 --json',
  'dreadtable odds year-zero --attribute 2 --stress 1 --push',
  'dreadtable play --quiet scenario.toml',
  'dreadtable simulate encounter.toml --runs 20 --seed 1 --threads 1',
  'dreadtable pack check pack.toml',
  'dreadtable pack load pack.toml',
  'dreadtable pack import catalogue --world harbour --language en --output imported.toml --json',
  'dreadtable verify log.jsonl',
  'dreadtable export > today.jsonl && dreadtable verify today.jsonl',
  `dreadtable call --text character.import "{\\"file\\":\\"$(base64 < character.json | tr -d '\\n')\\"}"`,
  `dreadtable call --text roll.formula '{"formula":"2d6"}' --faces 3,4`,
  `dreadtable call roll.formula '{"formula":"2d6"}' --faces 7`,
  'dreadtable table import ../fright.table --data tables && dreadtable table list --data tables',
  'dreadtable completions bash',
  'dreadtable --version',
];
