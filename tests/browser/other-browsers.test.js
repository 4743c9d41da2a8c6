// A short scene in Firefox and in WebKit, over plain http at an address that is not localhost. A page there is no
// secure context, and lacks what browsers keep for those.

import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { PATIENCE } from '../support/server.js';

/** It is set aside for documentation, and exists only in the scene's own network namespace. */
const HOST = '192.0.2.1';

/** All processes of the scene end with it, since they also have a namespace of their own. */
const NAMESPACES = ['--map-root-user', '--net', '--pid', '--mount-proc', '--kill-child'];
const SET_UP = `ip link set lo up && ip address add ${HOST}/32 dev lo && "$@"`;

for (const browser of ['firefox', 'webkit']) {
  test(`a table is opened and played in ${browser}, with a download and an upload`, async () => {
    const scene = [process.execPath, `${import.meta.dirname}/support/webdriver/scene.js`, browser, HOST];
    const limits = { timeout: 3 * PATIENCE, killSignal: 'SIGKILL' };
    await promisify(execFile)('unshare', [...NAMESPACES, 'sh', '-c', SET_UP, 'sh', ...scene], limits);
  });
}
