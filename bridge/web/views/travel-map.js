// The travel map to work on: the GM paints it, and the party sets its course on it.

import { openForm } from '../forms/form.js';
import { text } from '../forms/inputs.js';
import { attempt } from '../lib/attempt.js';
import { deskOf } from '../lib/desk.js';
import { button, h } from '../lib/dom.js';
import { View } from '../lib/view.js';
import { nameOf, t } from '../lib/words.js';
import { centre, describe, keyOf, picture } from './hexes.js';

/** @import { Hex, Spot } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */

const TERRAINS = ['open', 'woods', 'hills', 'mountains', 'lake', 'swamp', 'ruins'];
const FEATURES = ['road', 'river', 'ford', 'shelter', 'discovered'];
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The GM's rows come after everyone's, and replace them. @param {Desk} desk */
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

/** A second tap on a waypoint takes it and the later ones back. @param {Desk} desk @param {Spot} spot */
function steer(desk, spot) {
  const { course, at } = desk.table.get('journey') ?? {};
  const { waypoints = [], swim } = course ?? {};
  const index = at && keyOf(at) === keyOf(spot) ? 0 : waypoints.findIndex((it) => keyOf(it) === keyOf(spot));
  return desk.send('journey.set-course', {
    waypoints: index < 0 ? [...waypoints, spot] : waypoints.slice(0, index),
    swim,
  });
}

/** @param {Desk} desk @param {Hex} hex */
const annotate = (desk, hex) =>
  openForm(desk, 'journey.paint', {
    title: `${t('Name and notes')}: ${keyOf(hex)}`,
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
  #shown = '';

  constructor() {
    super();
    const extend = (/** @type {PointerEvent} */ event) => {
      const spot =
        event.pointerType === 'mouse' && event.buttons === 1 && this.#paints ? spotAt(event.target) : undefined;
      if (spot && !this.#stroke.some((it) => keyOf(it) === keyOf(spot))) this.#stroke.push(spot);
      if (spot) /** @type {Element} */ (event.target).closest('.hex')?.setAttribute('data-wet', '');
    };
    this.addEventListener('pointerdown', (event) => ((this.#stroke = []), extend(event)));
    this.addEventListener('pointerover', extend);
    this.addEventListener('click', (event) => {
      const [stroke, spot] = [this.#stroke.splice(0), spotAt(event.target)];
      if (stroke.length > 0 || spot) this.#apply(stroke.length > 0 || !spot ? stroke : [spot]);
    });
  }

  get #paints() {
    return [...TERRAINS, ...FEATURES].includes(this.#brush);
  }

  /** @param {Spot[]} spots */
  #apply(spots) {
    const [desk, brush, [at]] = [deskOf(this), this.#brush, spots];
    const hexes = spots.flatMap((spot) => hexesOf(desk).get(keyOf(spot)) ?? []);
    const journey = desk.table.get('journey');
    this.#cursor = spots.at(-1);
    this.draw(desk);
    const work = async () => {
      if (brush === 'party') return journey ? desk.send('journey.update', { at }) : openStart(desk, at);
      if (brush === 'notes') return annotate(desk, hexes[0]);
      if (!this.#paints) return journey && desk.offers('journey.set-course') && steer(desk, at);
      const change = TERRAINS.includes(brush) ? { terrain: brush } : { [brush]: !Reflect.get(hexes[0], brush) };
      return desk.send('journey.paint', { hexes: hexes.map((hex) => /** @type {Hex} */ ({ ...hex, ...change })) });
    };
    // Each tap counts, so none waits for the one before.
    const cause = /** @type {HTMLElement} */ (this.querySelector('.sighted'));
    cause.removeAttribute('aria-busy');
    attempt(cause, work);
  }

  /** @param {Desk} desk @param {KeyboardEvent} event */
  #press(desk, event) {
    const { width = 1, height = 1 } = desk.table.get('travel-map') ?? {};
    const { x, y } = this.#cursor ?? desk.table.get('journey')?.at ?? { x: 1, y: 1 };
    const [right, down] = ARROWS[event.key] ?? [];
    if (right === undefined && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (right === undefined) return this.#apply([{ x, y }]);
    this.#cursor = { x: Math.min(Math.max(x + right, 1), width), y: Math.min(Math.max(y + down, 1), height) };
    this.draw(desk);
    this.#scrollTo(this.#cursor);
  }

  /** @param {Spot} spot */
  #scrollTo(spot) {
    const [frame, [x, y]] = [this.querySelector('.travel-map'), centre(spot)];
    frame?.scrollTo(x - frame.clientWidth / 2, y - frame.clientHeight / 2);
  }

  /** @param {Desk} desk */
  #brushes(desk) {
    const brush = (/** @type {string} */ key, label = nameOf(key)) =>
      button(label, () => ((this.#brush = key), this.draw(desk)), {
        class: `small ${key}`,
        'aria-pressed': key === this.#brush,
      });
    return h(
      'details',
      { open: !desk.table.get('journey') },
      h('summary', {}, t('Paint the map')),
      h(
        'div',
        { class: 'row brushes', role: 'group', 'aria-label': t('Paint the map') },
        desk.table.get('journey') && brush('', t('Set the course')),
        [...TERRAINS, ...FEATURES].map((key) => brush(key)),
        brush('notes', t('Name and notes')),
        brush('party', t('Put the party here')),
      ),
    );
  }

  /** @override @param {Desk} desk */
  render = (desk) => {
    const [size, journey, all] = [desk.table.get('travel-map'), desk.table.get('journey'), hexesOf(desk)];
    const spot = this.#cursor ?? journey?.at;
    const hex = spot && all.get(keyOf(spot));
    const onkeydown = (/** @type {Event} */ event) => this.#press(desk, /** @type {KeyboardEvent} */ (event));
    return (
      size && [
        desk.isGm && this.#brushes(desk),
        h(
          'div',
          {
            class: 'travel-map',
            tabindex: 0,
            role: 'application',
            'aria-label': t('Travel map: the arrow keys pick a hex, and Enter taps it'),
            onkeydown,
          },
          picture(size, all, journey, this.#cursor),
        ),
        h(
          'p',
          { class: 'sighted faint', role: 'status' },
          spot && `${spot.x}, ${spot.y}: ${hex ? describe(hex) : t('Not discovered')}`,
          hex?.notes && ` · ${hex.notes}`,
        ),
      ]
    );
  };

  /** It follows the party. A map that is out of sight is not drawn, since it may have 900 hexes. @override @param {Desk} desk */
  draw(desk) {
    if (!this.checkVisibility()) return;
    const at = desk.table.get('journey')?.at;
    const hasMoved = at && keyOf(at) !== this.#shown;
    if (hasMoved)
      [this.#shown, this.#cursor, this.#brush] = [keyOf(at), undefined, this.#brush === 'party' ? '' : this.#brush];
    super.draw(desk);
    if (hasMoved) this.#scrollTo(at);
  }
}

/** @param {Desk} desk @param {Spot} at */
function openStart(desk, at) {
  const characters = desk.cast.filter(({ id, npc, hidden }) => !npc && !hidden && !desk.isDead(id)).map(({ id }) => id);
  const values = {
    characters,
    timeOfDay: 'TIME_OF_DAY_MORNING',
    weather: 'WEATHER_FAIR',
    climate: 'CLIMATE_MILD',
    provisions: { rations: 3 * characters.length },
  };
  return openForm(desk, 'journey.start', { fixed: { at }, values });
}

customElements.define('dt-travel-map', TravelMapView);
