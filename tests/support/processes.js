// Real processes on loopback, which a test can kill, pause and start again.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { atEnd } from './cleanup.js';
import { binary, eventually } from './server.js';

export const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

let nextPort = 10_000 + (process.pid % 200) * 100;

/** Below the range that the system hands out, so that no connection takes it while its process is down. */
export async function freePort() {
  for (;;) {
    const probe = createServer().listen(nextPort++, '127.0.0.1');
    const port = await once(probe, 'listening').then(
      () => probe.address().port,
      () => 0,
    );
    if (port) return (await once(probe.close(), 'close')) && port;
  }
}

export function folder(t) {
  const path = mkdtempSync(join(tmpdir(), 'dreadtable-'));
  atEnd(t, () => rmSync(path, { recursive: true, force: true }));
  return path;
}

/** `isUp` throws until the process can be used. */
export async function launch(t, command, args, isUp, options = {}) {
  const own = {
    log: '',
    async start() {
      own.child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
      own.exited = once(own.child, 'exit');
      for (const stream of [own.child.stdout, own.child.stderr])
        stream.on('data', (text) => (own.log = (own.log + text).slice(-1e6)));
      const early = own.exited.then(() =>
        Promise.reject(new Error(`${command} ${args.join(' ')} has ended:\n${own.log}`)),
      );
      await Promise.race([eventually(() => own.child.exitCode ?? isUp(own)), early]);
    },
    signal: (name) => own.child.kill(name),
    /** Gives its exit code. */
    stop: async (signal = 'SIGKILL') => (own.signal(signal), (await own.exited)[0]),
  };
  atEnd(t, () => own.stop());
  await own.start();
  return own;
}

export const listening = ({ log }) => {
  if (!log.includes('listening')) throw new Error(`not listening: ${log}`);
};

async function serveBy(t, [command, ...before], args) {
  const host = `127.0.0.1:${await freePort()}`;
  const isUp = (own) =>
    args.includes('--mtls-ca') || args.includes('--tls-cert') ? listening(own) : fetch(`http://${host}/healthz`);
  return Object.assign(await launch(t, command, [...before, 'serve', ...args, '--listen', host], isUp), {
    host,
    address: `http://${host}`,
  });
}

/** One `dreadtable serve` on a port that it keeps. */
export const service = (t, ...args) => serveBy(t, [binary], args);

/** One that aborts if it takes more than 1 GiB. */
export const capped = (t, ...args) => serveBy(t, ['prlimit', `--data=${1 << 30}`, binary], args);

export const peakMiB = ({ child }) =>
  Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`))[1]) / 1024;

export async function ready(address) {
  await eventually(async () => {
    const response = await fetch(`${address}/readyz`);
    if (!response.ok) throw new Error(await response.text());
  });
}

/** A Redis or a Sentinel, from the lines of its configuration. */
export async function redis(t, lines = [], ...args) {
  const [port, dir] = [await freePort(), folder(t)];
  writeFileSync(`${dir}/redis.conf`, [`port ${port}`, 'bind 127.0.0.1', `dir ${dir}`, ...lines].join('\n'));
  const ask = (...words) =>
    execFileSync('redis-cli', ['-p', port, ...words], { timeout: 10_000, stdio: 'pipe' })
      .toString()
      .trim();
  const own = await launch(t, 'redis-server', [`${dir}/redis.conf`, ...args], () => ask('ping'));
  return Object.assign(own, { port, ask, url: `redis://127.0.0.1:${port}` });
}

/** An authority, and a certificate of its for these names: ca.crt, tls.crt and tls.key in the folder that it gives. */
export function certificates(t, names = ['localhost']) {
  const cwd = folder(t);
  const request = (name, ...more) =>
    execFileSync(
      'openssl',
      [
        'req',
        '-x509',
        '-newkey',
        'ec',
        '-pkeyopt',
        'ec_paramgen_curve:P-256',
        '-nodes',
        '-subj',
        `/CN=${name}`,
        '-keyout',
        `${name}.key`,
        '-out',
        `${name}.crt`,
        ...more,
      ],
      { cwd, stdio: 'pipe' },
    );
  request('ca');
  const alternatives = ['IP:127.0.0.1', ...names.map((name) => (/^[\d.]+$/.test(name) ? `IP:${name}` : `DNS:${name}`))];
  request(
    'tls',
    '-CA',
    'ca.crt',
    '-CAkey',
    'ca.key',
    '-addext',
    `subjectAltName=${alternatives}`,
    '-addext',
    'basicConstraints=CA:FALSE',
  );
  return cwd;
}

/** One frame by `POST /api`. */
export async function post(address, token, type, data, more) {
  const body = JSON.stringify({ type, data, ...more });
  return (
    await fetch(`${address}/api`, { method: 'POST', headers: token ? { authorization: `Bearer ${token}` } : {}, body })
  ).json();
}

/** As `post`, for a frame that must succeed. Gives its data. */
export async function must(...frame) {
  const { data, error } = await post(...frame);
  if (error) throw new Error(`${frame[2]}: ${error.reason}: ${error.message}`);
  return data;
}

/** Why a frame is refused, if it is. */
export const reasonOf = async (...frame) => (await post(...frame)).error?.reason;
