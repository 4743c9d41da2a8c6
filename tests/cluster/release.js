// The Helm release `games`, which begins as the chart and the image of 0.1.0.

import assert from 'node:assert/strict';
import { eventually, repository } from '../support/server.js';

export const SERVICES = ['rules', 'session', 'bridge'];

const VALUES = [
  'image.repository=localhost/dreadtable',
  'redis.image=localhost/redis:local,redis.storageClass=redis',
  'rules.autoscaling.enabled=false',
];

export async function installRelease(cluster) {
  const { helm, kubectl, get } = cluster;
  const pods = async (name) => (await get('pods', `--selector=app.kubernetes.io/component=${name}`)).items;
  const podIds = async (name) => (await pods(name)).map(({ metadata }) => metadata.uid).sort();

  /** Until every pod is ready, and the old ones are gone. */
  async function settled() {
    await kubectl('rollout', 'status', 'deployment,statefulset', '--timeout=10m');
    await eventually(async () => {
      for (const name of ['redis', ...SERVICES]) {
        const isReady = ({ status }) => status.containerStatuses?.[0].ready;
        assert.deepEqual((await pods(name)).map(isReady), name === 'redis' ? [true] : [true, true], name);
      }
    }, 5);
  }

  async function upgrade(...values) {
    await helm('upgrade', 'games', `${repository}/deploy/chart`, '--reuse-values', '--set', values.join());
    await settled();
  }

  const describe = async () =>
    (await kubectl('get', 'pods', '--output=wide')) +
    (await kubectl('events', '--types=Warning')) +
    (await kubectl('logs', '--selector=app.kubernetes.io/name=dreadtable', '--prefix', '--ignore-errors'));

  await helm('install', 'games', `${process.env.RELEASE_FOLDER}/deploy/chart`, '--set', VALUES.join());
  await settled().catch(async (error) => assert.fail(`${error.message}\n${await describe()}`));

  const adminKey = atob((await get('secret/games-dreadtable-keys')).data['admin-key']);
  const address = `http://${(await get('service/games-dreadtable-bridge')).spec.clusterIP}`;
  await eventually(async () => assert.ok((await fetch(`${address}/readyz`)).ok), 2);
  return { ...cluster, address, adminKey, pods, podIds, settled, upgrade, describe };
}
