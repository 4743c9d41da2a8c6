// A character's gauges, for their card and their sheet.

import { h } from '../lib/dom.js';

/** @import { Track } from '../../client/api.js' */
/** @import { TableStore } from '../lib/table-store.js' */

const MAX_PIPS = 16;
/** The length of a track that has no maximum. */
const OPEN_PIPS = 10;

/** The keys of a character's tracks that are drawn as gauges. The others are counters. @param {TableStore} store @param {string} id */
export function gaugeKeys(store, id) {
  const tracks = store.table.get('tracks', id)?.tracks ?? {};
  const withMaximum = Object.keys(tracks).filter((key) => tracks[key].max !== undefined);
  return store.game.gauges?.filter((key) => key in tracks) ?? withMaximum.sort();
}

/** @param {Track} track */
export const amount = ({ value, max }) => (max === undefined ? String(value) : `${value}/${max}`);

/** @param {TableStore} store @param {string} id */
export function gauges(store, id) {
  const tracks = store.table.get('tracks', id)?.tracks ?? {};
  // Few foes are ever stressed, so their stress is shown only once they have some.
  const isShown = (/** @type {string} */ key) =>
    key !== 'stress' || tracks[key].value > 0 || store.characters.some((who) => who.id === id && !who.npc);
  const keys = gaugeKeys(store, id).filter(isShown);

  return keys.map((key) => {
    const { label, value, max = Math.max(OPEN_PIPS, value) } = tracks[key];
    const length = Math.min(max, MAX_PIPS);
    const pips = Array.from({ length }, (_, index) => h('i', { 'data-full': index < (value / max) * length }));
    return h(
      'span',
      { class: `gauge ${key}` },
      h('span', {}, label),
      h('span', { class: 'pips', 'aria-hidden': true }, pips),
      h('b', {}, amount(tracks[key])),
    );
  });
}
