// The server's description of its frames, and the other plain routes beside them.

import { Refusal, urlOf } from '../../client/dreadtable.js';

/** @typedef {{ min: number, max: number }} Range */
/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} type
 * @property {'plain' | 'optional' | 'list' | 'map'} shape
 * @property {boolean} [outputOnly]
 * @property {boolean} [required]
 * @property {number} [maxLength]
 * @property {Range} [range]
 * @property {Record<string, Range>} [rangeByGame] Replaces `range` in these games.
 */
/**
 * @typedef {object} Schema
 * @property {Record<string, { takes: string, gives: string, command: boolean }>} frames
 * @property {Record<string, Field[]>} messages
 * @property {Record<string, { name: string, short: string }[]>} enums
 */

/** @param {string} address @param {string} route @param {RequestInit} [request] */
export async function fetchJson(address, route, request) {
  const response = await fetch(urlOf(address, route), request).catch(() => undefined);
  const body = await response?.json().catch(() => undefined);
  if (response?.ok && body) return body;
  throw new Refusal(
    body?.error?.reason
      ? body.error
      : {
          code: 'UNAVAILABLE',
          reason: 'UNREACHABLE',
          message: `No server answers at ${address}.`,
          metadata: { address },
        },
  );
}

/** @type {Map<string, Schema>} */
const schemas = new Map();

/** @param {string} address @returns {Promise<Schema>} */
export async function loadSchema(address) {
  const schema = schemas.get(address) ?? (await fetchJson(address, 'api/schema.json'));
  schemas.set(address, schema);
  return schema;
}
