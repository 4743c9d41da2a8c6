// What a release is made of, as far as it can be checked with no GitHub.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { folder } from '../support/processes.js';
import { binary, repository } from '../support/server.js';

const run = (program, ...args) => execFileSync(program, args, { cwd: repository, encoding: 'utf8' });

test('actionlint finds nothing wrong with the workflow', () => {
  assert.equal(run('actionlint', '.github/workflows/release.yaml'), '');
});

test('the chart, the client and the module are packed under the binary’s version', (t) => {
  const [place, releases] = [folder(t), 'https://example.org/dreadtable/releases'];
  const version = run(binary, '--version').trim().split(' ')[1];
  run('deploy/packages', binary, place, releases);

  const [chart, client] = ['chart', 'client'].map((part) => `dreadtable-${version}-${part}.tgz`);
  assert.deepEqual(readdirSync(place).sort(), [chart, client, 'module.json', 'module.zip']);
  assert.ok(run('helm', 'show', 'chart', `${place}/${chart}`).includes(`appVersion: ${version}`));
  assert.equal(JSON.parse(run('tar', '-xOzf', `${place}/${client}`, 'package/package.json')).version, version);

  const manifest = readFileSync(`${place}/module.json`, 'utf8');
  assert.equal(run('unzip', '-p', `${place}/module.zip`, 'module.json'), manifest);
  assert.equal(JSON.parse(manifest).download, `${releases}/download/v${version}/module.zip`);
  assert.doesNotMatch(manifest, /127\.0\.0\.1/);
});
