// A turn tracker: it seats itself as a spectator, and prints whose turn it is. Run it with a server's address.

import { connect, createTable } from 'dreadtable';
import { WebSocket } from 'ws';

const [address, settings] = [process.argv[2] ?? 'http://127.0.0.1:8666', { WebSocket }];
const { token } = await createTable(address, { name: 'Lindfield', game: 'fright' }, settings);
const gm = await connect(address, token, settings);
const seat = await gm.call('seat.create', { name: 'Tracker', role: 'spectator' });

const tracker = await connect(address, seat.token, settings);
tracker.on('commit', ({ changed }) => {
  const fight = tracker.get('initiative');
  if (!fight || !changed.initiative) return;
  console.log(`Round ${fight.round}: ${fight.combatants.find(({ active }) => active)?.name}`);
  if (fight.round === 2) tracker.close();
});

// What the group would do.
for (const name of ['Ann', 'Bo']) await gm.call('character.create', { name, fright: { will: 10 } });
await gm.call('combat.start');
for (let turns = 0; turns < 2; turns++) await gm.call('combat.next-turn', { turn: gm.get('initiative')?.turn });
gm.close();
