// One seat's view of a table: what the elements share, and their one way to send a command.

import { Refusal } from '../../client/dreadtable.js';
import { sendWithFaces } from '../views/faces.js';
import { speak } from './words.js';

/** @import { Table } from '../../client/dreadtable.js' */
/** @import { Character, Commit, Frames, Input, Options, Roll } from '../../client/api.js' */

const MAX_ANSWERS = 200;
const MAX_ROLLS = 500;

/** @type {WeakMap<Element, Desk>} */
const desks = new WeakMap();

/** The desk that an element stands on. @param {Element | null} element @returns {Desk} */
export function deskOf(element) {
  if (!element) throw new Error('This element works only inside the root of a Desk.');
  return desks.get(element) ?? deskOf(element.parentElement);
}

export class Desk {
  /** The id of the character whose sheet is open. */
  chosen = '';
  /** @type {Input<Options>['visibility']} */
  visibility = 'public';
  usesOwnDice = false;
  /** Recent rolls by id, for the prompts that ask about them. @type {Map<string, Roll>} */
  rolls = new Map();

  /** @type {Set<() => void>} */
  #watchers = new Set();
  /** @type {Map<string, { stamp?: unknown, isAsking?: boolean, answer?: unknown }>} */
  #answers = new Map();
  #isDue = false;
  #turn = '';

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    const changed = () => {
      speak(table.get('settings')?.language === 'LANGUAGE_DE' ? 'de' : 'en');
      this.#followTurn();
      this.changed();
    };
    for (const name of /** @type {const} */ (['snapshot', 'commit', 'status', 'presence'])) table.on(name, changed);
    table.on('commit', (commit) => this.remember(commit));
    changed();
  }

  /** A turn that is this seat's to play opens that character's sheet. */
  #followTurn() {
    const { turn = '', combatants = [] } = this.fight ?? {};
    const active = combatants.find(({ active }) => active)?.character;
    if (turn !== this.#turn && active && this.plays(active)) this.chosen = active;
    this.#turn = turn;
  }

  /** @param {Commit} commit */
  remember({ events }) {
    for (const { roll } of events) if (roll) this.rolls.set(roll.id, roll);
    for (const id of [...this.rolls.keys()].slice(0, -MAX_ROLLS)) this.rolls.delete(id);
  }

  /** The fullest initiative order that the seat has. */
  get fight() {
    return this.table.get('initiative', 'gm') ?? this.table.get('initiative');
  }

  /** Whether a character is the seat's own. The GM plays those that nobody else does. @param {string} id */
  plays(id) {
    const player = this.table.get('seat', this.table.get('character', id)?.owner);
    return player ? player.id === this.table.seat.id : this.isGm;
  }

  /** @param {string} id A character's. */
  isDead(id) {
    return this.table.get('conditions', id)?.conditions.some(({ key }) => key === 'dead') ?? false;
  }

  /** @param {string} id A character's. */
  isFighting(id) {
    return this.fight?.combatants.some(({ character }) => character === id) ?? false;
  }

  /** Who is to see the dice of the next command. */
  chosenVisibility() {
    return this.visibility;
  }

  /** Lets the elements inside this one use the desk. @template {Element} T @param {T} root */
  furnish(root) {
    root.classList.add('dreadtable');
    desks.set(root, this);
    return root;
  }

  /** @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  /** Draws everything again, once for a burst of commits. */
  changed() {
    if (this.#isDue) return;
    this.#isDue = true;
    setTimeout(() => {
      this.#isDue = false;
      for (const watcher of [...this.#watchers]) if (this.#watchers.has(watcher)) watcher();
    });
  }

  get isGm() {
    return this.table.seat.role === 'ROLE_GM';
  }

  get cast() {
    return this.castAndConveyances.filter(({ conveyance }) => conveyance === 'CONVEYANCE_UNSPECIFIED');
  }

  /** Vehicles and mounts. */
  get conveyances() {
    return this.castAndConveyances.filter(({ conveyance }) => conveyance !== 'CONVEYANCE_UNSPECIFIED');
  }

  /** Player characters first, and each kind in the order of joining. */
  get castAndConveyances() {
    const byName = (/** @type {Character} */ a, /** @type {Character} */ b) =>
      a.name.localeCompare(b.name, 'en', { numeric: true });
    return this.table
      .all('character')
      .sort((a, b) => Number(a.npc) - Number(b.npc) || a.joined - b.joined || byName(a, b));
  }

  /** The one who was chosen, or else the seat's own. @returns {Character | undefined} */
  get character() {
    const { cast, table } = this;
    return table.get('character', this.chosen) ?? cast.find((who) => who.owner === table.seat.id) ?? cast[0];
  }

  /** @param {string} id */
  nameOf(id) {
    return this.table.get('character', id)?.name ?? '';
  }

  /** The names of those for whom a prompt is open, as one text. */
  get awaited() {
    return [...new Set(this.table.all('prompt').map(({ character }) => this.nameOf(character)))].join(', ');
  }

  /** @param {string} id A character's. */
  controls(id) {
    const { seat } = this.table;
    return this.isGm || (seat.role === 'ROLE_PLAYER' && this.table.get('character', id)?.owner === seat.id);
  }

  /** Changes whenever what the packs and the game offer may have. */
  get shelfStamp() {
    const { table } = this;
    return JSON.stringify([table.get('settings'), table.all('pack'), table.get('story'), table.seat.role]);
  }

  get guide() {
    const guide = this.ask('game.get', {}, this.shelfStamp);
    return guide instanceof Refusal ? undefined : guide;
  }

  /** @param {string} verb */
  offers(verb) {
    return this.guide?.verbs.includes(verb) ?? false;
  }

  /**
   * The last answer to a question. If the stamp has changed since, it is asked again, and all is drawn anew.
   * @template {keyof Frames} Type
   * @param {Type} type
   * @param {Input<Frames[Type]['takes']>} data
   * @param {unknown} [stamp]
   */
  ask(type, data, stamp = this.table.version) {
    const key = JSON.stringify([type, data]);
    const known = this.#answers.get(key) ?? {};
    this.#answers.delete(key);
    this.#answers.set(key, known);
    if (this.#answers.size > MAX_ANSWERS) this.#answers.delete(this.#answers.keys().next().value ?? '');
    if (known.stamp !== stamp && !known.isAsking && this.table.status === 'open') {
      known.isAsking = true;
      this.table
        .call(type, data)
        .catch((error) => error)
        .then((answer) => {
          Object.assign(known, { answer, isAsking: false, stamp: answer.reason === 'NO_ANSWER' ? undefined : stamp });
          this.changed();
        });
    }
    return /** @type {Frames[Type]['gives'] | Refusal | undefined} */ (known.answer);
  }

  /**
   * Sends a command with the seat's choice of who sees the dice, and of who rolls them.
   * @template {keyof Frames} Type
   * @param {Type} type
   * @param {Input<Frames[Type]['takes']>} [data]
   * @param {boolean} [force]
   * @returns {Promise<unknown>}
   */
  send(type, data, force) {
    /** @param {number[]} [faces] */
    const send = (faces) => this.table.call(type, data, { visibility: this.chosenVisibility(), force, faces });
    return this.usesOwnDice && this.table.get('settings')?.physicalDice ? sendWithFaces(this, send) : send();
  }
}
