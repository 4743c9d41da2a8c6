// A project outside the checkout that has installed the client's package.

import { execFileSync } from 'node:child_process';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { folder } from './processes.js';
import { repository } from './server.js';

/** Gives its folder, which has a copy of one of the manual's examples. */
export function projectWith(t, example) {
  const cwd = folder(t);
  const npm = (...args) => execFileSync('npm', args, { cwd, encoding: 'utf8' }).trim();
  writeFileSync(`${cwd}/package.json`, '{"type":"module"}');
  npm('install', '--offline', '--no-audit', '--no-fund', `./${npm('pack', '--silent', `${repository}/bridge/client`)}`);
  symlinkSync(`${repository}/node_modules/ws`, `${cwd}/node_modules/ws`);
  cpSync(`${repository}/docs/examples/${example}`, `${cwd}/${example}`);
  return cwd;
}
