// `cargo install --git` on the last commit. It is a whole release build, so CI leaves it out: `node --test` this file.

import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { checkInstalled } from './installed.js';
import { folder } from '../support/processes.js';
import { repository } from '../support/server.js';

test('cargo installs it from a git URL', async (t) => {
  const root = folder(t);
  const args = ['install', '--locked', '--git', `file://${repository}`, '--root', root, 'dreadtable'];
  execFileSync('cargo', args, { cwd: root, stdio: 'inherit' });
  await checkInstalled(t, `${root}/bin/dreadtable`);
});
