// The chart, with no cluster: a real API server judges it, and the real services start from what it renders.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { parseAllDocuments } from 'yaml';
import { certificates, folder, freePort, launch, ready, redis } from '../support/processes.js';
import { binary, eventually, repository } from '../support/server.js';

const CHART = `${repository}/deploy/chart`;
const FULL = ['--values', `${import.meta.dirname}/full-values.yaml`];
const run = (command, args, options) => execFileSync(command, args, { encoding: 'utf8', stdio: 'pipe', ...options });
const render = (...flags) => run('helm', ['template', 'games', CHART, ...flags]);

async function apiServer(t) {
  const [dir, keys] = [folder(t), certificates(t)];
  const [etcd, peers, port] = [
    `http://127.0.0.1:${await freePort()}`,
    `http://127.0.0.1:${await freePort()}`,
    await freePort(),
  ];
  const urls = [`--listen-client-urls=${etcd}`, `--advertise-client-urls=${etcd}`, `--listen-peer-urls=${peers}`];
  await launch(t, 'etcd', [`--data-dir=${dir}/etcd`, ...urls], () => fetch(`${etcd}/health`));
  writeFileSync(`${dir}/tokens`, 'sesame,admin,1,system:masters\n');
  const config = {
    'current-context': 'it',
    clusters: [
      { name: 'it', cluster: { server: `https://127.0.0.1:${port}`, 'certificate-authority': `${keys}/ca.crt` } },
    ],
    users: [{ name: 'it', user: { token: 'sesame' } }],
    contexts: [{ name: 'it', context: { cluster: 'it', user: 'it', namespace: 'games' } }],
  };
  writeFileSync(`${dir}/config`, JSON.stringify(config), { mode: 0o600 });
  const env = { ...process.env, KUBECONFIG: `${dir}/config` };
  const kubectl = (args, input) => run('kubectl', args, { env, input });
  const flags = {
    'etcd-servers': etcd,
    'bind-address': '127.0.0.1',
    'advertise-address': '127.0.0.1',
    'endpoint-reconciler-type': 'none',
    'secure-port': port,
    'tls-cert-file': `${keys}/tls.crt`,
    'tls-private-key-file': `${keys}/tls.key`,
    'token-auth-file': `${dir}/tokens`,
    'service-account-issuer': 'https://issuer',
    'service-account-key-file': `${keys}/tls.crt`,
    'service-account-signing-key-file': `${keys}/tls.key`,
  };
  await launch(
    t,
    'kube-apiserver',
    Object.entries(flags).map(([name, value]) => `--${name}=${value}`),
    () => kubectl(['get', '--raw=/readyz']),
  );
  kubectl(['create', 'namespace', 'games']);
  kubectl([
    'label',
    'namespace',
    'games',
    ...['enforce', 'warn'].map((mode) => `pod-security.kubernetes.io/${mode}=restricted`),
  ]);
  return { kubectl, env };
}

test('an API server accepts the chart in a restricted namespace, and an upgrade keeps its keys', async (t) => {
  const { kubectl, env } = await apiServer(t);
  const judge = (manifest) =>
    kubectl(['apply', '--dry-run=server', '--validate=strict', '--warnings-as-errors', '-f', '-'], manifest);
  assert.match(judge(render()), /statefulset.apps\/games-dreadtable-redis created/);
  assert.match(judge(render(...FULL)), /ingress.networking.k8s.io\/games-dreadtable-grpc created/);
  assert.throws(
    () => judge(render().replaceAll('allowPrivilegeEscalation: false', 'allowPrivilegeEscalation: true')),
    /restricted/,
  );

  const upgrade = () => {
    run('helm', ['upgrade', '--install', 'games', CHART], { env });
    return kubectl(['get', 'secret', 'games-dreadtable-keys', '-o', 'jsonpath={.data}']);
  };
  assert.equal(upgrade(), upgrade());
});

test('the schema refuses values that are misspelt, incomplete or hold a password', () => {
  run('helm', ['lint', '--strict', CHART]);
  for (const value of [
    'brige.replicas=1',
    'ingress.enabled=true',
    'redis.url=redis://u:secret@host',
    'redis.waitForReplicas=1',
  ]) {
    assert.throws(() => render('--set', value), /schema/, value);
  }
});

test('the rules need a key wherever the Ingress exposes them', () => {
  const holders = (...values) =>
    parseAllDocuments(render(...values.flatMap((value) => ['--set', value])))
      .map((it) => it.toJS())
      .filter((it) => it?.kind === 'Deployment' && JSON.stringify(it).includes('DREADTABLE_RULES_KEY'))
      .map((it) => it.metadata.name);
  const ingress = 'ingress.enabled=true,ingress.host=table.example.org';
  const all = ['games-dreadtable-bridge', 'games-dreadtable-rules', 'games-dreadtable-session'];
  assert.deepEqual([holders(), holders(ingress, 'ingress.grpc.enabled=false')], [[], []]);
  assert.deepEqual(
    [holders(ingress), holders(ingress, 'rulesKey=null'), holders('rulesKey.name=own')],
    [all, all, all],
  );
});

test('Prometheus takes the alerts, and the dashboard’s queries', async (t) => {
  const [dir, host] = [folder(t), `127.0.0.1:${await freePort()}`];
  writeFileSync(`${dir}/config.yaml`, `rule_files: [${CHART}/monitoring/alerts.yaml]`);
  const flags = [`--config.file=${dir}/config.yaml`, `--storage.tsdb.path=${dir}`, `--web.listen-address=${host}`];
  const ask = async (path) => (await fetch(`http://${host}/api/v1/${path}`)).json();
  await launch(t, 'prometheus', flags, async () => assert.equal((await ask('rules')).data.groups[0].rules.length, 5));
  const { data } = parseAllDocuments(render(...FULL))
    .map((it) => it.toJS())
    .find((it) => it?.kind === 'ConfigMap');
  for (const { expr } of JSON.parse(data['dreadtable.json']).panels.flatMap(({ targets }) => targets)) {
    assert.equal(
      (await ask(`query?query=${encodeURIComponent(expr.replaceAll('$__rate_interval', '1m'))}`)).status,
      'success',
      expr,
    );
  }
});

/** Each pod gets ports of its own on loopback. Nothing else of what the chart renders is changed but names and folders. */
async function startPods(t, manifest, outside) {
  const objects = parseAllDocuments(manifest).map((it) => it.toJS());
  const made = objects.filter((it) => it?.kind === 'Secret').map(({ metadata, data }) => [metadata.name, data]);
  const secret = ({ name, key }) => outside.values?.[`${name}/${key}`] ?? atob(Object.fromEntries(made)[name][key]);
  const places = { ...outside.places };
  const pods = {};
  for (const name of ['redis', 'rules', 'session', 'bridge']) {
    const own = objects.find((it) => it?.spec?.template && it.metadata.name === `games-dreadtable-${name}`);
    if (!own) continue;
    const {
      containers: [{ command, args, env, volumeMounts, readinessProbe }],
      volumes,
    } = own.spec.template.spec;
    const [port, ops] = [await freePort(), await freePort()];
    const local = {
      ...places,
      '0.0.0.0:8666': `127.0.0.1:${port}`,
      '0.0.0.0:9666': `127.0.0.1:${ops}`,
      '0.0.0.0': '127.0.0.1',
    };
    for (const mount of volumeMounts ?? [])
      local[mount.mountPath] =
        outside.folders?.[volumes?.find((it) => it.name === mount.name)?.secret.secretName] ?? folder(t);
    const moved = (text) => Object.entries(local).reduce((text, [from, to]) => text.replaceAll(from, to), String(text));
    const variables = Object.fromEntries(
      env.map(({ name, value, valueFrom }) => [name, valueFrom ? secret(valueFrom.secretKeyRef) : moved(value)]),
    );
    const words = args.map((word) => moved(word).replace(/\$\((\w+)\)/, (_, name) => variables[name]));
    const options = { env: { ...variables, PATH: process.env.PATH } };
    const probe = readinessProbe.exec?.command;
    const isUp = probe
      ? () => run(probe[0], ['-p', port, ...probe.slice(1)], options)
      : () => fetch(`http://127.0.0.1:${ops}/healthz`);
    pods[name] = Object.assign(
      await launch(t, command?.[0] ?? binary, command ? [...words, '--port', port] : words, isUp, options),
      { port, variables },
    );
    if (!probe) await ready(`http://127.0.0.1:${ops}`);
    places[`${own.metadata.name}:${probe ? 6379 : 8666}`] = `localhost:${port}`;
  }
  return pods;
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

test('the services start and play with the default values', async (t) => {
  await plays(await startPods(t, render(), {}), 'http');
});

test('the services start and play with the full values', async (t) => {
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
  await plays(await startPods(t, render(...FULL), { folders, values, places }), 'https', {
    SSL_CERT_FILE: `${folders.public}/ca.crt`,
  });
});
