// A stand-in on loopback for Discord and for a GM's own service.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { atEnd } from '../support/cleanup.js';

export const take = (response) => response.writeHead(200).end('{}');

/** `answer` gets each response and its request, and can be replaced. One that it leaves alone hangs. */
export async function receiver(t, answer = take) {
  const own = { answer, requests: [] };
  const server = createServer(async (incoming, response) => {
    const body = await text(incoming).catch(() => undefined);
    if (body === undefined) return;
    const request = {
      url: incoming.url,
      headers: incoming.headers,
      body,
      id: incoming.headers['webhook-id'],
      time: Date.now(),
    };
    own.requests.push(request);
    own.answer(response, request);
    request.status = response.headersSent ? response.statusCode : undefined;
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(t, () => server.close().closeAllConnections());

  own.origin = `http://127.0.0.1:${server.address().port}`;
  own.discordUrl = `${own.origin}/api/webhooks/123/hush`;
  own.taken = () => own.requests.filter(({ status }) => status === 200);
  return own;
}
