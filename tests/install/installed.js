// What every way of installing must give: a program that needs nothing beside it.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { folder, freePort, launch, must } from '../support/processes.js';

/** Runs it with no PATH, in an empty home. */
export async function checkInstalled(t, program) {
  const [home, address] = [folder(t), `http://127.0.0.1:${await freePort()}`];
  const options = { cwd: home, env: { HOME: home, PATH: home, DREADTABLE_LISTEN: address.slice(7) }, encoding: 'utf8' };
  assert.match(execFileSync(program, ['--version'], options), /^dreadtable \d+\.\d+\.\d+\n$/);
  await launch(t, program, [], () => fetch(`${address}/healthz`), options);

  assert.match(await (await fetch(address)).text(), /web\/main\.js/);
  const module = unzipSync(new Uint8Array(await (await fetch(`${address}/foundry/module.zip`)).arrayBuffer()));
  assert.ok(Object.keys(module).some((name) => name.endsWith('module.json')));

  const { token } = await must(address, '', 'table.create', { name: 'Lindfield', game: 'phase-six' });
  await must(address, token, 'gm.open-one-shot');
  const { events } = await must(address, token, 'horror.confront', { horrors: [{ entry: 'ghoul' }] });
  assert.equal(events.filter(({ kind }) => kind === 'check-rolled').length, 4);
  const data = process.platform === 'darwin' ? 'Library/Application Support' : '.local/share';
  assert.deepEqual(readdirSync(`${home}/${data}/dreadtable`), ['server.json', 'tables.redb']);
}
