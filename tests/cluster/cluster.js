// One node in a QEMU guest, and its control plane in this process's network namespace.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { apiServer, asFlags } from '../deploy/support/api-server.js';
import { atEnd } from '../support/cleanup.js';
import { launch } from '../support/processes.js';
import { eventually } from '../support/server.js';

const { CLUSTER_FOLDER } = process.env;
// The files in guest/ name these too.
const HOST = '10.77.0.1';
const GUEST = '10.77.0.2';

const run = (command, ...args) => execFileSync(command, args, { encoding: 'utf8', stdio: 'pipe' });

function makeNetwork() {
  const links = run('ip', 'link', 'show', 'up');
  assert.equal(links, '', 'Start this with tests/cluster/run, which gives it a network namespace of its own.');

  run('ip', 'link', 'set', 'lo', 'up');
  run('ip', 'tuntap', 'add', 'guest', 'mode', 'tap');
  run('ip', 'address', 'add', `${HOST}/24`, 'dev', 'guest');
  run('ip', 'link', 'set', 'guest', 'up');
  for (const range of ['10.96.0.0/24', '10.244.0.0/24']) run('ip', 'route', 'add', range, 'via', GUEST);
}

function makeDisk(t, { keys, kubeconfig }) {
  const root = `${CLUSTER_FOLDER}/this-root`;
  const disk = `${CLUSTER_FOLDER}/disk`;
  const clear = () => [root, disk].forEach((path) => rmSync(path, { recursive: true, force: true }));
  clear();
  atEnd(t, clear);

  run('cp', '--archive', '--link', `${CLUSTER_FOLDER}/root`, root);
  cpSync(`${import.meta.dirname}/guest`, `${root}/node`, { recursive: true });
  cpSync(`${CLUSTER_FOLDER}/images`, `${root}/node/images`, { recursive: true });
  cpSync(kubeconfig, `${root}/node/kubeconfig`);
  cpSync(`${keys}/ca.crt`, `${root}/node/ca.crt`);
  run('mke2fs', '-q', '-t', 'ext4', '-d', root, disk, '8G');
  return disk;
}

async function startGuest(t, disk) {
  const boot = `${CLUSTER_FOLDER}/root/boot`;
  const options = {
    accel: 'tcg,thread=multi',
    cpu: 'Nehalem',
    smp: '2',
    m: '6G',
    display: 'none',
    serial: `file:${CLUSTER_FOLDER}/guest.log`,
    kernel: `${boot}/${readdirSync(boot).find((name) => name.startsWith('vmlinuz'))}`,
    // The kernel's defences against speculation make each emulated system call very slow.
    append:
      'root=/dev/nvme0n1 rootwait rw console=ttyS0 quiet mitigations=off panic=-1 init=/usr/bin/tini -- /node/init',
    // Debian's cloud kernel has NVMe built in, so it needs no initrd.
    drive: `file=${disk},format=raw,if=none,id=disk,cache=unsafe`,
    device: 'nvme,drive=disk,serial=disk',
    nic: 'tap,ifname=guest,script=no,downscript=no,model=virtio-net-pci',
  };
  const args = Object.entries(options).flatMap(([name, value]) => [`-${name}`, value]);
  return launch(t, 'qemu-system-x86_64', ['-nodefaults', '-no-reboot', ...args], () => {});
}

/** The guest's init makes its folder. */
const localVolume = (name) => ({
  apiVersion: 'v1',
  kind: 'PersistentVolume',
  metadata: { name },
  spec: {
    storageClassName: name,
    capacity: { storage: '8Gi' },
    accessModes: ['ReadWriteOnce'],
    local: { path: `/volumes/${name}` },
    nodeAffinity: {
      required: {
        nodeSelectorTerms: [
          { matchExpressions: [{ key: 'kubernetes.io/hostname', operator: 'In', values: ['guest'] }] },
        ],
      },
    },
  },
});

/** It has one volume of the storage class `redis`, and one of `backup`. */
export async function startCluster(t) {
  makeNetwork();
  const cluster = await apiServer(t, HOST);
  const flags = asFlags({ kubeconfig: cluster.kubeconfig, 'leader-elect': false, 'secure-port': 0 });
  // A slow guest must not be taken for a lost one.
  await launch(t, 'kube-controller-manager', [...flags, '--node-monitor-grace-period=10m'], () => {});
  await launch(t, 'kube-scheduler', flags, () => {});
  for (const name of ['redis', 'backup']) await cluster.apply(localVolume(name));

  const guest = await startGuest(t, makeDisk(t, cluster));
  await eventually(() => guest.child.exitCode ?? cluster.kubectl('wait', 'node/guest', '--for=condition=Ready'), 10);
  assert.equal(guest.child.exitCode, null, `The guest has ended. See ${CLUSTER_FOLDER}/guest.log.\n${guest.log}`);
  return cluster;
}
