// The interactive travel map: the GM paints it, and the party sets its course on it.

import { openForm } from '../../forms/form.js';
import { text } from '../../forms/inputs.js';
import { attempt } from '../../lib/attempt.js';
import { storeOf } from '../../lib/table-store.js';
import { button, h } from '../../lib/dom.js';
import { View } from '../../lib/view.js';
import { nameOf, t } from '../../lib/i18n.js';
import { centre, describeHex, keyOf, travelMapSvg } from './hexes.js';

/** @import { Hex, Spot } from '../../../client/api.js' */
/** @import { TableStore } from '../../lib/table-store.js' */

const TERRAINS = ['open', 'woods', 'hills', 'mountains', 'lake', 'swamp', 'ruins'];
const FEATURES = ['road', 'river', 'ford', 'shelter', 'discovered'];
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The hexes by their keys. Where the seat has the GM's version of a row, that is used. @param {TableStore} store */
function hexesOf({ table }) {
  const rows = Array.from({ length: table.get('travel-map')?.height ?? 0 }, (_, index) => index + 1);
  const all = rows.flatMap((y) => (table.get('hexes', `${y}/gm`) ?? table.get('hexes', `${y}`))?.hexes ?? []);
  return new Map(all.map((hex) => [keyOf(hex), hex]));
}

/** @param {EventTarget | null} target @returns {Spot | undefined} */
function spotAt(target) {
  const [x, y] = (target instanceof Element && target.closest('.hex')?.getAttribute('data-key')?.split(',')) || [];
  return x ? { x: Number(x), y: Number(y) } : undefined;
}

/** Adds a waypoint. If the spot is one already, removes it and the later ones. @param {TableStore} store @param {Spot} spot */
function toggleWaypoint(store, spot) {
  const { course, at } = store.table.get('journey') ?? {};
  const { waypoints = [], swim } = course ?? {};
  const index = at && keyOf(at) === keyOf(spot) ? 0 : waypoints.findIndex((it) => keyOf(it) === keyOf(spot));
  return store.send('journey.set-course', {
    waypoints: index < 0 ? [...waypoints, spot] : waypoints.slice(0, index),
    swim,
  });
}

/** @param {TableStore} store @param {Hex} hex */
const openHexNotes = (store, hex) =>
  openForm(store, 'journey.paint', {
    title: `${t('year-zero-name-and-notes')}: ${keyOf(hex)}`,
    controls: () => {
      const [name, notes] = [
        text(nameOf('name'), { value: hex.name }),
        text(nameOf('notes'), { value: hex.notes, isLong: true }),
      ];
      const node = h('div', { class: 'fields' }, name.node, notes.node);
      return { hexes: { node, read: () => [{ ...hex, name: name.read(), notes: notes.read() }] } };
    },
  });

class TravelMapView extends View {
  #brush = '';
  /** @type {Spot | undefined} */
  #cursor;
  /** The hexes that a mouse has been dragged over. @type {Spot[]} */
  #stroke = [];
  /** The key of the hex that the party was in when the map was last drawn. */
  #lastPartyHex = '';
  /** The work of the latest tap. @type {Promise<unknown>} */
  #lastWork = Promise.resolve();

  constructor() {
    super();
    const extendStroke = (/** @type {PointerEvent} */ event) => {
      const spot =
        event.pointerType === 'mouse' && event.buttons === 1 && this.#isPainting ? spotAt(event.target) : undefined;
      if (spot && !this.#stroke.some((it) => keyOf(it) === keyOf(spot))) this.#stroke.push(spot);
      if (spot) /** @type {Element} */ (event.target).closest('.hex')?.setAttribute('data-painting', '');
    };
    this.addEventListener('pointerdown', (event) => {
      this.#stroke = [];
      extendStroke(event);
    });
    this.addEventListener('pointerover', extendStroke);
    this.addEventListener('click', (event) => {
      const stroke = this.#stroke.splice(0);
      const spot = spotAt(event.target);
      if (stroke.length > 0 || spot) this.#applyBrush(stroke.length > 0 || !spot ? stroke : [spot]);
    });
  }

  get #isPainting() {
    return [...TERRAINS, ...FEATURES].includes(this.#brush);
  }

  /** @param {Spot[]} spots */
  #applyBrush(spots) {
    const store = storeOf(this);
    const brush = this.#brush;
    const [at] = spots;
    this.#cursor = spots.at(-1);
    this.draw(store);

    const work = async () => {
      const hexes = spots.flatMap((spot) => hexesOf(store).get(keyOf(spot)) ?? []);
      const journey = store.table.get('journey');
      if (brush === 'party') return journey ? store.send('journey.update', { at }) : openJourneyStart(store, at);
      if (brush === 'notes') return openHexNotes(store, hexes[0]);
      if (!this.#isPainting) return journey && store.hasVerb('journey.set-course') && toggleWaypoint(store, at);
      const change = TERRAINS.includes(brush) ? { terrain: brush } : { [brush]: !Reflect.get(hexes[0], brush) };
      return store.send('journey.paint', { hexes: hexes.map((hex) => /** @type {Hex} */ ({ ...hex, ...change })) });
    };

    // Each tap builds on what the one before has changed, so it waits for that one's answer.
    const cause = /** @type {HTMLElement} */ (this.querySelector('.hex-info'));
    this.#lastWork = this.#lastWork.then(() => attempt(cause, work));
  }

  /** @param {TableStore} store @param {KeyboardEvent} event */
  #onKeyDown(store, event) {
    const { width = 1, height = 1 } = store.table.get('travel-map') ?? {};
    const { x, y } = this.#cursor ?? store.table.get('journey')?.at ?? { x: 1, y: 1 };
    const [right, down] = ARROWS[event.key] ?? [];
    if (right === undefined && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (right === undefined) return this.#applyBrush([{ x, y }]);
    this.#cursor = { x: Math.min(Math.max(x + right, 1), width), y: Math.min(Math.max(y + down, 1), height) };
    this.draw(store);
    this.#scrollTo(this.#cursor);
  }

  /** @param {Spot} spot */
  #scrollTo(spot) {
    const frame = this.querySelector('.travel-map');
    const [x, y] = centre(spot);
    frame?.scrollTo(x - frame.clientWidth / 2, y - frame.clientHeight / 2);
  }

  /** @param {TableStore} store */
  #brushes(store) {
    const brush = (/** @type {string} */ key, label = nameOf(key)) =>
      button(label, () => ((this.#brush = key), this.draw(store)), {
        class: `small ${key}`,
        'aria-pressed': key === this.#brush,
      });
    return h(
      'details',
      { open: !store.table.get('journey') },
      h('summary', {}, t('year-zero-paint-the-map')),
      h(
        'div',
        { class: 'row brushes', role: 'group', 'aria-label': t('year-zero-paint-the-map') },
        store.table.get('journey') && brush('', t('year-zero-set-the-course')),
        [...TERRAINS, ...FEATURES].map((key) => brush(key)),
        brush('notes', t('year-zero-name-and-notes')),
        brush('party', t('year-zero-put-the-party-here')),
      ),
    );
  }

  /** @override @param {TableStore} store */
  render = (store) => {
    const size = store.table.get('travel-map');
    const journey = store.table.get('journey');
    const all = hexesOf(store);
    const spot = this.#cursor ?? journey?.at;
    const hex = spot && all.get(keyOf(spot));
    const onkeydown = (/** @type {Event} */ event) => this.#onKeyDown(store, /** @type {KeyboardEvent} */ (event));
    return (
      size && [
        store.isGm && this.#brushes(store),
        h(
          'div',
          {
            class: 'travel-map',
            tabindex: 0,
            role: 'application',
            'aria-label': t('year-zero-map-keys-hint'),
            onkeydown,
          },
          travelMapSvg(size, all, journey, this.#cursor),
        ),
        h(
          'p',
          { class: 'hex-info faint', role: 'status' },
          spot && `${spot.x}, ${spot.y}: ${hex ? describeHex(hex) : t('year-zero-not-discovered')}`,
          hex?.notes && ` · ${hex.notes}`,
        ),
      ]
    );
  };

  /** Scrolls to the party when it moves. A hidden map is not drawn, since it may have 900 hexes. @override @param {TableStore} store */
  draw(store) {
    if (this.getClientRects().length === 0) return;
    const at = store.table.get('journey')?.at;
    const hasMoved = at && keyOf(at) !== this.#lastPartyHex;
    if (hasMoved) {
      this.#lastPartyHex = keyOf(at);
      this.#cursor = undefined;
      if (this.#brush === 'party') this.#brush = '';
    }

    super.draw(store);
    if (hasMoved) this.#scrollTo(at);
  }
}

/** @param {TableStore} store @param {Spot} at */
function openJourneyStart(store, at) {
  const characters = store.characters
    .filter(({ id, npc, hidden }) => !npc && !hidden && !store.isDead(id))
    .map(({ id }) => id);
  const values = {
    characters,
    timeOfDay: 'TIME_OF_DAY_MORNING',
    weather: 'WEATHER_FAIR',
    climate: 'CLIMATE_MILD',
    provisions: { rations: 3 * characters.length },
  };
  return openForm(store, 'journey.start', { fixed: { at }, values });
}

customElements.define('dt-travel-map', TravelMapView);
