// The entry point, which picks a view by the address: `#token=…` is an invitation, `#seat=…` a seat that this browser has kept.

import { Refusal, connect } from '../client/dreadtable.js';
import { loadSchema } from './forms/schema.js';
import './games/index.js';
import { TableStore } from './lib/table-store.js';
import { button, h } from './lib/dom.js';
import { preventDoubleTaps } from './lib/double-tap.js';
import { forgetSeat, savePreferences, saveSeat, savedIdOf, savedSeats } from './lib/saved-seats.js';
import { errorText, language, t } from './lib/i18n.js';
import { reachOf } from './views/links.js';
import { startView } from './views/start.js';
import { TableView } from './views/table.js';

/** @import { Table } from '../client/dreadtable.js' */

const address = new URL('.', location.href).href.replace(/\/$/, '');
const RETRY_MS = 3000;

/** Aborted on navigation, which closes the previous view's connection and stops its retries. */
let visit = new AbortController();

/** @param {HTMLElement} page */
function show(page) {
  document.documentElement.lang = language;
  document.title = 'Dreadtable';
  document.body.replaceChildren(page);
}

/** @param {unknown} error @param {AbortSignal} signal */
function showError(error, signal) {
  const reason = error instanceof Refusal ? error.reason : '';
  const isRefused = reason === 'BAD_TOKEN' || reason === 'NO_TOKEN';
  const text = isRefused ? t('start-bad-link') : errorText(error);
  const buttons = [
    !isRefused && button(t('start-try-again'), route, { class: 'primary' }),
    h('a', { class: 'button', href: './' }, t('common-your-tables')),
  ];
  show(
    h(
      'main',
      { class: 'start' },
      h('h1', {}, 'Dreadtable'),
      h('p', { class: 'warning', role: 'alert' }, text),
      h('p', { class: 'row' }, buttons),
    ),
  );
  if (reason === 'UNREACHABLE') setTimeout(() => signal.aborted || route(), RETRY_MS);
}

/** @param {Table} table @param {string} token @param {AbortSignal} signal */
function showTable(table, token, signal) {
  const id = savedIdOf(table);
  const { name } = table.seat;
  const isNew = new URLSearchParams(location.hash.slice(1)).has('new');
  const story = table.get('story')?.title;

  // Once it is saved, the token leaves the address bar, where others could read it.
  if (saveSeat({ id, token, name, table: table.get('table')?.name ?? '', story, seen: Date.now() }))
    history.replaceState(null, '', `#seat=${id}`);
  if (isNew) savePreferences(id, { mustSaveLink: true });

  signal.addEventListener('abort', () => table.close());
  table.on('status', (status) => {
    if (status !== 'closed' || signal.aborted) return;
    if (table.error?.reason === 'BAD_TOKEN') forgetSeat(token);
    showError(table.error, signal);
  });

  show(new TableStore(table).attachTo(Object.assign(new TableView(), { token })));
}

async function route() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const fragment = new URLSearchParams(location.hash.slice(1));
  try {
    if (fragment.has('token') || fragment.has('seat')) {
      const token = fragment.get('token') ?? savedSeats().find(({ id }) => id === fragment.get('seat'))?.token;
      if (token === undefined) throw new Error(t('start-unknown-seat'));
      const table = await connect(address, token);
      if (signal.aborted) table.close();
      else showTable(table, token, signal);
    } else {
      const [schema, { isGuest = false }] = await Promise.all([loadSchema(address), reachOf(address)]);
      if (!signal.aborted) show(startView(address, schema, isGuest, route));
    }
  } catch (error) {
    if (!signal.aborted) showError(error, signal);
  }
}

preventDoubleTaps();
addEventListener('hashchange', route);
route();
