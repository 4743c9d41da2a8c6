// A TCP link that can be cut. With several targets it is a load balancer.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { atEnd, freePort } from '../../support/processes.js';

export async function link(t, targets) {
  const [sockets, port] = [new Set(), await freePort()];
  let [turn, state] = [0, 'whole'];
  const server = createServer({ noDelay: true }, (near) => {
    if (state === 'cut') return near.destroy();
    const [host, port] = targets[turn++ % targets.length].split(':');
    const far = connect({ host, port, noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('data', (bytes) => state === 'whole' && to.write(bytes));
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
  return { host: `127.0.0.1:${port}`, become };
}
