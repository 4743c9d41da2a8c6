// Two replicas of each service on a Redis with two replicas and three Sentinels, and the harm that can come to them.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { folder, ready, redis, service, sleep } from '../../support/processes.js';
import { binary, eventually, repository } from '../../support/server.js';
import { link } from './links.js';

export const RELEASE = `${repository}/tests/promises/0.1.0`;
export const ADMIN_KEY = 'sesame';
/** So that a long run can still compare each stream with the whole history. */
const ROOMY = ['--history', '10000000', '--table-mib', '4096', '--rate', '100000', '--burst', '100000'];

const many = async (count, make) => {
  const all = [];
  while (all.length < count) all.push(await make());
  return all;
};

async function replicated(t) {
  const common = ['appendonly yes', 'save ""', 'repl-diskless-sync-delay 0'];
  // It begins with what release 0.1.0 stored. Redis reads a dump only while it keeps no append-only file.
  const dir = folder(t);
  cpSync(`${RELEASE}/dump.rdb`, `${dir}/dump.rdb`);
  const first = await redis(t, [...common.slice(1), `dir ${dir}`]);
  first.ask('config', 'set', 'appendonly', 'yes');
  first.ask('config', 'rewrite');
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
    const own = await many(2, () => service(t, ...args, '--drain', '2500ms', ...ROOMY));
    services.push(...own);
    return own;
  };
  const linksTo = async (own) => {
    for (const { host } of own) links.push(await link(t, [host]));
    return String(links.slice(-2).map(({ host }) => host));
  };
  const rules = await tier('rules');
  const sessions = await tier('session', '--rules', await linksTo(rules), ...store.flags, '--admin-key', ADMIN_KEY);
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
    async backup(pick) {
      const run = (...args) => promisify(execFile)(binary, ['table', ...args], { maxBuffer: 1 << 30 });
      const fromServer = (...args) =>
        eventually(() => run(...args, '--server', pick(bridges).address, '--admin-key', ADMIN_KEY));
      const table = pick((await fromServer('list')).stdout.match(/^[a-z2-7]{16}\b/gm));
      const [file, data] = [`${folder(t)}/export`, folder(t)];
      writeFileSync(file, (await fromServer('export', table)).stdout);

      await run('import', file, '--data', data);
      assert.doesNotMatch((await run('check', '--data', data)).stdout, /damaged|format 1/);
      for (const path of [`${data}/tables.redb`, file]) rmSync(path);
    },
    async failover() {
      const old = await eventually(store.master);
      await old.stop();
      await eventually(() => assert.notEqual(store.master(), old));
      await old.start();
    },
  };
  return { address: `http://${front.host}`, services, faults, replace, settled: store.settled };
}
