// Groups that play through the real client, and write down all that they are told.

import { WebSocket } from 'ws';
import { connect, createTable } from '../../../bridge/client/dreadtable.js';
import { atEnd } from '../../support/cleanup.js';
import { eventually } from '../../support/server.js';

const TIMEOUT = 180_000;
/** In capitals, since one in 500,000 random ids has `mark` and a digit in it. */
const MARK = /MARK-\d+/g;

export function seeded(seed) {
  const random = (below) => Math.floor(((seed = (Math.imul(seed, 1103515245) + 12345) >>> 0) / 2 ** 32) * below);
  return { random, pick: (items) => items[random(items.length)] };
}

const noted = ({ version, cursor, events }) => ({
  version,
  cursor,
  marks: [...new Set(JSON.stringify(events).match(MARK))],
});

async function sit(t, address, token, name) {
  const seat = { name, stream: [], heard: new Set(), errors: new Set(), snapshots: 0 };
  class Listening extends WebSocket {
    constructor(url) {
      super(url);
      this.on('message', (bytes) => {
        const text = String(bytes);
        for (const mark of text.match(MARK) ?? []) seat.heard.add(mark);
        if (text.includes('"error":{')) seat.errors.add(JSON.parse(text).error.reason);
      });
    }
  }
  seat.table = await connect(address, token, { WebSocket: Listening, timeout: TIMEOUT });
  seat.table.on('commit', (commit) => seat.stream.push(noted(commit)));
  seat.table.on('snapshot', () => seat.snapshots++);
  atEnd(t, () => seat.table.close());
  return seat;
}

let marks = 0;

/** At the table of a GM's token, or else at a new one. */
export async function group(t, address, adminKey, token) {
  token ??= (await createTable(address, { name: 'Lindfield', game: 'phase-six', adminKey }, { WebSocket })).token;
  const gm = await sit(t, address, token, 'gm');
  const payee = (await gm.table.call('character.create', { name: 'Payee' })).events[0].character;
  const hidden = (await gm.table.call('character.create', { name: 'It', npc: true, hidden: true })).events[0].character;
  const seats = [gm];
  for (const name of ['ann', 'bo'])
    seats.push(await sit(t, address, (await gm.table.call('seat.create', { name: `${name} 2` })).token, name));
  const [acknowledged, start] = [[], (await gm.table.call('table.get')).snapshot.version];
  let paid = 0;

  /** A roll that carries a mark of its own, or a payment, which shows in the table's state how often it was made. */
  async function play({ name, table }, { pick }) {
    const kind = pick(
      name === 'gm' ? ['public', 'self', 'hidden', 'pay'] : ['public', 'public', 'gm', 'blind', 'self'],
    );
    if (kind === 'pay') return table.call('character.pay', { target: payee, amount: 1 }).then(() => paid++);
    const mark = `MARK-${++marks}`;
    const data = { formula: `3d6 # ${mark}`, character: kind === 'hidden' ? hidden : '' };
    const { version } = await table.call('roll.formula', data, { visibility: kind === 'hidden' ? 'public' : kind });
    const audience = { public: ['gm', 'ann', 'bo'], gm: ['gm', name], self: [name] }[kind] ?? ['gm'];
    acknowledged.push({ mark, version, audience });
  }

  async function record() {
    const { version } = await gm.table.call('roll.formula', { formula: '1' });
    const histories = [];
    for (const { name, table, stream, heard, snapshots } of seats) {
      await eventually(() => table.version >= version || Promise.reject(new Error(`${name} has not caught up`)));
      const log = [];
      for await (const commit of table.history()) if (commit.version > start) log.push(noted(commit));
      histories.push({
        name,
        snapshots,
        heard: [...heard],
        log: log.reverse(),
        stream: stream.filter(({ version }) => version > start),
      });
    }
    const money = gm.table.get('gear', payee)?.money ?? 0;
    return { acknowledged, paid, money, commits: version - start - 1, seats: histories };
  }
  return { seats, play, record };
}

/** Every seat sends one command after another, while there are more to send. */
export const playWhile = (groups, dice, hasMore) =>
  Promise.all(
    groups.flatMap(({ seats, play }) =>
      seats.map(async (seat) => {
        while (hasMore()) await play(seat, dice);
      }),
    ),
  );
