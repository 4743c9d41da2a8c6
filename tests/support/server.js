// The real binary, on a free port and a folder of its own.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { WebSocket } from 'ws';
import * as client from '../../bridge/client/dreadtable.js';
import { atEnd } from './cleanup.js';

export const repository = resolve(import.meta.dirname, '../..');
export const binary =
  process.env.DREADTABLE_BINARY ?? resolve(repository, process.env.CARGO_TARGET_DIR ?? 'target', 'debug/dreadtable');

/** Only so that a hang fails. No test depends on how long anything takes. */
export const PATIENCE = 60_000;

export async function eventually(check, patiences = 1) {
  for (const end = Date.now() + PATIENCE * patiences; ; await new Promise((resolve) => setTimeout(resolve, 50))) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export async function serve(t, ...flags) {
  const folder = mkdtempSync(join(tmpdir(), 'dreadtable-'));
  const tables = [];
  let child;
  const server = {
    folder,
    address: 'http://127.0.0.1:0',
    async start(...more) {
      const args = [
        'serve',
        '--data',
        folder,
        '--listen',
        server.address.slice(7),
        '--log',
        'error',
        ...flags,
        ...more,
      ];
      child = spawn(binary, args, { stdio: ['ignore', 'pipe', 'inherit'] });
      const [greeting] = await once(child.stdout, 'data');
      server.address = /http:\S+/.exec(greeting)[0];
    },
    async kill() {
      if (child.kill('SIGKILL')) await once(child, 'exit');
    },
    async connect(token, settings) {
      tables.push(await client.connect(server.address, token, { WebSocket, timeout: PATIENCE, ...settings }));
      return tables.at(-1);
    },
    /** A table's GM, as a program. */
    async table(game, settings) {
      const { token } = await client.createTable(server.address, { name: 'Lindfield', game, settings }, { WebSocket });
      return Object.assign(await server.connect(token), { token });
    },
  };
  await server.start();
  atEnd(t, async () => {
    for (const table of tables) table.close();
    await server.kill();
    rmSync(folder, { recursive: true });
  });
  return server;
}

/** Throws unless the dice of an exported log match their seeds. */
export const verify = (file) => execFileSync(binary, ['verify', file]);

/** Rolls that are numbered from 1 in their remarks. */
export async function rollMany(table, count) {
  for (let done = 0; done < count; done += 500) {
    const roll = (_, index) => table.call('roll.formula', { formula: `5d6 # roll ${done + index + 1}` });
    await Promise.all(Array.from({ length: Math.min(500, count - done) }, roll));
  }
}
