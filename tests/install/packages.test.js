// The release archive and the client's package, used from outside the checkout.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { checkInstalled } from './installed.js';
import { projectWith } from '../support/client-package.js';
import { folder } from '../support/processes.js';
import { binary, repository, serve } from '../support/server.js';

const run = (cwd, program, args, env) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', env: { ...process.env, ...env } }).trim();

test('the archive serves, plays its own examples, and completes in bash', async (t) => {
  const place = folder(t);
  run(place, 'tar', ['-xzf', run(place, `${repository}/deploy/archive`, ['.'], { DREADTABLE_BINARY: binary })]);
  const root = `${place}/${readdirSync(place).find((name) => !name.endsWith('.gz'))}`;
  await checkInstalled(t, `${root}/dreadtable`);
  assert.match(run(root, './dreadtable', ['play', 'tests/scenarios/phase-six/horror/dread.toml']), /as expected\.$/);
  const complete = 'COMP_WORDS=(dreadtable sim); COMP_CWORD=1; _dreadtable dreadtable sim dreadtable; echo $COMPREPLY';
  assert.equal(run(root, 'bash', ['-c', `source completions/dreadtable.bash; ${complete}`]), 'simulate');
});

test('the client installs from npm pack, with its types, and plays', async (t) => {
  const [place, { address }] = [projectWith(t, 'tracker.js'), await serve(t)];
  assert.deepEqual(run(place, 'node', ['tracker.js', address]).split('\n'), [
    'Round 1: Ann',
    'Round 1: Bo',
    'Round 2: Ann',
  ]);

  // The types must know that a roll has no such field.
  const wrong = `import { connect } from 'dreadtable';\n(await connect('', '')).call('roll.formula', { formla: '' });`;
  writeFileSync(`${place}/wrong.ts`, wrong);
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'esnext'];
  assert.throws(
    () => run(place, `${repository}/node_modules/.bin/tsc`, [...flags, 'wrong.ts']),
    ({ stdout }) => /^wrong\.ts.*'formla'.*\n$/.test(stdout),
  );
});

test('the package’s declarations are those of its source', (t) => {
  const [place, client] = [folder(t), `${repository}/bridge/client`];
  const flags = [
    '--allowJs',
    '--declaration',
    '--emitDeclarationOnly',
    '--strict',
    '--target',
    'es2023',
    '--module',
    'nodenext',
  ];
  run(place, `${repository}/node_modules/.bin/tsc`, [...flags, '--outDir', place, `${client}/dreadtable.js`]);

  const expected = `// Generated from dreadtable.js. Do not edit.\n\n${readFileSync(`${place}/dreadtable.d.ts`, 'utf8')}`;
  if (process.env.WRITE_TYPES) writeFileSync(`${client}/index.d.ts`, expected);
  assert.equal(readFileSync(`${client}/index.d.ts`, 'utf8'), expected, 'WRITE_TYPES=1 writes it anew');
});
