// The connection to the table. Each trouble is told once, and Foundry carries on.

import { Refusal, connect, urlOf } from '../client/dreadtable.js';
import { Desk } from '../web/lib/desk.js';
import { h } from '../web/lib/dom.js';
import { explain, t } from '../web/lib/words.js';
import { rollMode } from './host/chat.js';
import { keepKey, key, notify, setting } from './host/world.js';

/** @import { Table } from '../client/dreadtable.js' */
/** @import { Content } from '../web/lib/dom.js' */

const RETRY = 10_000;
/** A drop that mends within this time is not worth a notice. */
const GRACE = 3000;

class FoundryDesk extends Desk {
  /** Whether the last fight was taken back, and did not end. */
  wasFightUndone = false;
  /** By character: whether it was hidden when it last agreed with its token. @type {Map<string, boolean>} */
  agreed = new Map();

  /** @override */
  chosenVisibility() {
    return rollMode();
  }

  /** @param {string | undefined} uuid An actor's. */
  characterOf(uuid) {
    return this.castAndConveyances.find(({ vttId }) => vttId && vttId === uuid);
  }
}

/** @typedef {FoundryDesk} LinkedDesk */

/** @type {FoundryDesk | undefined} */
export let desk;
let trouble = '';
let dialling = new AbortController();
/** @type {Set<() => void>} */
const watchers = new Set();

/** Hears when the desk comes, goes or is replaced. @param {() => void} watcher */
export function onDesk(watcher) {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/** @param {FoundryDesk} [next] */
function sitAt(next) {
  if (next === desk) return;
  desk = next;
  for (const watcher of [...watchers]) watcher();
}

/** @param {string} text */
function complain(text) {
  if (text !== trouble) notify('error', text);
  trouble = text;
}

function recover() {
  if (trouble) notify('info', t('The connection is back.'));
  trouble = '';
}

/** The desk, for something that the user is doing now and should not have to wait for. */
export function seated() {
  if (desk?.table.status === 'open') return desk;
  const advice = setting('table')
    ? t('You have no seat yet. Type /dt join.')
    : t('This world has no table yet. The GM types /dt setup.');
  throw new Error(trouble || (desk ? t('Reconnecting…') : advice));
}

/** The address is used as it is given, so one that the browser would block is explained instead. @param {string} address */
export function checkAddress(address) {
  const { protocol, hostname } = new URL(urlOf(address, 'ws'));
  if (location.protocol === 'https:' && protocol === 'ws:' && !['localhost', '127.0.0.1', '[::1]'].includes(hostname)) {
    throw new Error(
      t('Foundry runs on https, so the browser blocks {address}. The server needs an https address too.', { address }),
    );
  }
}

/** @param {unknown} error */
const reasonOf = (error) => (error instanceof Refusal ? error.reason : '');

/** @param {unknown} error */
async function giveUp(error) {
  sitAt();
  if (reasonOf(error) !== 'BAD_TOKEN') return complain(explain(error));
  if (key()?.claim) return;
  await keepKey(undefined);
  complain(t('Your seat was revoked. Type /dt join to ask for a new one.'));
}

/** @param {Table} table @param {AbortSignal} signal */
function watch(table, signal) {
  const warn = () =>
    table.status === 'reconnecting' && complain(t('The server does not answer. The module keeps trying.'));
  table.on('status', (status) => {
    if (signal.aborted) return;
    if (status === 'open') recover();
    else if (status === 'closed') giveUp(table.error);
    else setTimeout(warn, GRACE);
  });
  signal.addEventListener('abort', () => table.close());
}

/** Connects as the settings now say, if this browser has a key. */
export async function dial() {
  dialling.abort();
  const { signal } = (dialling = new AbortController());
  const [address, kept] = [setting('address'), key()];
  sitAt();
  if (!kept) return;
  try {
    checkAddress(address);
    const table = await connect(address, kept.token, { rolls: 'foundry' });
    if (signal.aborted) return table.close();
    watch(table, signal);
    sitAt(new FoundryDesk(table));
    if (!kept.claim) return recover();
    trouble = '';
    await keepKey({ token: kept.token });
    notify('info', t('You have a seat at {table}. Type /dt help.', { table: table.get('table')?.name ?? '' }));
  } catch (error) {
    if (signal.aborted) return;
    await giveUp(error);
    if (reasonOf(error) === 'UNREACHABLE') setTimeout(() => signal.aborted || dial(), RETRY);
  }
}

/** Holds the page's elements, and gives them whichever desk there is. */
class Linked extends HTMLElement {
  /** @type {() => Content} */
  content = () => null;
  #stop = () => {};

  connectedCallback() {
    const draw = () =>
      this.replaceChildren(desk?.furnish(h('div', { class: this.dataset.style }, this.content())) ?? '');
    this.#stop = onDesk(draw);
    draw();
  }

  disconnectedCallback() {
    this.#stop();
  }
}

customElements.define('dt-linked', Linked);

/** @param {() => Content} content @param {string} [style] */
export const linked = (content, style) => Object.assign(h('dt-linked', { 'data-style': style }), { content });
