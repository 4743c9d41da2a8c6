// How a character is doing, at a glance.

import { h } from '../lib/dom.js';
import { duration } from '../lib/words.js';

/** @import { Track } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */

const MAX_PIPS = 16;
/** The length of a track that has no maximum. */
const OPEN_PIPS = 10;

/** The tracks that are drawn as gauges. The others are counts. */
export const VITALS = ['health', 'stress', 'hull'];

/** @param {Track} track */
export const amount = ({ value, max }) => (max === undefined ? String(value) : `${value}/${max}`);

/** @param {Desk} desk @param {string} id */
export function gauges(desk, id) {
  const tracks = desk.table.get('tracks', id)?.tracks ?? {};
  // Few foes are ever stressed.
  const matters = (/** @type {string} */ key) =>
    key !== 'stress' || tracks[key].value > 0 || desk.cast.some((who) => who.id === id && !who.npc);
  return VITALS.filter((key) => key in tracks && matters(key)).map((key) => {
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

/** @param {Desk} desk @param {string} id */
export function conditions(desk, id) {
  const now = desk.table.get('clock')?.seconds ?? 0;
  return (desk.table.get('conditions', id)?.conditions ?? []).map(({ key, label, level, endsAt }) => ({
    key,
    text: `${label}${level > 1 ? ` ${level}` : ''}${endsAt === undefined ? '' : ` · ${duration(endsAt - now)}`}`,
  }));
}

/** @param {Desk} desk @param {string} id */
export const conditionTags = (desk, id) =>
  conditions(desk, id).map(({ text }) => h('span', { class: 'tag condition' }, text));
