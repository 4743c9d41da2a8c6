// The Compose file, and the image. No base image is pulled: its last stage is built around a static binary from here.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { test } from 'node:test';
import { atEnd } from '../support/cleanup.js';
import { folder, freePort, launch, must } from '../support/processes.js';
import { binary, repository } from '../support/server.js';

const run = (command, args, options) =>
  execFileSync(command, args, { encoding: 'utf8', stdio: 'pipe', cwd: repository, ...options });

function compose(variables) {
  const env = { PATH: process.env.PATH, ...variables };
  return JSON.parse(run('docker-compose', ['-f', 'deploy/compose.yaml', 'config', '--format', 'json'], { env }))
    .services.dreadtable;
}

test('the Compose file insists on an admin key', () => {
  assert.throws(() => compose({}), /choose a long random admin key/);
});

test('the image serves as no root with Compose’s variables, and rolls a die', async (t) => {
  const [context, storage] = [folder(t), folder(t)];
  if (!process.env.DREADTABLE_BINARY)
    run('cargo', [
      'rustc',
      '--locked',
      '-p',
      'dreadtable',
      '--bin',
      'dreadtable',
      '--',
      '-C',
      'target-feature=+crt-static',
      '-C',
      'strip=symbols',
    ]);
  copyFileSync(binary, `${context}/dreadtable`);
  copyFileSync('/etc/ssl/certs/ca-certificates.crt', `${context}/ca-certificates.crt`);
  const flags = ['--storage-driver', 'vfs', '--root', `${storage}/root`, '--runroot', `${storage}/run`];
  const buildah = (...args) => run('buildah', [...flags, ...args]).trim();
  buildah(
    'build',
    '--isolation',
    'chroot',
    '--pull-never',
    '--build-context',
    `binary=${context}`,
    '-f',
    'deploy/Containerfile',
    '-t',
    'dreadtable',
    '.',
  );
  const { User, Entrypoint, Cmd } = JSON.parse(buildah('inspect', '--type', 'image', 'dreadtable')).OCIv1.config;
  assert.equal(User, '65532:65532');
  const container = buildah('from', '--pull-never', 'dreadtable');
  const inside = [...flags, 'run', '--isolation', 'chroot'];
  assert.match(run('buildah', [...inside, container, 'dreadtable', 'roll', '1d6']), /Total: [1-6]/);

  const host = `127.0.0.1:${await freePort()}`;
  const variables = {
    ...compose({ DREADTABLE_ADMIN_KEY: 'sesame' }).environment,
    DREADTABLE_LISTEN: host,
    DREADTABLE_OPS_LISTEN: '127.0.0.1:0',
  };
  const settings = Object.entries(variables)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => `--env=${name}=${value}`);
  const server = await launch(
    t,
    'buildah',
    [...inside, ...settings, container, ...Entrypoint, ...Cmd],
    () => fetch(`http://${host}/readyz`),
    { detached: true },
  );
  atEnd(t, () => process.kill(-server.child.pid, 'SIGKILL'));
  const { token } = await must(`http://${host}`, 'sesame', 'table.create', { name: 'Lindfield', game: 'fright' });
  assert.match(
    (await must(`http://${host}`, token, 'roll.formula', { formula: '1d6' })).events[0].text,
    /Total: [1-6]/,
  );
});
