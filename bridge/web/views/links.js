// A seat's link: the address that others can reach, or why there is none, and letting phones on the network join.

import { fetchJson } from '../forms/schema.js';
import { copyable } from '../lib/copyable.js';
import { dialogButton, openDialog } from '../lib/dialog.js';
import { actionButton } from '../lib/attempt.js';
import { h, section, svg } from '../lib/dom.js';
import { t } from '../lib/i18n.js';

/** @import { TableStore } from '../lib/table-store.js' */

/**
 * The answer of `/api/address`.
 * @typedef {object} Reach
 * @property {string | null} [url]
 * @property {boolean} [reachable]
 * @property {boolean} [isLocalNetwork]
 * @property {boolean} [inContainer]
 * @property {boolean | null} [guestsAllowed] Only where this page may change it.
 * @property {boolean} [isGuest]
 */

/** Scanners need a light margin of this many modules. */
const QUIET_ZONE = 4;

/** A token cannot be shown again, so its link must appear even if this request fails. @param {string} address @returns {Promise<Reach>} */
export const reachOf = (address) => fetchJson(address, 'api/address').catch(() => ({}));

/** @param {string} address @param {boolean} allowed */
const allowGuests = (address, allowed) =>
  fetchJson(address, 'api/guests', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ allowed }),
  });

/** @param {string[]} rows */
function qrCode(rows) {
  const d = rows
    .flatMap((row, y) => [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`))
    .join('');
  const side = rows.length + 2 * QUIET_ZONE;
  return svg(
    'svg',
    {
      class: 'qr',
      viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`,
      role: 'img',
      'aria-label': t('seats-qr-code'),
    },
    svg('path', { d }),
  );
}

/** Its token is in the URL's fragment, which browsers send to no server or proxy. @param {TableStore} store @param {string} token */
export async function linkOf({ table: { address } }, token, page = '') {
  const reach = await reachOf(address);
  return { link: `${reach.url ?? address}/${page}#token=${encodeURIComponent(token)}`, reach };
}

/** @param {Reach} reach */
function whyUnreachable({ inContainer, guestsAllowed }) {
  if (inContainer) return t('seats-container-link-warning');
  if (guestsAllowed) return t('seats-no-network');
  return guestsAllowed === false ? t('seats-guests-are-out') : t('seats-local-link-warning');
}

/** @param {TableStore} store @param {string} name @param {string} token */
export async function showLink(store, name, token) {
  const { address } = store.table;
  const { link, reach } = await linkOf(store, token);
  const isReachable = reach.reachable !== false;
  const rows = isReachable && (await fetchJson(address, 'api/qr-code', { method: 'POST', body: link }).catch(() => {}));
  const letIn = () => allowGuests(address, true).then(() => showLink(store, name, token));

  openDialog(store, t('seats-link-title', { name }), () => [
    h('p', {}, t('seats-link-warning')),
    !isReachable && h('p', { class: 'warning' }, whyUnreachable(reach)),
    reach.guestsAllowed === false &&
      h('p', {}, dialogButton(store, t('seats-let-guests-in'), letIn, { class: 'primary' })),
    reach.isLocalNetwork && h('p', { class: 'faint' }, t('seats-same-network')),
    rows && qrCode(rows),
    copyable(t('seats-link'), link),
  ]);
}

/** Says whether phones can join, with the button that changes it. Nothing, where the page has no say. @param {string} address @param {Reach} first */
export function guestSwitch(address, first) {
  const container = h('div');
  const draw = (/** @type {Reach} */ reach) => {
    const change = async () => {
      await allowGuests(address, !reach.guestsAllowed);
      draw(await reachOf(address));
    };
    container.replaceChildren(
      h('p', {}, reach.url ? t('seats-guests-are-in', { url: reach.url }) : whyUnreachable(reach)),
      actionButton(reach.guestsAllowed ? t('seats-shut-guests-out') : t('seats-let-guests-in'), change),
    );
  };
  draw(first);

  // An invitation's dialog has the same button, and opens above this one.
  const follow = async () => (container.isConnected ? draw(await reachOf(address)) : stop.abort());
  const stop = new AbortController();
  document.addEventListener('close', follow, { capture: true, signal: stop.signal });
  return typeof first.guestsAllowed === 'boolean' && section(t('seats-other-devices'), container);
}
