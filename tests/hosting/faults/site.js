// Two replicas of each service on a Redis with two replicas and three Sentinels, and the harm that can come to them.

import assert from 'node:assert/strict';
import { ready, redis, service, sleep } from '../../support/processes.js';
import { eventually } from '../../support/server.js';
import { link } from './links.js';

const many = async (count, make) => {
  const all = [];
  while (all.length < count) all.push(await make());
  return all;
};

async function replicated(t) {
  const common = ['appendonly yes', 'save ""', 'repl-diskless-sync-delay 0'];
  const first = await redis(t, common);
  const nodes = [first, ...(await many(2, () => redis(t, [...common, `replicaof 127.0.0.1 ${first.port}`])))];
  const watch = [
    `monitor main 127.0.0.1 ${first.port} 2`,
    'down-after-milliseconds main 1000',
    'failover-timeout main 4000',
  ];
  const sentinels = await many(3, () =>
    redis(t, [...watch.map((line) => `sentinel ${line}`), 'requirepass watch'], '--sentinel'),
  );
  const ask = (sentinel, ...words) => sentinel.ask('-a', 'watch', '--no-auth-warning', 'sentinel', ...words);
  const master = () => {
    const [port, ...others] = new Set(sentinels.map((it) => ask(it, 'get-master-addr-by-name', 'main').split('\n')[1]));
    assert.deepEqual(others, []);
    return nodes.find((node) => node.port === Number(port));
  };
  const settled = () =>
    eventually(() => {
      assert.equal(
        master()
          .ask('info', 'replication')
          .match(/state=online/g)?.length,
        2,
      );
      for (const sentinel of sentinels) {
        assert.equal(ask(sentinel, 'replicas', 'main').match(/^flags\nslave$/gm)?.length, 2);
        assert.match(ask(sentinel, 'ckquorum', 'main'), /^OK 3/);
      }
    });
  await settled();
  const url = `redis+sentinel://${sentinels.map(({ port }) => `127.0.0.1:${port}`)}/main`;
  return { master, settled, flags: ['--redis', url, '--sentinel-password', 'watch', '--redis-replicas', '1'] };
}

export async function site(t) {
  const store = await replicated(t);
  const [services, links] = [[], []];
  const tier = async (...args) => {
    const own = await many(2, () => service(t, ...args, '--drain', '2500ms', '--rate', '100000', '--burst', '100000'));
    services.push(...own);
    return own;
  };
  const linksTo = async (own) => {
    for (const { host } of own) links.push(await link(t, [host]));
    return String(links.slice(-2).map(({ host }) => host));
  };
  const rules = await tier('rules');
  const sessions = await tier('session', '--rules', await linksTo(rules), ...store.flags);
  const bridges = await tier('bridge', '--session', await linksTo(sessions));
  const front = await link(
    t,
    bridges.map(({ host }) => host),
  );
  links.push(front);
  for (const { address } of services) await ready(address);

  const replace = async (own, signal) => {
    const code = await own.stop(signal);
    if (signal === 'SIGTERM') assert.equal(code, 0);
    await own.start();
    await ready(own.address);
  };
  const sever = (state, longest) => async (pick, random) => {
    const chosen = pick(links);
    chosen.become(state);
    await sleep(random(longest));
    chosen.become('whole');
  };
  /** Each does its harm, and returns when that is mended. */
  const faults = {
    kill: (pick) => replace(pick(services), 'SIGKILL'),
    restart: (pick) => replace(pick(services), 'SIGTERM'),
    async pause(pick, random) {
      const chosen = pick(services);
      chosen.signal('SIGSTOP');
      await sleep(random(7000));
      chosen.signal('SIGCONT');
    },
    cut: sever('cut', 1500),
    silence: sever('silent', 3000),
    disconnect: async (pick) =>
      (await eventually(store.master)).ask('client', 'kill', 'type', pick(['normal', 'pubsub'])),
    async failover() {
      const old = await eventually(store.master);
      await old.stop();
      await eventually(() => assert.notEqual(store.master(), old));
      await old.start();
    },
  };
  return { address: `http://${front.host}`, services, faults, replace, settled: store.settled };
}
