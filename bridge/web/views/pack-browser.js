// A list of pack entries with a search and prices, from which a character takes or buys.

import { Refusal } from '../../client/dreadtable.js';
import { entryKey, paragraphs } from '../forms/options.js';
import { button, h } from '../lib/dom.js';
import { matcherFor } from '../lib/search.js';
import { live } from '../lib/view.js';
import { t } from '../lib/i18n.js';

/** @import { PackEntry } from '../../client/api.js' */
/** @import { TableStore } from '../lib/table-store.js' */
/** @import { Content } from '../lib/dom.js' */
/**
 * @typedef {object} BrowserRow
 * @property {PackEntry} entry
 * @property {(string | false | undefined)[]} headings The groups that it is in. The last is shown.
 * @property {string} price As it is shown.
 * @property {() => Content} take Draws the button that takes it.
 * @property {(entry: PackEntry) => Content} [owned] Draws what the character has of it. This gets its own line, so that no button moves.
 * @property {string} [text]
 */

const SHOWN_AT_ONCE = 40;
const LONG_TEXT = 120;

/** A list entry with a name and a summary, which unfolds to show a longer text. @param {Content} name @param {string} [summary] @param {string} [text] */
export const listEntry = (name, summary, text) =>
  text && (summary || text.length > LONG_TEXT)
    ? h(
        'div',
        {},
        h('details', { class: 'described' }, h('summary', {}, name, h('small', {}, summary)), h('p', {}, text)),
      )
    : h('div', {}, name, h('small', {}, summary || text));

/** @param {PackEntry} entry */
const rowKey = (entry) => `${entry.kind} ${entryKey(entry)}`;

/**
 * The rows with their entries as the server lists them for a character, which says what they can afford or give back.
 * @param {TableStore} store @param {string} character @param {BrowserRow[]} rows
 */
function withTerms(store, character, rows) {
  const { table } = store;
  const means = [table.get('gear', character), table.get('career', character), table.get('tracks', character)];
  const cacheKey = JSON.stringify([store.contentKey, means]);

  /** @type {Map<string, PackEntry>} */
  const listed = new Map();
  for (const kind of new Set(rows.map(({ entry }) => entry.kind))) {
    let pageToken = '';
    do {
      const page = store.query('pack.list', { kind, character, pageToken }, cacheKey);
      if (!page || page instanceof Refusal) break;
      for (const entry of page.entries) listed.set(rowKey(entry), entry);
      pageToken = page.nextPageToken;
    } while (pageToken);
  }
  return rows.map((row) => ({ ...row, entry: listed.get(rowKey(row.entry)) ?? row.entry }));
}

/** @param {BrowserRow} row */
const rowView = ({ entry, headings, price, text, take, owned }) =>
  h(
    'li',
    { class: 'row', 'data-key': rowKey(entry) },
    listEntry(
      [
        h('strong', {}, entry.name),
        headings
          .filter(Boolean)
          .slice(-1)
          .map((it) => h('span', { class: 'tag' }, it)),
      ],
      entry.summary,
      paragraphs(text, entry.about),
    ),
    h('b', { class: entry.unaffordable ? 'price unaffordable' : 'price' }, price),
    take(),
    h('p', { class: 'owned' }, owned?.(entry)),
  );

/** Leaves out what the table's settings rule out, and what a later pack has under the same name. @param {BrowserRow[]} rows */
function availableRows(rows) {
  const latestPack = new Map(rows.toReversed().map(({ entry }) => [entry.name.toLowerCase(), entry.pack]));
  return rows
    .filter(({ entry }) => !entry.unavailable && latestPack.get(entry.name.toLowerCase()) === entry.pack)
    .sort((a, b) => a.entry.name.localeCompare(b.entry.name));
}

/** The search field and the filters. `apply` gives the rows that pass them, with matches in the name first. @param {BrowserRow[]} rows */
function filterControls(rows) {
  const headings = [...new Set(rows.flatMap((row) => row.headings.flatMap((it) => it || [])))];
  const search = h('input', { type: 'search', 'aria-label': t('common-search'), placeholder: t('common-search') });
  const group = h(
    'select',
    { 'aria-label': t('sheet-group'), hidden: headings.length < 2 },
    h('option', { value: '' }, t('sheet-all-groups')),
    headings.sort((a, b) => a.localeCompare(b)).map((heading) => h('option', {}, heading)),
  );
  const affordable = h('input', { type: 'checkbox' });

  const apply = (/** @type {BrowserRow[]} */ current) => {
    const matches = matcherFor(search.value);
    return current
      .filter(({ entry, headings, text }) =>
        matches([entry.name, headings.filter(Boolean), entry.summary, text, entry.listing?.tags].join()),
      )
      .filter(({ headings }) => group.value === '' || headings.includes(group.value))
      .filter(({ entry }) => !affordable.checked || !entry.unaffordable)
      .sort((a, b) => Number(matches(b.entry.name)) - Number(matches(a.entry.name)));
  };
  return {
    nodes: [search, group, h('label', { class: 'check faint' }, affordable, t('sheet-affordable-only'))],
    apply,
  };
}

/** @param {TableStore} store @param {string} character @param {BrowserRow[]} rows */
export function packBrowser(store, character, rows) {
  const available = availableRows(rows);
  const filters = filterControls(available);
  let shown = SHOWN_AT_ONCE;
  const show = (/** @type {number} */ count) => {
    shown = count;
    store.redraw();
  };

  const list = live(() => {
    const found = filters.apply(withTerms(store, character, available));
    return [
      h('ul', { class: 'gear' }, found.slice(0, shown).map(rowView)),
      found.length === 0 && h('p', { class: 'faint' }, t('sheet-nothing-matches')),
      found.length > shown &&
        button(t('sheet-show-more', { count: found.length - shown }), () => show(shown + SHOWN_AT_ONCE)),
    ];
  });
  const search = h('div', { class: 'row', role: 'search', oninput: () => show(SHOWN_AT_ONCE) }, filters.nodes);
  return h('div', { class: 'pack-browser' }, search, list);
}

/** The money or points left to spend, which stay in view above the list. @param {(store: TableStore) => Content} content */
export const balance = (content) => Object.assign(live(content), { className: 'balance' });
