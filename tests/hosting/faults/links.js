// A TCP link that can be cut. With several targets it is a load balancer.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { atEnd } from '../../support/cleanup.js';
import { freePort } from '../../support/processes.js';

export async function link(t, targets) {
  const [sockets, port] = [new Set(), await freePort()];
  let [turn, state, fatal] = [0, 'whole'];
  const server = createServer({ noDelay: true }, (near) => {
    if (state === 'cut') return near.destroy();
    const [host, port] = targets[turn++ % targets.length].split(':');
    const far = connect({ host, port, noDelay: true });
    let isAnswerLost = false;
    near.on('data', (bytes) => {
      if (!fatal || !bytes.includes(fatal.word)) return;
      isAnswerLost = true;
      fatal.arrived().then(() => near.destroy());
      fatal = undefined;
    });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('data', (bytes) => state === 'whole' && !(isAnswerLost && to === near) && to.write(bytes));
      from.on('error', () => {}).on('close', () => sockets.delete(from) && to.end());
    }
  });
  const become = (next) => {
    // Bytes were lost in silence, so those connections cannot go on either.
    if (next === 'cut' || state === 'silent') for (const socket of sockets) socket.destroy();
    state = next;
  };
  await once(server.listen(port, '127.0.0.1'), 'listening');
  atEnd(t, () => (become('cut'), server.close()));
  /** The next request with this word gets through, its answer does not, and once it has `arrived` its connection ends. */
  const loseAnswerTo = (word, arrived) => (fatal = { word, arrived });
  return { host: `127.0.0.1:${port}`, become, loseAnswerTo };
}
