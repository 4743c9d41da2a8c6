// Draws the travel map as SVG.

import { svg } from '../../lib/dom.js';
import { choiceName, nameOf } from '../../lib/i18n.js';

/** @import { TravelMap, Hex, Journey, Spot } from '../../../client/api.js' */

/** A hex's width in pixels, which is enough for a finger to hit. */
const WIDTH = 52;
const RADIUS = WIDTH / Math.sqrt(3);
const CORNERS = [30, 90, 150, 210, 270, 330]
  .map((angle) => [Math.cos, Math.sin].map((part) => (RADIUS * part((angle * Math.PI) / 180)).toFixed(1)))
  .join(' ');

/** An SVG path for each terrain, so that terrains differ by more than colour. @type {Record<string, string>} */
const TERRAIN_ICONS = {
  TERRAIN_OPEN: 'M-9 -12v-4M-6 -12v-6M-3 -12v-4M6 -12v-3M9 -12v-5',
  TERRAIN_WOODS: 'M-12 -10l5 -11l5 11zM2 -10l5 -11l5 11z',
  TERRAIN_HILLS: 'M-13 -11q6 -11 12 0M-1 -11q6 -13 13 0',
  TERRAIN_MOUNTAINS: 'M-14 -9l8 -13l5 8l4 -6l9 11',
  TERRAIN_LAKE: 'M-12 -16q3 -4 6 0t6 0t6 0t6 0M-12 -10q3 -4 6 0t6 0t6 0t6 0',
  TERRAIN_SWAMP: 'M-12 -10h10M2 -10h10M-5 -15h10M0 -15v-7M0 -15l-4 -5M0 -15l4 -5',
  TERRAIN_RUINS: 'M-10 -9v-11h5v6h5v-3h4v4h5v4z',
};

/** @param {Spot} spot */
export const keyOf = ({ x, y }) => `${x},${y}`;

/** @param {Spot} spot */
export const centre = ({ x, y }) => [WIDTH * (x - 0.5 + (y % 2 === 0 ? 0.5 : 0)) + 2, RADIUS * (1.5 * y - 0.5) + 2];

/** @param {Spot} spot */
function neighbours({ x, y }) {
  const left = y % 2 === 0 ? x : x - 1;
  const beside = (/** @type {number} */ row) => [left, left + 1].map((x) => ({ x, y: row }));
  return [{ x: x - 1, y }, { x: x + 1, y }, ...beside(y - 1), ...beside(y + 1)];
}

/** @param {Hex} hex */
export function describeHex(hex) {
  const features = /** @type {const} */ (['road', 'river', 'ford', 'shelter']).filter((key) => hex[key]).map(nameOf);
  return [hex.name, choiceName(hex.terrain, 1), ...features].filter(Boolean).join(', ');
}

/** Draws a road or a river from the centre towards each neighbour that has one too, or as a ring if none has. @param {Hex} hex @param {Map<string, Hex>} all @param {'road' | 'river'} kind */
function roadOrRiver(hex, all, kind) {
  const [x, y] = centre(hex);
  const ends = neighbours(hex).filter((spot) => all.get(keyOf(spot))?.[kind]);
  const halves = ends.map(centre).map(([toX, toY]) => `M0 0L${(toX - x) / 2} ${(toY - y) / 2}`);
  return hex[kind] && svg('path', { class: kind, d: halves.join('') || 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0' });
}

/** @param {Spot} spot @param {Map<string, Hex>} all */
function hexView(spot, all) {
  const hex = all.get(keyOf(spot));
  const terrain = hex?.terrain.slice('TERRAIN_'.length).toLowerCase() ?? 'unknown';
  return svg(
    'g',
    {
      class: `hex ${terrain}`,
      transform: `translate(${centre(spot)})`,
      'data-key': keyOf(spot),
      'data-control': true,
      'data-unseen': hex && !hex.discovered,
    },
    svg('polygon', { points: CORNERS }),
    hex && [
      svg('path', { class: 'sign', d: TERRAIN_ICONS[hex.terrain] }),
      roadOrRiver(hex, all, 'river'),
      roadOrRiver(hex, all, 'road'),
      hex.ford && svg('path', { class: 'mark', d: 'M-4 -6v12M4 -6v12' }),
      hex.shelter && svg('path', { class: 'mark', d: 'M11 8v-6l5 -5l5 5v6z' }),
      hex.name && svg('text', { y: 20 }, hex.name.length > 9 ? `${hex.name.slice(0, 8)}…` : hex.name),
    ],
  );
}

/** @param {TravelMap} size @param {Map<string, Hex>} all @param {Journey | undefined} journey @param {Spot} [cursor] */
export function travelMapSvg({ width, height }, all, journey, cursor) {
  const spots = Array.from({ length: width * height }, (_, index) => ({
    x: (index % width) + 1,
    y: Math.floor(index / width) + 1,
  }));
  const { at, entering, progress = 0, course, roadblock, camp } = journey ?? {};
  const from = at && centre(at);
  const to = entering && centre(entering);
  const partyPosition = from?.map((value, axis) => value + ((to?.[axis] ?? value) - value) * progress * 0.5);
  const waypoints = course?.waypoints.map(centre) ?? [];
  const marker = (/** @type {string} */ name, /** @type {number[]} */ where, /** @type {Element[]} */ ...content) =>
    svg('g', { class: name, transform: `translate(${where})` }, content);
  return svg(
    'svg',
    { width: WIDTH * (width + 0.5) + 4, height: RADIUS * (1.5 * height + 0.5) + 4, 'aria-hidden': true },
    spots.map((spot) => hexView(spot, all)),
    partyPosition && svg('polyline', { class: 'course', points: [partyPosition, ...waypoints].join(' ') }),
    waypoints.map((where) => marker('waypoint', where, svg('circle', { r: 5 }))),
    roadblock && marker('roadblock', centre(roadblock), svg('path', { d: 'M-8 -8l16 16M8 -8l-16 16' })),
    partyPosition &&
      marker('party', partyPosition, camp ? svg('path', { d: 'M-11 8l11 -19l11 19z' }) : svg('circle', { r: 10 })),
    cursor && marker('cursor', centre(cursor), svg('polygon', { points: CORNERS })),
  );
}
