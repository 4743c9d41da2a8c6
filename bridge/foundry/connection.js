// The connection to the table. Each problem is reported once, and Foundry carries on.

import { Refusal, connect, urlOf } from '../client/dreadtable.js';
import { TableStore } from '../web/lib/table-store.js';
import { h } from '../web/lib/dom.js';
import { errorText, t } from '../web/lib/i18n.js';
import { prepareDocument } from './documents.js';
import { rollMode } from './host/chat.js';
import { saveCredentials, credentials, notify, setting } from './host/world.js';

/** @import { Table } from '../client/dreadtable.js' */
/** @import { Content } from '../web/lib/dom.js' */

const RETRY_MS = 10_000;
/** A lost connection is reported only if it is not back within this many milliseconds. */
const OUTAGE_GRACE_MS = 3000;

export class FoundryStore extends TableStore {
  /** Whether the last fight was taken back, and did not end. */
  wasFightUndone = false;
  /** By character: whether it was hidden when it was last in step with its token. @type {Map<string, boolean>} */
  lastSyncedHidden = new Map();

  /** @override */
  chosenVisibility() {
    return rollMode();
  }

  /** @param {string | undefined} uuid An actor's. */
  characterOf(uuid) {
    return this.charactersAndVehicles.find(({ vttId }) => vttId && vttId === uuid);
  }
}

/** @type {FoundryStore | undefined} */
export let store;
let problem = '';
let connecting = new AbortController();
/** @type {Set<() => void>} */
const watchers = new Set();

/** Calls the watcher whenever the module connects, disconnects or changes its table. @param {() => void} watcher */
export function onStoreChange(watcher) {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/** @param {FoundryStore} [next] */
function setStore(next) {
  if (next === store) return;
  store = next;
  for (const watcher of [...watchers]) watcher();
}

/** @param {string} text */
function reportProblem(text) {
  if (text !== problem) notify('error', text);
  problem = text;
}

function reportRecovery() {
  if (problem) notify('info', t('foundry-the-connection-is-back'));
  problem = '';
}

/** The store of an open connection. Throws an error that says what to do if there is none. */
export function requireStore() {
  if (store?.table.status === 'open') return store;
  const advice = setting('table') ? t('foundry-no-seat') : t('foundry-no-table');
  throw new Error(problem || (store ? t('common-reconnecting') : advice));
}

/** Throws if the browser would block the address as mixed content. @param {string} address */
export function checkAddress(address) {
  const { protocol, hostname } = new URL(urlOf(address, 'ws'));
  if (location.protocol === 'https:' && protocol === 'ws:' && !['localhost', '127.0.0.1', '[::1]'].includes(hostname)) {
    throw new Error(t('foundry-needs-https', { address }));
  }
}

/** @param {unknown} error */
const reasonOf = (error) => (error instanceof Refusal ? error.reason : '');

/** @param {unknown} error */
async function disconnect(error) {
  setStore();
  if (reasonOf(error) !== 'BAD_TOKEN') return reportProblem(errorText(error));
  if (credentials()?.claim) return;
  await saveCredentials(undefined);
  reportProblem(t('foundry-seat-revoked'));
}

/** @param {Table} table @param {AbortSignal} signal */
function watchStatus(table, signal) {
  const warn = () => table.status === 'reconnecting' && reportProblem(t('foundry-server-silent'));
  table.on('status', (status) => {
    if (signal.aborted) return;
    if (status === 'open') reportRecovery();
    else if (status === 'closed') disconnect(table.error);
    else setTimeout(warn, OUTAGE_GRACE_MS);
  });
  signal.addEventListener('abort', () => table.close());
}

/** Connects to the table in the world's settings, if this browser has credentials for it. */
export async function connectToTable() {
  connecting.abort();
  const { signal } = (connecting = new AbortController());
  const address = setting('address');
  const saved = credentials();
  setStore();
  if (!saved) return;
  try {
    checkAddress(address);
    const table = await connect(address, saved.token, { rolls: 'foundry' });
    if (signal.aborted) return table.close();
    watchStatus(table, signal);
    setStore(new FoundryStore(table));
    if (!saved.claim) return reportRecovery();
    problem = '';
    await saveCredentials({ token: saved.token });
    notify('info', t('foundry-seated', { table: table.get('table')?.name ?? '' }));
  } catch (error) {
    if (signal.aborted) return;
    await disconnect(error);
    if (reasonOf(error) === 'UNREACHABLE') setTimeout(() => signal.aborted || connectToTable(), RETRY_MS);
  }
}

/** Wraps the page's elements, and draws them anew with the current store whenever that changes. */
class StoreProvider extends HTMLElement {
  /** @type {() => Content} */
  content = () => null;
  #stop = () => {};

  connectedCallback() {
    prepareDocument(this.ownerDocument);
    const draw = () =>
      this.replaceChildren(store?.attachTo(h('div', { class: this.dataset.style }, this.content())) ?? '');
    this.#stop = onStoreChange(draw);
    draw();
  }

  disconnectedCallback() {
    this.#stop();
  }
}

customElements.define('dt-store', StoreProvider);

/** @param {() => Content} content @param {string} [style] */
export const withStore = (content, style) => Object.assign(h('dt-store', { 'data-style': style }), { content });
