// The ways in that programs use, for the recorder and the test alike.

import { execFileSync, spawnSync } from 'node:child_process';
import { on, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { io } from 'socket.io-client';
import { WebSocket } from 'ws';
import * as client from '../../bridge/client/dreadtable.js';
import { picture } from '../support/pictures.js';
import { post } from '../support/processes.js';
import { PATIENCE, binary, repository } from '../support/server.js';
import { blur, isProse } from './keeps.js';

export const ADMIN_KEY = 'sesame';

/** Sends frames on a new socket, and gives all that comes until `isLast`. */
async function converse(address, frames, isLast) {
  const [socket, heard] = [new WebSocket(`${address.replace('http', 'ws')}/ws`), []];
  await once(socket, 'open');
  frames.forEach((frame) => socket.send(JSON.stringify(frame)));
  for await (const [text] of on(socket, 'message', { signal: AbortSignal.timeout(PATIENCE) })) {
    heard.push(JSON.parse(text));
    if (isLast(heard.at(-1))) break;
  }
  socket.close();
  return heard;
}

/** What a seat is sent when it connects, up to the table's version. */
export const follow = (address, auth, version) =>
  converse(address, [{ type: 'auth', data: auth }], ({ data, error }) => error || data.version === version);

/** What a seat gets for a picture's id. */
export async function fetched(address, token, id) {
  const response = await picture(address, token, id);
  const file = Buffer.from(await response.arrayBuffer()).toString('base64');
  return { status: response.status, ...(response.ok && { type: response.headers.get('content-type'), file }) };
}

/** Each sends one frame for a seat, or for nobody, and gives its result. */
export const WIRES = {
  http: (address, token, { type, data, ...more }) => post(address, token, type, data, more),
  async websocket(address, token, frame) {
    const frames = token ? [{ type: 'auth', data: { token } }, frame] : [frame];
    return (await converse(address, frames, ({ requestId }) => requestId === frame.requestId)).at(-1);
  },
  async 'Socket.IO'(address, token, frame) {
    const socket = io(address, { transports: ['websocket'], auth: token ? { token } : {}, forceNew: true });
    return socket
      .timeout(PATIENCE)
      .emitWithAck('module.dreadtable', frame)
      .finally(() => socket.close());
  },
};

/** Runs a line of the shell in a folder. JSON is kept, and of other output only that there is some. */
export function shell(line, cwd, address, token) {
  const env = { PATH: process.env.PATH, DREADTABLE_URL: address, DREADTABLE_TOKEN: token };
  const script = `dreadtable() { "${binary}" "$@"; }\n${line}`;
  const { status, stdout } = spawnSync('bash', ['-c', script], { cwd, env, encoding: 'utf8' });
  return { status, output: stdout.startsWith('{') ? JSON.parse(stdout) : stdout !== '' };
}

const setOf = (names) => Object.fromEntries([...(names ?? [])].sort().map((name) => [name, true]));

function flags(...command) {
  const help = execFileSync(binary, ['help', ...command], { encoding: 'utf8' });
  const below = /Commands:(.*?)\n\n/s.exec(help)?.[1].match(/(?<=^ {2})(?!help)[a-z-]+/gm) ?? [];
  const own = help.match(/(?<=^ {2})-\w\b|(?<=^ {2}(-\w, | {4}))--[\w-]+|(?<=\[env: )\w+/gm);
  return { ...setOf(own), ...Object.fromEntries(below.map((name) => [name, flags(...command, name)])) };
}

async function route(address, path) {
  const response = await fetch(address + path);
  const [type, text] = [response.headers.get('content-type')?.split(';')[0], await response.text()];
  return {
    status: response.status,
    type,
    ...(type === 'application/json' && { keys: setOf(Object.keys(JSON.parse(text))) }),
  };
}

/** The names that programs rely on and that no .proto file has. */
export async function names(address) {
  const paths = `/ /api /api/schema.json /api/address /client/dreadtable.js /api/types.d.ts /foundry/module.json
    /foundry/module.zip /healthz /readyz /metrics`.split(/\s+/);
  const { frames, enums } = await (await fetch(`${address}/api/schema.json`)).json();
  const types = readFileSync(`${repository}/bridge/client/api.d.ts`, 'utf8');
  return {
    flags: flags(),
    routes: Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await route(address, path)]))),
    frames: blur(frames, isProse),
    enums,
    records: setOf(/interface Records \{(.*?)\}/s.exec(types)[1].match(/(?<=^ {2}).*(?=;)/gm)),
    client: setOf([...Object.keys(client), ...Object.getOwnPropertyNames(client.Table.prototype)]),
    metrics: setOf((await (await fetch(`${address}/metrics`)).text()).match(/(?<=^# TYPE )\w+/gm)),
  };
}
