// The manual's links, and the help's examples.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { test } from 'node:test';
import { binary, repository } from '../support/server.js';

const under = (folder) =>
  readdirSync(`${repository}/${folder}`, { recursive: true }).map((name) => `${folder}/${name}`);
const pages = ['README.md', ...under('docs').filter((name) => name.endsWith('.md'))];
const prose = (file) => readFileSync(file, 'utf8').replace(/```.*?```/gs, '');
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d -]/gu, '')
    .replaceAll(' ', '-');

test('every link leads to a file, and to a heading in it', () => {
  const broken = pages.flatMap((page) => {
    const links = prose(`${repository}/${page}`).match(/(?<=\]\()(?!http)[^)]+/g) ?? [];
    return links.flatMap((link) => {
      const [path, anchor] = link.split('#');
      const file = path ? resolve(repository, dirname(page), path) : `${repository}/${page}`;
      const holds =
        existsSync(file) &&
        (!anchor ||
          prose(file)
            .match(/(?<=^#+ ).*/gm)
            .map(anchorOf)
            .includes(anchor));
      return holds ? [] : [`${page}: ${link}`];
    });
  });
  assert.deepEqual(broken, []);
});

test('every command has an example in its help', () => {
  const help = (...command) => execFileSync(binary, [...command, '--help'], { encoding: 'utf8' });
  const commands = help()
    .split('Commands:')[1]
    .split('Options:')[0]
    .match(/(?<=^ {2})[a-z]+/gm);
  assert.deepEqual(
    commands.filter((command) => command !== 'help' && !/Examples?:/.test(help(command))),
    [],
  );
});

test('the manual’s commands that need no server run', () => {
  const lines = pages.flatMap(
    (page) =>
      readFileSync(`${repository}/${page}`, 'utf8').match(/^dreadtable (odds|simulate|roll|check|play) .*/gm) ?? [],
  );
  assert.ok(lines.length >= 6);
  for (const line of lines) {
    // A debug build takes a minute for the manual's 10,000 fights.
    const script = `dreadtable() { "${binary}" "$@"; }\n${line.replace('--runs 10000', '--runs 100')}`;
    assert.notEqual(execFileSync('bash', ['-c', script], { cwd: repository, encoding: 'utf8' }), '', line);
  }
});
