// The manual's recipes for Caddy and nginx, with the real programs.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { test } from 'node:test';
import { pngOf } from '../support/pictures.js';
import { certificates, folder, freePort, launch, service } from '../support/processes.js';
import { repository } from '../support/server.js';
import { DESKTOP, PHONE, person, press, see } from './support/browser.js';
import { invite } from './support/group.js';

const manual = readFileSync(`${repository}/docs/friends.md`, 'utf8');
const recipes = (language) =>
  [...manual.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(([, text]) => text);

async function accepts(port) {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  socket.destroy();
}

function caddy(t, { port, upstream, path }) {
  const [home, files] = [folder(t), certificates(t)];
  const recipe = recipes('caddyfile')[path ? 1 : 0];
  const site = recipe
    .replace('table.example.org {', `https://:${port} {\nbind 127.0.0.1\ntls ${files}/tls.crt ${files}/tls.key`)
    .replace('127.0.0.1:8666', upstream);
  writeFileSync(`${home}/Caddyfile`, `{\nadmin off\nauto_https off\n}\n${site}`);
  return launch(t, 'caddy', ['run'], () => accepts(port), { cwd: home, env: { PATH: process.env.PATH, HOME: home } });
}

function nginx(t, { port, upstream, path }) {
  const home = folder(t);
  const site = recipes('nginx')[0]
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/ssl/table', certificates(t))
    .replace('location /', `location ${path}/`)
    .replace('127.0.0.1:8666', upstream);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((it) => `${it}_temp_path ${home}/${it};`);
  writeFileSync(
    `${home}/nginx.conf`,
    `daemon off; master_process off; pid ${home}/pid; events {} http { access_log off; ${folders.join(' ')} ${site} }`,
  );
  return launch(t, 'nginx', ['-e', 'stderr', '-c', `${home}/nginx.conf`], () => accepts(port));
}

for (const proxy of [caddy, nginx]) {
  for (const path of ['', '/horror']) {
    test(`a group plays through ${proxy.name} at ${path || '/'}`, async (t) => {
      const port = await freePort();
      const address = `https://127.0.0.1:${port}${path}`;
      const flags = /^\.\/dreadtable serve (.*)$/m.exec(manual)[1].replace('https://table.example.org', address);
      const server = await service(t, '--data', folder(t), '--admin-key', 'sesame', ...flags.split(' '));
      await proxy(t, { port, upstream: server.host, path });
      const options = { ignoreHTTPSErrors: true };
      const [gm, ann] = [await person(t, DESKTOP, options), await person(t, PHONE, options)];

      await gm.goto(address);
      await press(gm, 'Open the table');
      await gm.getByLabel('admin key').fill('sesame');
      await press(gm, 'Open the table');
      const link = await invite(gm, 'Ann');
      assert.ok(link.startsWith(`${address}/#token=`), link);

      await ann.goto(link);
      await see(ann.locator('header'), 'Connected');
      await gm.getByLabel('Talk or formula').fill('Did you hear that?');
      await gm.keyboard.press('Enter');
      await ann.locator('dt-log', { hasText: 'Did you hear that?' }).waitFor({ state: 'attached' });

      const headers = { authorization: `Bearer ${decodeURIComponent(link.split('=')[1])}` };
      const data = { data: { name: 'Sketch', file: pngOf(2 << 20).toString('base64') } };
      const note = await ann.request.post(`${address}/api/story.write-note`, { headers, data });
      assert.equal(note.status(), 200, await note.text());
      const manifest = await (await gm.request.get(`${address}/foundry/module.json`)).json();
      assert.equal((await gm.request.get(manifest.download)).headers()['content-type'], 'application/zip');
    });
  }
}
