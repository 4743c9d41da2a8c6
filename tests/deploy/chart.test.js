// What the chart renders.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { folder, freePort, launch } from '../support/processes.js';
import { CHART, FULL, objectsOf, podOf, render, rendered, run } from './support/chart.js';

test('the schema refuses values that are misspelt, incomplete or hold a password', () => {
  run('helm', ['lint', '--strict', CHART]);
  for (const value of [
    'brige.replicas=1',
    'ingress.enabled=true',
    'redis.url=redis://u:secret@host',
    'redis.waitForReplicas=1',
    'gateway.enabled=true,gateway.host=table.example.org',
    'backup.keep=0',
  ]) {
    assert.throws(() => render('--set', value), /schema/, value);
  }
});

test('a new rules or session pod is in every DNS cache before an old one goes', () => {
  for (const [seconds, objects] of [
    [30, rendered()],
    [120, rendered('dnsCacheSeconds=120')],
  ]) {
    for (const name of ['rules', 'session']) {
      const { minReadySeconds, strategy } = objects[`Deployment/${name}`].spec;
      assert.equal(minReadySeconds, seconds + 10);
      assert.equal(strategy.rollingUpdate.maxUnavailable, 0);
    }
  }
});

test('session reaches Redis by a Service whose address outlasts the pod', () => {
  const objects = rendered();
  const { value } = podOf(objects['Deployment/session']).containers[0].env.find((it) => it.name === 'DREADTABLE_REDIS');
  const { metadata, spec } = objects['Service/store'];
  assert.equal(value, `redis://${metadata.name}:${spec.ports[0].port}`);
  assert.equal(spec.clusterIP, undefined);
  assert.deepEqual(spec.selector, objects['StatefulSet/redis'].spec.selector.matchLabels);
});

test('every pod follows image.pullPolicy', () => {
  const objects = Object.values(rendered('image.pullPolicy=Never', 'backup.enabled=true'));
  const pods = objects.filter(({ spec }) => spec?.template ?? spec?.jobTemplate).map(podOf);
  assert.deepEqual(
    pods.map(({ containers }) => containers[0].imagePullPolicy),
    Array(5).fill('Never'),
  );
});

test('with no cluster to ask, an autoscaled Deployment names no number of pods', () => {
  assert.equal(rendered()['Deployment/rules'].spec.replicas, undefined);
});

test('the backup job may call Redis and DNS, and nothing may call it', () => {
  const objects = rendered('backup.enabled=true');
  const job = { matchLabels: objects['CronJob/backup'].spec.jobTemplate.spec.template.metadata.labels };
  const redis = objects['NetworkPolicy/redis'].spec;
  assert.deepEqual(redis.ingress[0].from.at(-1), { podSelector: job });
  assert.deepEqual(objects['NetworkPolicy/backup'].spec, {
    podSelector: job,
    policyTypes: ['Ingress', 'Egress'],
    egress: [
      { ports: ['UDP', 'TCP'].map((protocol) => ({ port: 53, protocol })) },
      { to: [{ podSelector: redis.podSelector }] },
    ],
  });
  assert.deepEqual(objectsOf(render(...FULL))['NetworkPolicy/backup'].spec.policyTypes, ['Ingress']);
});

test('backups go to a claim that outlasts the release, or to one that is named', () => {
  const claim = (objects) => podOf(objects['CronJob/backup']).volumes[0].persistentVolumeClaim.claimName;
  const own = rendered('backup.enabled=true');
  const { name, annotations } = own['PersistentVolumeClaim/backup'].metadata;
  assert.deepEqual([claim(own), annotations], [name, { 'helm.sh/resource-policy': 'keep' }]);

  const named = rendered('backup.enabled=true,backup.existingClaim=vault');
  assert.deepEqual([claim(named), named['PersistentVolumeClaim/backup']], ['vault', undefined]);
});

test('Prometheus takes the alerts, and the dashboard’s queries', async (t) => {
  const [dir, host] = [folder(t), `127.0.0.1:${await freePort()}`];
  writeFileSync(`${dir}/config.yaml`, `rule_files: [${CHART}/monitoring/alerts.yaml]`);
  const flags = [`--config.file=${dir}/config.yaml`, `--storage.tsdb.path=${dir}`, `--web.listen-address=${host}`];
  const ask = async (path) => (await fetch(`http://${host}/api/v1/${path}`)).json();
  await launch(t, 'prometheus', flags, async () => assert.equal((await ask('rules')).data.groups[0].rules.length, 5));
  const { data } = objectsOf(render(...FULL))['ConfigMap/dashboard'];
  for (const { expr } of JSON.parse(data['dreadtable.json']).panels.flatMap(({ targets }) => targets)) {
    assert.equal(
      (await ask(`query?query=${encodeURIComponent(expr.replaceAll('$__rate_interval', '1m'))}`)).status,
      'success',
      expr,
    );
  }
});
