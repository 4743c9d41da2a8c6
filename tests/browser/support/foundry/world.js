// A stand-in for Foundry's server: it installs the module from its manifest, keeps the world, and relays the socket.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { unzipSync } from 'fflate';
import { WebSocketServer } from 'ws';
import { atEnd } from '../../../support/cleanup.js';

const TYPES = { js: 'text/javascript', css: 'text/css', json: 'application/json' };

function newWorld() {
  const token = (id, actorId, name, isLinked) => ({ id, actorId, name, isLinked, hidden: false });
  return {
    users: [
      { id: 'gm', name: 'Gamemaster', isGM: true },
      { id: 'ann', name: 'Ann' },
      { id: 'ben', name: 'Ben' },
    ],
    owners: { ray: 'ann', marta: 'ben' },
    tokens: [
      token('ray', 'ray', 'Ray', true),
      token('marta', 'marta', 'Marta', true),
      token('one', 'foe', 'Cultist', false),
      token('two', 'foe', 'Cultist', false),
    ],
    system: 'plain',
    effects: [],
    settings: {},
    messages: [],
    combats: [],
    combatants: [],
  };
}

export async function foundryWorld(t, generation) {
  const db = newWorld();
  const world = { db, generation, writes: [], traffic: [], files: {} };
  let ids = 0;

  function write({ kind, collection, id, data }) {
    if (kind === 'set') return void (db[collection][id] = data);
    if (kind === 'create')
      return db[collection].push({ ...data, id: (id = `id${String(++ids).padStart(14, '0')}`) }) && id;
    if (kind === 'update')
      Object.assign(
        db[collection].find((it) => it.id === id),
        data,
      );
    else db[collection] = db[collection].filter((it) => it.id !== id);
    return id;
  }

  world.file = (path) => {
    if (path === '/favicon.ico') return { contentType: 'image/x-icon', body: '' };
    if (path === '/game') {
      const body = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Foundry</title><script type="module" src="/stand-in/client.js"></script>`;
      return { contentType: 'text/html', body };
    }
    const body = path.startsWith('/stand-in/')
      ? readFileSync(new URL(`.${path.slice(9)}`, import.meta.url))
      : world.files[path.replace('/modules/dreadtable/', '')];
    return {
      status: body ? 200 : 404,
      contentType: TYPES[path.split('.').pop()] ?? 'text/plain',
      body: Buffer.from(body ?? ''),
    };
  };
  const http = createServer((request, response) => {
    const { status = 200, contentType, body } = world.file(request.url.split('?')[0]);
    response.writeHead(status, { 'content-type': contentType }).end(body);
  });

  const sockets = new WebSocketServer({ server: http });
  const send = (message, isFor = () => true) => {
    const online = [...sockets.clients].map(({ user }) => user);
    for (const socket of sockets.clients)
      if (isFor(socket)) socket.send(JSON.stringify({ ...message, db, online, generation }));
  };
  sockets.on('connection', (socket, request) => {
    const user = (socket.user = request.url.slice(1));
    send({});
    socket.on('close', () => send({}));
    socket.on('message', (text) => {
      const message = { ...JSON.parse(text), user };
      world.traffic.push(message);
      if (message.emit)
        return send(message, (other) => other !== socket && (message.recipients?.includes(other.user) ?? true));
      if (user !== 'gm')
        return send(
          { request: message.request, error: `${user} may not write ${message.collection}` },
          (it) => it === socket,
        );
      world.writes.push(message);
      const before = db[message.collection].find?.(({ id }) => id === message.id);
      send({ ...message, before, id: write(message) ?? message.id });
    });
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  atEnd(t, () => {
    for (const socket of sockets.clients) socket.terminate();
    http.close().closeAllConnections();
  });

  world.origin = `http://127.0.0.1:${http.address().port}`;
  world.install = async (manifest) => {
    const { download } = await (await fetch(manifest)).json();
    world.files = unzipSync(new Uint8Array(await (await fetch(download)).arrayBuffer()));
  };
  return world;
}
