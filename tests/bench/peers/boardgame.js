// The benchmark's work as a boardgame.io game: in memory, sending patches, and with no undo to pay for.
import { Server } from 'boardgame.io/dist/cjs/server.js';

const TABLE_BYTES = 8000;

function setup() {
  const table = { characters: [] };
  while (JSON.stringify(table).length < TABLE_BYTES) {
    const traits = Array.from({ length: 45 }, (_, n) => [`trait-${n}`, { label: `Trait number ${n}`, value: n % 6 }]);
    table.characters.push({ name: `Guest ${table.characters.length}`, stress: 0, traits: Object.fromEntries(traits) });
  }
  return table;
}

function check({ G, random }) {
  const dice = random.D6(5);
  G.characters[0].stress += dice.some((face) => face >= 5) ? 1 : 2;
  G.lastRoll = dice;
}

const game = { name: 'check', setup, moves: { check }, deltaState: true, disableUndo: true };
const { appServer } = await Server({ games: [game], origins: [true] }).run({ port: 0 });
console.log(`Listening on http://127.0.0.1:${appServer.address().port}`);
