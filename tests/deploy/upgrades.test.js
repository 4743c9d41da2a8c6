// What a real API server makes of the chart, and of upgrades. It has no controllers, so no pod starts.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { folder } from '../support/processes.js';
import { repository } from '../support/server.js';
import { apiServer } from './support/api-server.js';
import { CHART, FULL, INGRESS, objectsOf, podOf, render, rendered, run } from './support/chart.js';

const RELEASE_COMMIT = '5199c6b';

test('on an API server', async (t) => {
  const cluster = await apiServer(t);
  const { apply, get, helm, kubectl } = cluster;
  const upgrade = (name, ...flags) => helm('upgrade', '--install', name, CHART, ...flags);

  await t.test('the chart is accepted in a restricted namespace', async () => {
    const strictly = ['apply', '--dry-run=server', '--validate=strict', '--warnings-as-errors', '--filename=-'];
    const judge = (manifest) => cluster.run('kubectl', strictly, manifest);
    assert.match(await judge(render('--set', 'backup.enabled=true')), /statefulset.apps\/\S+-redis created/);
    assert.match(await judge(render(...FULL, '--set', 'gateway.enabled=false')), /cronjob.batch\/\S+-backup created/);
    await assert.rejects(
      judge(render().replaceAll('allowPrivilegeEscalation: false', 'allowPrivilegeEscalation: true')),
      /restricted/,
    );
  });

  await t.test('release 0.1.0 upgrades with its values, and keeps its keys and its Redis', async () => {
    const old = folder(t);
    run('git', ['archive', `--output=${old}/chart.tar`, RELEASE_COMMIT, 'deploy/chart'], { cwd: repository });
    run('tar', ['-xf', 'chart.tar'], { cwd: old });
    await helm('install', 'games', `${old}/deploy/chart`, '--set', INGRESS);
    const kept = async () => {
      const { data } = await get('secret/games-dreadtable-keys');
      return [data['admin-key'], data['redis-password'], (await get('statefulset/games-dreadtable-redis')).spec];
    };
    const annotations = async () => (await get('ingress')).items.map(({ metadata }) => metadata.annotations);
    const before = [await kept(), await annotations()];

    // Helm reads none of the new defaults here, so the chart must repeat them.
    const added = 'backup.enabled=true';
    const preview = await upgrade('games', '--reuse-values', '--set', added, '--dry-run=server', '--output=json');
    const reused = objectsOf(JSON.parse(preview).manifest);
    const fresh = rendered(INGRESS, added);
    for (const name of ['CronJob/backup', 'PersistentVolumeClaim/backup']) assert.deepEqual(reused[name], fresh[name]);
    for (const name of ['Deployment/rules', 'Deployment/session', 'Deployment/bridge'])
      assert.deepEqual(reused[name].spec, { ...fresh[name].spec, replicas: reused[name].spec.replicas });

    for (const flags of [['--reuse-values'], ['--reset-values', '--set', INGRESS]]) {
      await upgrade('games', ...flags);
      assert.deepEqual([await kept(), await annotations()], before);
    }
  });

  await t.test('the manual’s commands make jobs that list and restore the backups', async () => {
    await upgrade('games', '--set', 'backup.enabled=true');
    const blocks = readFileSync(`${repository}/docs/deploying.md`, 'utf8').match(/(?<=```sh\n).*?(?=```)/gs);
    await cluster.run('bash', ['-eo', 'pipefail', '-c', blocks.find((block) => block.startsWith('job()'))]);

    const container = async (name) => podOf(await get(name)).containers[0];
    const backup = await container('cronjob/games-dreadtable-backup');
    const listing = {
      image: podOf(rendered()['StatefulSet/redis']).containers[0].image,
      command: ['ls'],
      args: ['/backups'],
    };
    assert.deepEqual(await container('job/list'), { ...backup, ...listing });
    assert.deepEqual(await container('job/restore'), {
      ...backup,
      args: ['table', 'restore', '/backups/FOLDER', '--replace'],
    });
  });

  // Helm 3 patches on the client, and Helm 4 on the server.
  for (const isOnServer of [false, true]) {
    await t.test(`autoscaling leaves the number of pods alone, with --server-side=${isOnServer}`, async () => {
      const name = `scaled-${isOnServer}`;
      const change = (values) => upgrade(name, `--server-side=${isOnServer}`, '--reuse-values', '--set', values);
      const replicas = async (part) => (await get(`deployment/${name}-dreadtable-${part}`)).spec.replicas;
      await change('rules.autoscaling.enabled=false,rules.replicas=3');
      assert.equal(await replicas('session'), 2);

      await change('rules.autoscaling.enabled=true');
      assert.equal(await replicas('rules'), 3);

      // As the autoscaler would.
      await kubectl('scale', `deployment/${name}-dreadtable-rules`, '--replicas=5');
      await change('logLevel=debug');
      assert.equal(await replicas('rules'), 5);
    });
  }

  await t.test('Redis’s volume grows by the command that the refusal names', async () => {
    const change = (values) => upgrade('grown', '--reuse-values', '--set', values);
    const claim = 'data-grown-dreadtable-redis-0';
    await change('redis.storage=1.5Gi,redis.storageClass=elastic');
    const storageClass = { provisioner: 'example.org/disks', allowVolumeExpansion: true };
    await apply({
      apiVersion: 'storage.k8s.io/v1',
      kind: 'StorageClass',
      metadata: { name: 'elastic' },
      ...storageClass,
    });
    const [{ spec }] = (await get('statefulset/grown-dreadtable-redis')).spec.volumeClaimTemplates;
    await apply({ apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name: claim }, spec });
    await kubectl('patch', 'pvc', claim, '--subresource=status', '--patch={"status":{"phase":"Bound"}}');

    // The API server has rewritten the size as 1536Mi.
    await change('logLevel=debug');
    await assert.rejects(change('redis.storage=1Gi'), /cannot shrink\. Set redis.storage back to 1536Mi/);
    await assert.rejects(change('redis.storageClass=fast'), /Set redis.storageClass back to "elastic"/);

    const { stderr } = await change('redis.storage=20Gi').catch((error) => error);
    await cluster.run('bash', ['-c', /upgrade again: (kubectl .*')/.exec(stderr)[1]]);
    await change('redis.storage=20Gi');
    assert.equal((await get('pvc', claim)).spec.resources.requests.storage, '20Gi');
  });
});
