// A certificate that is renewed in its Secret, which the kubelet then swaps into the running pods.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:tls';
import { certificates } from '../support/processes.js';
import { eventually } from '../support/server.js';

export async function renewCertificate(t, { apply, pods, upgrade }) {
  /** Gives its authority. */
  async function issue() {
    const files = certificates(t);
    const data = Object.fromEntries(['tls.crt', 'tls.key'].map((it) => [it, readFileSync(`${files}/${it}`, 'base64')]));
    await apply({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'public' }, type: 'kubernetes.io/tls', data });
    return readFileSync(`${files}/ca.crt`);
  }

  async function greetEachBridge(ca) {
    for (const { status } of await pods('bridge')) {
      const socket = connect({ host: status.podIP, port: 8666, servername: 'localhost', ca });
      await once(socket, 'secureConnect').finally(() => socket.destroy());
    }
  }
  const containers = async () => (await pods('bridge')).map(({ status }) => status.containerStatuses[0].containerID);

  const first = await issue();
  await upgrade('tls.secretName=public');
  await greetEachBridge(first);
  const before = await containers();

  const second = await issue();
  await eventually(() => greetEachBridge(second), 5);
  assert.deepEqual(await containers(), before);
}
