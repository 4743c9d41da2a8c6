// Looking through a pack's entries of some kinds, to take one.

import { entryKey } from '../forms/known.js';
import { button, h } from '../lib/dom.js';
import { live } from '../lib/view.js';
import { t } from '../lib/words.js';

/** @import { PackEntry } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */
/** @import { Content } from '../lib/dom.js' */
/**
 * @typedef {object} Offer
 * @property {PackEntry} entry
 * @property {(string | false | undefined)[]} headings The groups that it is in. The last is shown.
 * @property {string} price As it is shown.
 * @property {() => boolean} isAffordable
 * @property {() => Content} take Its button, as the table stands.
 * @property {() => Content} [had] What there is of it already. It has a line of its own, so that no button moves.
 * @property {string} [text]
 */

const SHOWN_AT_ONCE = 40;
const LONG_TEXT = 120;

/** A thing in a list: its name, its values, and its text a tap away. @param {Content} name @param {string} [summary] @param {string} [text] */
export const described = (name, summary, text) =>
  text && (summary || text.length > LONG_TEXT)
    ? h(
        'div',
        {},
        h('details', { class: 'described' }, h('summary', {}, name, h('small', {}, summary)), h('p', {}, text)),
      )
    : h('div', {}, name, h('small', {}, summary || text));

/** @param {Offer} offer */
const line = ({ entry, headings, price, text, take, had, isAffordable }) =>
  h(
    'li',
    { class: 'row', 'data-key': `${entry.kind} ${entryKey(entry)}` },
    described(
      [
        h('strong', {}, entry.name),
        headings
          .filter(Boolean)
          .slice(-1)
          .map((it) => h('span', { class: 'tag' }, it)),
      ],
      entry.summary,
      text,
    ),
    h('b', { class: isAffordable() ? 'price' : 'price dear' }, price),
    take(),
    h('p', { class: 'had' }, had?.()),
  );

/** It leaves off what the era or the extensions rule out, and what a later pack has too. @param {Desk} desk @param {Offer[]} all */
export function shelf(desk, all) {
  const latest = new Map(all.toReversed().map(({ entry }) => [entry.name.toLowerCase(), entry.pack]));
  const isReplaced = (/** @type {PackEntry} */ { name, pack }) => latest.get(name.toLowerCase()) !== pack;
  const offers = all
    .filter(({ entry }) => !entry.unavailable && !isReplaced(entry))
    .sort((a, b) => a.entry.name.localeCompare(b.entry.name));
  const headings = [...new Set(offers.flatMap(({ headings }) => headings.flatMap((it) => it || [])))].sort((a, b) =>
    a.localeCompare(b),
  );
  const search = h('input', { type: 'search', 'aria-label': t('Search'), placeholder: t('Search') });
  const group = h(
    'select',
    { 'aria-label': t('Group'), hidden: headings.length < 2 },
    h('option', { value: '' }, t('All groups')),
    headings.map((heading) => h('option', {}, heading)),
  );
  const affordable = h('input', { type: 'checkbox' });
  let shown = SHOWN_AT_ONCE;
  const show = (/** @type {number} */ count) => {
    shown = count;
    desk.changed();
  };
  const list = live(() => {
    const words = search.value.toLowerCase().split(/\s+/);
    const has = (/** @type {string} */ text) => words.every((word) => text.toLowerCase().includes(word));
    const found = offers
      .filter(({ entry, headings, text }) =>
        has([entry.name, headings.filter(Boolean), entry.summary, text, entry.listing?.tags].join()),
      )
      .filter(
        ({ headings, isAffordable }) =>
          [...headings, ''].includes(group.value) && (!affordable.checked || isAffordable()),
      )
      .sort((a, b) => Number(has(b.entry.name)) - Number(has(a.entry.name)));
    return [
      h('ul', { class: 'gear' }, found.slice(0, shown).map(line)),
      found.length === 0 && h('p', { class: 'faint' }, t('Nothing matches.')),
      found.length > shown &&
        button(t('Show more ({count})', { count: found.length - shown }), () => show(shown + SHOWN_AT_ONCE)),
    ];
  });
  return h(
    'div',
    { class: 'shelf' },
    h(
      'div',
      { class: 'row', role: 'search', oninput: () => show(SHOWN_AT_ONCE) },
      search,
      group,
      h('label', { class: 'check faint' }, affordable, t('Only what I can afford')),
    ),
    list,
  );
}

/** What there is to spend, which stays in sight above a shelf. @param {(desk: Desk) => Content} content */
export const purse = (content) => Object.assign(live(content), { className: 'purse' });
