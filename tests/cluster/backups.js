// The backup job, and the manual's commands for running it and restoring from it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { WebSocket } from 'ws';
import { createTable } from '../../bridge/client/dreadtable.js';
import { must, post } from '../support/processes.js';
import { eventually, repository } from '../support/server.js';

const CRON_JOB = 'cronjob/games-dreadtable-backup';

/** The manual's shell function, and its line that starts this job. */
function fromManual(job) {
  const manual = readFileSync(`${repository}/docs/deploying.md`, 'utf8');
  return [/^job\(\) \{$.*?^\}$/ms, new RegExp(`^job ${job} .*`, 'm')].map((part) => part.exec(manual)[0]).join('\n');
}

export function backups({ address, adminKey, get, kubectl, run, upgrade }) {
  let saved;

  /** Gives its log. */
  async function finished(job) {
    const outcome = await eventually(async () => {
      const { conditions } = (await get(`job/${job}`)).status;
      return conditions.find(({ type }) => ['Complete', 'Failed'].includes(type)).type;
    }, 10);
    const log = await kubectl('logs', `job/${job}`);
    assert.equal(outcome, 'Complete', log);
    return log;
  }

  async function runFromManual(job, placeholder, replacement) {
    await run('bash', ['-eo', 'pipefail', '-c', fromManual(job).replace(placeholder, replacement)]);
    const log = await finished(job);
    await kubectl('delete', `job/${job}`);
    return log;
  }
  const listVolume = async () =>
    (await runFromManual('list', /redis:[\w.-]+/, 'localhost/redis:local')).trim().split('\n');

  async function backUp() {
    const { token, tableId } = await createTable(address, { name: 'Mill', game: 'phase-six', adminKey }, { WebSocket });
    await must(address, token, 'character.create', { name: 'Marta Voss' });
    saved = { token, tableId, records: (await must(address, token, 'table.get')).snapshot.records };

    await upgrade('backup.keep=2');
    const listings = [];
    for (const job of ['first', 'second', 'third']) {
      await kubectl('create', 'job', job, `--from=${CRON_JOB}`);
      assert.match(await finished(job), /whole: 3 of 3/);
      listings.push(await listVolume());
    }
    const [first, second, third] = listings.map((names) => names.at(-2));
    assert.deepEqual(
      listings,
      [[first], [first, second], [second, third]].map((names) => [...names, 'lost+found']),
    );
    saved.folder = third;
  }

  async function restore() {
    const { token, tableId, records, folder } = saved;
    await must(address, adminKey, 'table.delete', { tableId });
    await eventually(async () => assert.ok((await post(address, token, 'table.get')).error));

    await runFromManual('restore', 'FOLDER', folder);
    assert.deepEqual((await must(address, token, 'table.get')).snapshot.records, records);
  }
  return { backUp, restore };
}
