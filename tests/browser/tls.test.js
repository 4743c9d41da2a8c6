// A browser speaks HTTP/2 to a server with a certificate, and HTTP/2 has no Host header.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { certificates, folder, service } from '../support/processes.js';
import { DESKTOP, person, press, see } from './support/browser.js';

test('a table is made over --tls-cert alone', async (t) => {
  const files = certificates(t);
  const tls = ['--tls-cert', `${files}/tls.crt`, '--tls-key', `${files}/tls.key`];
  const address = `https://${(await service(t, '--data', folder(t), ...tls)).host}`;
  const gm = await person(t, DESKTOP, { ignoreHTTPSErrors: true });
  await gm.goto(address);
  assert.equal(await gm.evaluate(() => performance.getEntriesByType('navigation')[0].nextHopProtocol), 'h2');

  await press(gm, 'Open the table');
  await press(gm, 'Invite');
  await see(gm, 'Their name');

  const manifest = await gm.evaluate(async () => (await fetch('/foundry/module.json')).json());
  assert.equal(manifest.download, `${address}/foundry/module.zip`);
});
