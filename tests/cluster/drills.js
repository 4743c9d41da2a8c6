// Groups play on a real kubelet while the chart is upgraded and its pods are replaced. tests/cluster/run starts this.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check } from '../hosting/faults/checker.js';
import { group, playWhile, seeded } from '../hosting/faults/groups.js';
import { sleep } from '../support/processes.js';
import { backups } from './backups.js';
import { renewCertificate } from './certificates.js';
import { startCluster } from './cluster.js';
import { installRelease, SERVICES } from './release.js';

/** Between a seat's commands, so that the emulated guest has time left to start pods. */
const PAUSE = 1000;
/** The drills start the jobs. One that came by the clock would spoil their count, and that date comes seldom. */
const BACKUPS = 'backup.enabled=true,backup.storageClass=backup,backup.schedule=0 0 29 2 *';

/** Gives a function that has the groups play until some work is done, and then gives the errors that they were sent. */
function playing(groups) {
  const dice = seeded(1);
  const seats = groups.flatMap(({ seats }) => seats);
  const paced = groups.map(({ seats, play }) => ({ seats, play: (...args) => play(...args).then(() => sleep(PAUSE)) }));

  return async (t, work) => {
    for (const { errors } of seats) errors.clear();
    let isWorking = true;
    let commands = 0;
    const outcomes = await Promise.allSettled([
      playWhile(paced, dice, () => isWorking && ++commands),
      work().finally(() => (isWorking = false)),
    ]);
    for (const { status, reason } of outcomes) if (status === 'rejected') throw reason;

    // That one tells a client to reconnect, and is shown to nobody.
    const errors = [...new Set(seats.flatMap(({ errors }) => [...errors]))].filter((it) => it !== 'SHUTTING_DOWN');
    t.diagnostic(`${commands} commands, repeated after: ${errors.join(', ') || 'no error'}`);
    return errors;
  };
}

async function takeRedisAway({ kubectl, get, address, settled }) {
  await kubectl('scale', 'statefulset/games-dreadtable-redis', '--replicas=0');
  const sessions = '--selector=app.kubernetes.io/component=session';
  await kubectl('wait', 'pod', sessions, '--for=condition=Ready=false', '--timeout=5m');

  // For longer than a failing probe would take to remove a bridge.
  const [bridge] = (await get('deployment/games-dreadtable-bridge')).spec.template.spec.containers;
  const { periodSeconds, failureThreshold } = bridge.readinessProbe;
  for (let second = 0; second < periodSeconds * (failureThreshold + 2); second++) {
    // A connection that is kept would outlast its pod's place in the Service.
    const page = await fetch(address, { headers: { connection: 'close' } });
    assert.match(await page.text(), /<title>Dreadtable/);
    await sleep(1000);
  }

  await kubectl('scale', 'statefulset/games-dreadtable-redis', '--replicas=1');
  await settled();
}

test('the chart on a real kubelet', async (t) => {
  const release = await installRelease(await startCluster(t));
  const { kubectl, address, adminKey, podIds, settled, upgrade } = release;
  const groups = [await group(t, address, adminKey), await group(t, address, adminKey)];
  const playDuring = playing(groups);

  const drill = (name, body) =>
    t.test(name, (t) =>
      body(t).catch(async (error) => {
        t.diagnostic(await release.describe());
        throw error;
      }),
    );

  await drill('release 0.1.0 plays', async (t) => {
    assert.deepEqual(await playDuring(t, () => sleep(10_000)), []);
  });

  await drill('an upgrade with reused values replaces every service and leaves Redis running', async (t) => {
    const redis = await podIds('redis');
    await playDuring(t, () => upgrade('image.tag=present', BACKUPS));
    assert.deepEqual(await podIds('redis'), redis);
    for (const name of SERVICES) {
      const images = (await release.pods(name)).map(({ spec }) => spec.containers[0].image);
      assert.deepEqual(images, ['localhost/dreadtable:present', 'localhost/dreadtable:present']);
    }
  });

  for (const name of SERVICES) {
    await drill(`a rolling restart of ${name} shows players no error`, async (t) => {
      const before = await podIds(name);
      const restart = () => kubectl('rollout', 'restart', `deployment/games-dreadtable-${name}`).then(settled);
      assert.deepEqual(await playDuring(t, restart), []);
      assert.ok((await podIds(name)).every((id) => !before.includes(id)));
    });
  }

  await drill('play goes on after Redis’s pod is deleted', async (t) => {
    const before = await podIds('redis');
    await playDuring(t, () => kubectl('delete', 'pod/games-dreadtable-redis-0').then(settled));
    assert.notDeepEqual(await podIds('redis'), before);
  });

  await drill('the page loads while Redis is away', (t) => playDuring(t, () => takeRedisAway(release)));

  await drill('turning autoscaling on keeps the pods', async (t) => {
    const before = await podIds('rules');
    assert.deepEqual(await playDuring(t, () => upgrade('rules.autoscaling.enabled=true')), []);
    assert.deepEqual(await podIds('rules'), before);
  });

  const { backUp, restore } = backups(release);
  await drill('the job backs up during play, and keeps the newest', async (t) => {
    assert.deepEqual(await playDuring(t, backUp), []);
  });

  await drill('nothing was lost, doubled, reordered or leaked', async (t) => {
    const records = await Promise.all(groups.map(({ record }) => record()));
    assert.deepEqual(records.flatMap(check), []);
    t.diagnostic(`${records.reduce((sum, { commits }) => sum + commits, 0)} commits`);
    for (const { table } of groups.flatMap(({ seats }) => seats)) table.close();
  });

  await drill('the manual’s command restores a deleted table', restore);

  await drill('the bridges take a renewed certificate without a restart', (t) => renewCertificate(t, release));
});
