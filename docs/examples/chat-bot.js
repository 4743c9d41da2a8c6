// A chat bot. It reads a channel on standard input, in lines such as "Ann: !attack ghoul", and prints what is public.
// Run it with a server's address, a program's token for the players' seats, and a file that keeps its place.

import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { connect } from 'dreadtable';
import { WebSocket } from 'ws';

const [address, token, file] = process.argv.slice(2);
const cursor = existsSync(file) ? readFileSync(file, 'utf8') : undefined;
const table = await connect(address, token, { WebSocket, cursor });

/** A new file takes the old one's place, so that a crash cannot leave half a cursor. */
function saveCursor() {
  writeFileSync(`${file}.new`, table.cursor);
  renameSync(`${file}.new`, file);
}

// After a restart, this first gets all that happened meanwhile.
table.on('commit', ({ events }) => {
  for (const { text, audience } of events) if (audience.everyone) console.log(text);
  saveCursor();
});
saveCursor();
console.log(`The bot has joined ${table.get('table').name}.`);

/** What only the sender may see goes to them alone. In a real chat, that is a direct message. */
async function play(seat, line) {
  const tell = (text) => console.log(`(to ${seat}) ${text}`);
  try {
    if (line.endsWith('?')) {
      const { completions } = await table.call('text.complete', { line: line.slice(0, -1) }, { as: seat });
      return tell(completions.map(({ label }) => label).join(', '));
    }
    const { events } = await table.call('text.run', { line }, { as: seat });
    for (const { text, audience } of events) if (!audience.everyone) tell(text);
  } catch (error) {
    tell(error.localizedMessage);
  }
}

// A real bot finds the seat by its user's id, which nobody can fake.
for await (const message of createInterface({ input: process.stdin })) {
  const [, seat, line] = /^(.+?): *!(.*)$/.exec(message) ?? [];
  if (seat) await play(seat, line);
}
table.close();
