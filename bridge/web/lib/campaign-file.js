// A campaign's file: a first line, the parts that the server gives, and a last line.

import { Refusal, newId, urlOf } from '../../client/dreadtable.js';
import { t } from './i18n.js';

/** @import { Table } from '../../client/dreadtable.js' */

const TITLE = 'dreadtable campaign ';
const FORMAT = 2;
const END = 'end';
const RETRY_MS = 500;
const MAX_TRIES = 60;

/** @param {Table} table The GM's. */
export async function readCampaign(table) {
  /** @type {string[]} */
  const parts = [];
  for (let pageToken = ''; ;) {
    const page = await table.call('campaign.download', { pageToken });
    parts.push(...page.parts);
    pageToken = page.nextPageToken;
    if (!pageToken) return { parts, damagedVersion: page.damagedVersion };
  }
}

/** @param {string[]} parts */
export const linesOf = (parts) => [TITLE + FORMAT, ...parts, END].map((line) => `${line}\n`);

/** @param {string} text */
export function partsOf(text) {
  const [title = '', ...parts] = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  if (!title.startsWith(TITLE)) throw new Error(t('campaign-no-campaign'));
  if (Number(title.slice(TITLE.length)) > FORMAT) throw new Error(t('campaign-too-new'));
  if (parts.pop() !== END || parts.length === 0) throw new Error(t('campaign-cut-short'));
  return parts;
}

/** Over HTTP, since each part ends its sender's sockets. @param {string} address @param {string} token @param {string} type @param {object} [data] */
async function post(address, token, type, data) {
  const body = JSON.stringify({ type, requestId: newId(), data });
  for (let tries = 1; ; tries++) {
    const response = await fetch(urlOf(address, 'api'), {
      method: 'POST',
      headers: { authorization: `Bearer ${token}` },
      body,
    });
    const { error } = await response.json();
    if (!error) return;

    const mayPass = error.code === 'UNAVAILABLE' || ['RATE_LIMITED', 'WRITE_LIMIT'].includes(error.reason);
    if (!mayPass || tries === MAX_TRIES) throw new Refusal(error);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** Fills a table that has just been made, or deletes it if that fails. @param {string} address @param {string} token Its GM's. @param {string[]} parts */
export async function loadCampaign(address, token, parts) {
  try {
    for (const part of parts) await post(address, token, 'campaign.load', { part });
  } catch (error) {
    await post(address, token, 'table.remove').catch(() => undefined);
    throw error;
  }
}

/** @param {string} address @param {string} token @param {string} name */
export const renameTable = (address, token, name) => post(address, token, 'table.rename', { name });
