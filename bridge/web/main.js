// Which page an address shows: `#token=…` is an invitation, `#seat=…` a seat that this browser has kept.

import { Refusal, connect } from '../client/dreadtable.js';
import { loadSchema } from './forms/schema.js';
import { Desk } from './lib/desk.js';
import { button, h } from './lib/dom.js';
import { forgetSeat, saveSeat, savedSeats } from './lib/saved.js';
import { explain, language, t } from './lib/words.js';
import { startView } from './views/start.js';
import { TableView } from './views/table.js';

/** @import { Table } from '../client/dreadtable.js' */

const address = new URL('.', location.href).href.replace(/\/$/, '');
const RETRY = 3000;

/** Ends what the page before has left going. */
let visit = new AbortController();

/** @param {HTMLElement} page */
function show(page) {
  document.documentElement.lang = language;
  document.title = 'Dreadtable';
  document.body.replaceChildren(page);
}

/** @param {unknown} error @param {AbortSignal} signal */
function showTrouble(error, signal) {
  const reason = error instanceof Refusal ? error.reason : '';
  const isRefused = reason === 'BAD_TOKEN' || reason === 'NO_TOKEN';
  const text = isRefused
    ? t('This link opens no seat here. It may have been revoked: ask your GM for a new one.')
    : explain(error);
  const ways = [
    !isRefused && button(t('Try again'), route, { class: 'primary' }),
    h('a', { class: 'button', href: './' }, t('Your tables')),
  ];
  show(
    h(
      'main',
      { class: 'start' },
      h('h1', {}, 'Dreadtable'),
      h('p', { class: 'warning', role: 'alert' }, text),
      h('p', { class: 'row' }, ways),
    ),
  );
  if (reason === 'UNREACHABLE') setTimeout(() => signal.aborted || route(), RETRY);
}

/** @param {Table} table @param {string} token @param {AbortSignal} signal */
function sit(table, token, signal) {
  const { id, name } = table.seat;
  // Once it is kept, the token leaves the address bar, where others could read it.
  const story = table.get('story')?.title;
  if (saveSeat({ id, token, name, table: table.get('table')?.name ?? '', story, seen: Date.now() }))
    history.replaceState(null, '', `#seat=${id}`);
  signal.addEventListener('abort', () => table.close());
  table.on('status', (status) => {
    if (status !== 'closed' || signal.aborted) return;
    if (table.error?.reason === 'BAD_TOKEN') forgetSeat(id);
    showTrouble(table.error, signal);
  });
  show(new Desk(table).furnish(Object.assign(new TableView(), { token })));
}

async function route() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const fragment = new URLSearchParams(location.hash.slice(1));
  try {
    if (fragment.has('token') || fragment.has('seat')) {
      const token = fragment.get('token') ?? savedSeats().find(({ id }) => id === fragment.get('seat'))?.token;
      if (token === undefined)
        throw new Error(t('This browser has no such seat. Open the link that your GM has made for you.'));
      const table = await connect(address, token);
      if (signal.aborted) table.close();
      else sit(table, token, signal);
    } else {
      const schema = await loadSchema(address);
      if (!signal.aborted) show(startView(address, schema, route));
    }
  } catch (error) {
    if (!signal.aborted) showTrouble(error, signal);
  }
}

addEventListener('hashchange', route);
route();
