// gRPC by hand, for messages that no generated client would send.

import { connect } from 'node:http2';

const varint = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...varint(number >>> 7)]);

/** A field that holds text, bytes or the fields of a message. */
export function field(number, ...parts) {
  const content = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([Buffer.from([...varint((number << 3) | 2), ...varint(content.length)]), content]);
}

export const repeated = (bytes, count) => Buffer.alloc(bytes.length * count, bytes);

/** With its flag and its length. */
function framed(message) {
  const prefix = Buffer.alloc(5);
  prefix.writeUInt32BE(message.length, 1);
  return Buffer.concat([prefix, message]);
}

/** Gives the refusal's reason, or else OK or the status. With `stalls`, the body never ends. */
export async function rpc({ address }, method, message, { token, headers, stalls } = {}) {
  const session = connect(address).on('error', () => {});
  const stream = session.request({
    ':method': 'POST',
    ':path': method.includes('.') ? `/${method}` : `/dreadtable.v1.${method}`,
    'content-type': 'application/grpc',
    ...(token && { authorization: `Bearer ${token}` }),
    ...headers,
  });
  if (stalls) stream.write(framed(message).subarray(0, -1));
  else stream.end(framed(message));

  const status = await new Promise((resolve, reject) => {
    for (const event of ['response', 'trailers']) stream.on(event, (it) => 'grpc-status' in it && resolve(it));
    stream.on('error', reject).resume();
  }).finally(() => session.destroy());
  const details = Buffer.from(status['grpc-status-details-bin'] ?? '', 'base64').toString('latin1');
  const reason = /ErrorInfo[^]*?([A-Z]{2,}_[A-Z_]+)/.exec(details)?.[1];
  return reason ?? (status['grpc-status'] === '0' ? 'OK' : status['grpc-status']);
}
