// The real services and the backup job, started on loopback from what the chart renders.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { certificates, folder, freePort, launch, ready, redis, sleep } from '../support/processes.js';
import { binary, eventually } from '../support/server.js';
import { FULL, objectsOf, podOf, render, rendered, run } from './support/chart.js';

/** A pod's container, with its Secrets read, and with each address and folder in `places` replaced by one from here. */
const localizer = (objects, outside) => (owner, places, volume) => {
  const { containers, volumes } = podOf(objects[owner]);
  const [container] = containers;
  const local = { ...places };
  for (const mount of container.volumeMounts ?? []) {
    const secret = volumes?.find((it) => it.name === mount.name).secret;
    local[mount.mountPath] = secret ? outside.folders[secret.secretName] : volume;
  }

  const moved = (text) => Object.entries(local).reduce((text, [from, to]) => text.replaceAll(from, to), String(text));
  const secret = ({ name, key }) => outside.values?.[`${name}/${key}`] ?? atob(objects['Secret/keys'].data[key]);
  const variables = Object.fromEntries(
    container.env.map(({ name, value, valueFrom }) => [
      name,
      valueFrom ? secret(valueFrom.secretKeyRef) : moved(value),
    ]),
  );
  const args = container.args.map((word) => moved(word).replace(/\$\((\w+)\)/, (_, name) => variables[name]));
  return { ...container, args, variables, options: { env: { ...variables, PATH: process.env.PATH } } };
};

/** Each pod gets ports of its own. Nothing else of what the chart renders is changed but names and folders. */
async function startPods(t, objects, outside = {}) {
  const places = { ...outside.places };
  const localize = localizer(objects, outside);
  const pods = {};
  if (objects['StatefulSet/redis']) {
    const port = await freePort();
    const local = { '0.0.0.0': '127.0.0.1' };
    const { command, args, options, readinessProbe } = localize('StatefulSet/redis', local, folder(t));
    const [probe, ...words] = readinessProbe.exec.command;
    const isUp = () => run(probe, ['-p', port, ...words], options);
    pods.redis = await launch(t, command[0], [...args, '--port', port], isUp, options);
    places['games-dreadtable-store:6379'] = `localhost:${port}`;
  }

  for (const name of ['rules', 'session', 'bridge']) {
    const port = await freePort();
    const ops = `127.0.0.1:${await freePort()}`;
    const local = { ...places, '0.0.0.0:8666': `127.0.0.1:${port}`, '0.0.0.0:9666': ops };
    const { args, options, variables, readinessProbe } = localize(`Deployment/${name}`, local);
    const own = await launch(t, binary, args, () => fetch(`http://${ops}/healthz`), options);
    await ready(`http://${ops}`);
    const isReady = async () => (await fetch(`http://${ops}${readinessProbe.httpGet.path}`)).ok;
    pods[name] = Object.assign(own, { port, ops, variables, isReady });
    places[`games-dreadtable-${name}:8666`] = `localhost:${port}`;
  }

  pods.backUp = (volume) => {
    const { args, options } = localize('CronJob/backup', places, volume);
    run(binary, args, options);
  };
  return pods;
}

async function backsUp(t, { backUp }) {
  const volume = folder(t);
  for (let count = 0; count < 3; count++) {
    // A folder is named by the second.
    if (count > 0) await sleep(1000);
    backUp(volume);
  }
  const folders = readdirSync(volume);
  assert.equal(folders.length, 2);

  const elsewhere = ['--data', folder(t)];
  run(binary, ['table', 'restore', `${volume}/${folders[0]}`, ...elsewhere]);
  assert.match(run(binary, ['table', 'list', ...elsewhere]), /Lindfield/);
}

async function plays({ bridge, session }, scheme, env) {
  const call = (token, ...frame) => {
    const { stdout, stderr } = spawnSync(
      binary,
      ['call', '--text', '--url', `${scheme}://127.0.0.1:${bridge.port}`, '--token', token, ...frame],
      { encoding: 'utf8', env },
    );
    return (stdout + stderr).trim();
  };
  const table = ['table.create', '{"name":"Lindfield","game":"phase-six"}'];
  assert.match(call('wrong', ...table), /BAD_ADMIN_KEY/);
  assert.match(
    call(call(session.variables.DREADTABLE_ADMIN_KEY, ...table), 'roll.formula', '{"formula":"1d6"}'),
    /Total: [1-6]/,
  );
  assert.match(run(binary, ['table', 'list'], { env: session.variables }), /Lindfield/);
  assert.doesNotMatch(session.log, /may evict|does not persist/);
}

test('the services play and the job backs up with the chart’s own Redis', async (t) => {
  const pods = await startPods(t, rendered('backup.enabled=true,backup.keep=2'));
  await plays(pods, 'http');
  await backsUp(t, pods);
});

test('a bridge passes its readiness probe and serves the page while Redis is away', async (t) => {
  const { redis, session, bridge } = await startPods(t, rendered());
  await redis.stop();
  await eventually(async () => assert.equal((await fetch(`http://${bridge.ops}/readyz`)).status, 503));

  assert.deepEqual([await session.isReady(), await bridge.isReady()], [false, true]);
  assert.match(await (await fetch(`http://127.0.0.1:${bridge.port}`)).text(), /<title>Dreadtable/);
});

test('the services play and the job backs up with the full values', async (t) => {
  const folders = { public: certificates(t), mutual: certificates(t), 'redis-ca': certificates(t) };
  const files = folders['redis-ca'];
  const secured = (port) => [
    `tls-port ${port}`,
    `tls-cert-file ${files}/tls.crt`,
    `tls-key-file ${files}/tls.key`,
    `tls-ca-cert-file ${files}/ca.crt`,
    'tls-auth-clients no',
    'tls-replication yes',
  ];
  const [first, second, watcher] = [await freePort(), await freePort(), await freePort()];
  const node = ['appendonly yes', 'repl-diskless-sync-delay 0', 'user dreadtable on >one ~* &* +@all'];
  const master = await redis(t, [...secured(first), ...node]);
  await redis(t, [...secured(second), ...node, `replicaof 127.0.0.1 ${first}`]);
  await redis(t, [...secured(watcher), `sentinel monitor main 127.0.0.1 ${first} 1`, 'requirepass two'], '--sentinel');
  await eventually(() => assert.match(master.ask('info', 'replication'), /state=online/));
  const values = { 'admin/key': 'sesame', 'redis/password': 'one', 'redis/sentinel': 'two' };
  const places = { 'sentinel:26379': `127.0.0.1:${watcher}`, 'collector:4317': `127.0.0.1:${await freePort()}` };
  const pods = await startPods(t, objectsOf(render(...FULL)), { folders, values, places });
  await plays(pods, 'https', { SSL_CERT_FILE: `${folders.public}/ca.crt` });
  await backsUp(t, pods);
});
