// The manual's commands for the authors of other services, with the tools that they name.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { folder } from '../support/processes.js';
import { repository, serve } from '../support/server.js';

async function follow(t, word) {
  const [place, { address }] = [folder(t), await serve(t)];
  for (const name of ['proto', 'docs']) symlinkSync(`${repository}/${name}`, `${place}/${name}`);
  const blocks = readFileSync(`${repository}/docs/api.md`, 'utf8').match(/(?<=```sh\n).*?(?=```)/gs);
  const script = blocks.find((block) => block.includes(word)).replaceAll('127.0.0.1:8666', address.slice(7));
  return execFileSync('bash', ['-ec', script], { cwd: place, encoding: 'utf8', env: { PATH: process.env.PATH } });
}

test('grpcurl rolls three dice', async (t) => {
  assert.equal(JSON.parse(await follow(t, 'grpcurl')).outcome.events[0].roll.phaseSix.pool, 3);
});

test('a Python client that is generated from the .proto files referees a stress test', async (t) => {
  assert.match(await follow(t, 'grpc_tools'), /2, 3, 4\. Failure\.\nJamie gains 2 stress\. Stress: 2 of 10\.\n$/);
});
