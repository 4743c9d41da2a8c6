// A real API server on etcd, with a `restricted` namespace, and the clients that talk to it.

import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { certificates, folder, freePort, launch } from '../../support/processes.js';

export const asFlags = (flags) => Object.entries(flags).map(([name, value]) => `--${name}=${value}`);

async function startEtcd(t) {
  const url = `http://127.0.0.1:${await freePort()}`;
  const flags = {
    'data-dir': folder(t),
    'listen-client-urls': url,
    'advertise-client-urls': url,
    'listen-peer-urls': `http://127.0.0.1:${await freePort()}`,
    'unsafe-no-fsync': true,
  };
  await launch(t, 'etcd', asFlags(flags), () => fetch(`${url}/health`));
  return url;
}

function writeKubeconfig(path, server, keys) {
  const authority = readFileSync(`${keys}/ca.crt`, 'base64');
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': 'admin',
    clusters: [{ name: 'test', cluster: { server, 'certificate-authority-data': authority } }],
    users: [{ name: 'admin', user: { token: 'sesame' } }],
    contexts: [{ name: 'admin', context: { cluster: 'test', user: 'admin', namespace: 'games' } }],
  };
  writeFileSync(path, JSON.stringify(config), { mode: 0o600 });
}

export async function apiServer(t, address = '127.0.0.1') {
  const dir = folder(t);
  const keys = certificates(t, [address]);
  const port = await freePort();
  const kubeconfig = `${dir}/kubeconfig`;
  writeFileSync(`${dir}/tokens`, 'sesame,admin,1,system:masters\n');
  writeKubeconfig(kubeconfig, `https://${address}:${port}`, keys);

  async function run(command, args, input) {
    const env = { PATH: process.env.PATH, HOME: dir, KUBECONFIG: kubeconfig };
    const running = promisify(execFile)(command, args, { env, maxBuffer: 1 << 26 });
    running.child.stdin.end(input);
    return (await running).stdout;
  }
  const kubectl = (...args) => run('kubectl', args);

  const flags = {
    'etcd-servers': await startEtcd(t),
    'bind-address': address,
    'advertise-address': address,
    'endpoint-reconciler-type': 'none',
    'secure-port': port,
    'service-cluster-ip-range': '10.96.0.0/24',
    'tls-cert-file': `${keys}/tls.crt`,
    'tls-private-key-file': `${keys}/tls.key`,
    'token-auth-file': `${dir}/tokens`,
    'service-account-issuer': 'https://issuer',
    'service-account-key-file': `${keys}/tls.crt`,
    'service-account-signing-key-file': `${keys}/tls.key`,
    'kubelet-client-certificate': `${keys}/tls.crt`,
    'kubelet-client-key': `${keys}/tls.key`,
    'kubelet-preferred-address-types': 'InternalIP',
  };
  await launch(t, 'kube-apiserver', asFlags(flags), () => kubectl('get', '--raw=/readyz'));
  await kubectl('create', 'namespace', 'games');
  for (const mode of ['enforce', 'warn'])
    await kubectl('label', 'namespace', 'games', `pod-security.kubernetes.io/${mode}=restricted`);

  return {
    keys,
    kubeconfig,
    run,
    kubectl,
    helm: (...args) => run('helm', args),
    get: async (...args) => JSON.parse(await kubectl('get', ...args, '--output=json')),
    apply: (object) => run('kubectl', ['apply', '--filename=-'], JSON.stringify(object)),
  };
}
