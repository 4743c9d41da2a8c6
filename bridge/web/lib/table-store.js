// The state that the views share: one seat's live table, what the user has selected, cached queries, and sending.

import { Refusal } from '../../client/dreadtable.js';
import { sendWithFaces } from '../views/physical-dice.js';
import { overridesOf } from './game.js';
import { gameKeyOf, languageOf, setLanguage } from './i18n.js';
import { Queries } from './queries.js';
import { preferencesOf, savePreferences, savedIdOf } from './saved-seats.js';

/** @import { Table } from '../../client/dreadtable.js' */
/** @import { Character, Commit, Frames, Input, Roll } from '../../client/api.js' */
/** @import { Preferences } from './saved-seats.js' */

const MAX_ROLLS = 500;

/** @type {WeakMap<Element, TableStore>} */
const stores = new WeakMap();

/** The store that is attached to an element or to its nearest ancestor. @param {Element | null} element @returns {TableStore} */
export function storeOf(element) {
  if (!element) throw new Error('This element works only inside the root of a TableStore.');
  return stores.get(element) ?? storeOf(element.parentElement);
}

export class TableStore {
  /** The id of the character whose sheet is open. */
  selectedId = '';
  /** @type {Preferences} */
  preferences;
  /** Recent rolls by id, for the prompts that ask about them. @type {Map<string, Roll>} */
  rolls = new Map();

  /** The browser reports a listener's exception and goes on, so a view that fails stops no other. */
  #redraws = new EventTarget();
  #queries;
  #isRedrawDue = false;
  #turn = '';

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.#queries = new Queries(table, () => this.redraw());
    this.preferences = preferencesOf(savedIdOf(table));
    const update = () => {
      setLanguage(languageOf(table.get('settings')));
      this.#followTurn();
      this.redraw();
    };
    for (const name of /** @type {const} */ (['snapshot', 'commit', 'status', 'presence'])) table.on(name, update);
    table.on('commit', (commit) => this.rememberRolls(commit));
    update();
  }

  /** When the turn passes to a character whom this seat plays, selects that character. */
  #followTurn() {
    const turn = this.fight?.turn ?? '';
    const active = this.activeCombatant?.character;
    if (turn !== this.#turn && active && this.plays(active)) this.selectedId = active;
    this.#turn = turn;
  }

  /** @param {Commit} commit */
  rememberRolls({ events }) {
    for (const { roll } of events) if (roll) this.rolls.set(roll.id, roll);
    for (const id of [...this.rolls.keys()].slice(0, -MAX_ROLLS)) this.rolls.delete(id);
  }

  /** Takes from an older commit the rolls that open prompts ask about. @param {Commit} commit */
  rememberAskedRolls({ events }) {
    const asked = this.table.all('prompt').map(({ roll }) => roll);
    for (const { roll } of events.toReversed()) {
      if (roll && asked.includes(roll.id) && !this.rolls.has(roll.id)) this.rolls.set(roll.id, roll);
    }
  }

  /** The initiative order. The GM's has the hidden fighters too. */
  get fight() {
    return this.table.get('initiative', 'gm') ?? this.table.get('initiative');
  }

  /** Whose turn it is, as far as the seat may know. */
  get activeCombatant() {
    return this.fight?.combatants.find(({ active }) => active);
  }

  /** Whether it is the turn of a character who belongs to this seat. */
  get isOwnTurn() {
    const active = this.activeCombatant;
    return active !== undefined && this.table.get('character', active.character)?.owner === this.table.seat.id;
  }

  /** The map of zones. The GM's has the hidden ones too. */
  get map() {
    return this.table.get('map', 'gm') ?? this.table.get('map');
  }

  /** Whether a character is the seat's own. The GM plays those that nobody else does. @param {string} id */
  plays(id) {
    const player = this.table.get('seat', this.table.get('character', id)?.owner);
    return player ? player.id === this.table.seat.id : this.isGm;
  }

  /** @param {string} id A character's. @param {string} condition A condition's key. */
  hasCondition(id, condition) {
    return this.table.get('conditions', id)?.conditions.some(({ key }) => key === condition) ?? false;
  }

  /** @param {string} id A character's. */
  isDead(id) {
    return this.hasCondition(id, 'dead');
  }

  /** @param {string} id A character's. */
  isFighting(id) {
    return this.fight?.combatants.some(({ character }) => character === id) ?? false;
  }

  /** Changes what this browser keeps for the seat. @param {Partial<Preferences>} changes */
  prefer(changes) {
    Object.assign(this.preferences, changes);
    savePreferences(savedIdOf(this.table), changes);
  }

  /** Who is to see the dice of the next command. */
  chosenVisibility() {
    return this.preferences.visibility;
  }

  /** Lets the elements inside this one use the store. @template {Element} T @param {T} root */
  attachTo(root) {
    root.classList.add('dreadtable');
    stores.set(root, this);
    return root;
  }

  /** @param {() => void} watcher */
  watch(watcher) {
    this.#redraws.addEventListener('redraw', watcher);
    return () => this.#redraws.removeEventListener('redraw', watcher);
  }

  /** Draws everything again, once for a burst of commits. */
  redraw() {
    if (this.#isRedrawDue) return;
    this.#isRedrawDue = true;
    setTimeout(() => {
      this.#isRedrawDue = false;
      this.#redraws.dispatchEvent(new Event('redraw'));
    });
  }

  /** What the table's game replaces in the common views. */
  get game() {
    return overridesOf(this.table.get('settings')?.game);
  }

  /** The key of the table's game, such as `phase-six`. */
  get gameKey() {
    return gameKeyOf(this.table.get('settings'));
  }

  get isGm() {
    return this.table.seat.role === 'ROLE_GM';
  }

  get characters() {
    return this.charactersAndVehicles.filter(({ conveyance }) => conveyance === 'CONVEYANCE_UNSPECIFIED');
  }

  get vehiclesAndMounts() {
    return this.charactersAndVehicles.filter(({ conveyance }) => conveyance !== 'CONVEYANCE_UNSPECIFIED');
  }

  /** Player characters first, and each kind in the order of joining. */
  get charactersAndVehicles() {
    const byName = (/** @type {Character} */ a, /** @type {Character} */ b) =>
      a.name.localeCompare(b.name, 'en', { numeric: true });
    return this.table
      .all('character')
      .sort((a, b) => Number(a.npc) - Number(b.npc) || a.joined - b.joined || byName(a, b));
  }

  /** The character whose sheet is open: the one who was selected, or else the seat's own. @returns {Character | undefined} */
  get selected() {
    const { characters, table } = this;
    return (
      table.get('character', this.selectedId) ?? characters.find((who) => who.owner === table.seat.id) ?? characters[0]
    );
  }

  /** Opens a character's sheet. @param {string} id @param {Element} cause The control that asks for it. */
  select(id, cause) {
    this.selectedId = id;
    this.redraw();
    cause.dispatchEvent(new Event('dt-selected', { bubbles: true }));
  }

  /** @param {string} id */
  characterName(id) {
    return this.table.get('character', id)?.name ?? '';
  }

  /** The names of those for whom a prompt is open, as one text. */
  get awaitedNames() {
    return [...new Set(this.table.all('prompt').map(({ character }) => this.characterName(character)))].join(', ');
  }

  /** Whether the seat may send commands for a character. The GM may for all. @param {string} id */
  mayControl(id) {
    const { seat } = this.table;
    return this.isGm || (seat.role === 'ROLE_PLAYER' && this.table.get('character', id)?.owner === seat.id);
  }

  /** A cache key for `game.get` and `pack.list`. It changes whenever their answers might. */
  get contentKey() {
    const { table } = this;
    return JSON.stringify([
      table.get('settings'),
      table.all('pack'),
      table.all('pack-notice'),
      table.get('story'),
      table.seat.role,
    ]);
  }

  /** The answer to `game.get`, once it has arrived. */
  get guide() {
    const guide = this.query('game.get', {}, this.contentKey);
    return guide instanceof Refusal ? undefined : guide;
  }

  /** Asks for the guide again, since its scene tags follow the characters' rules and not `contentKey`. */
  async refreshGuide() {
    this.#queries.set('game.get', {}, await this.table.call('game.get'));
  }

  /** Whether the game has a verb and the seat's role may send it. @param {string} verb */
  hasVerb(verb) {
    return this.guide?.verbs.includes(verb) ?? false;
  }

  /**
   * The cached answer to a query. If it may be out of date, the query is sent again, and its answer causes a redraw.
   * @template {keyof Frames} Type
   * @param {Type} type
   * @param {Input<Frames[Type]['takes']>} data
   * @param {unknown} [cacheKey]
   */
  query(type, data, cacheKey) {
    return /** @type {Frames[Type]['gives'] | Refusal | undefined} */ (this.#queries.get(type, data, cacheKey));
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
    const send = (faces) =>
      this.table.call(type, data, { visibility: this.chosenVisibility(), force, faces, cautious: true });
    return this.preferences.usesOwnDice && this.table.get('settings')?.physicalDice
      ? sendWithFaces(this, send)
      : send();
  }
}
