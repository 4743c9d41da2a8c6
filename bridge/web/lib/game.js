// What a game can add to the page or replace in it. A game needs none of this: by default its sheets, forms and buttons
// come from `game.get` and the schema. The games themselves are listed in `games/index.js`.

/** @import { ActionOffer, Character, Item, Roll } from '../../client/api.js' */
/** @import { FormPlan } from '../forms/form.js' */
/** @import { ControlMaker } from '../forms/table-controls.js' */
/** @import { Content } from './dom.js' */
/** @import { TableStore } from './table-store.js' */

/** @typedef {(store: TableStore, who: Character) => Content} SheetSlot */
/** @typedef {{ key: string, label: string, value: number, check: object }} RollTile `check` is data for `roll.check`. */
/** @typedef {[term: Content, text: string | number | undefined]} Detail */
/** @typedef {{ label: string, scene: string }} PaneTab The pane comes to the front when `scene` changes and is not empty. */

/**
 * Places in the common views that a game can fill. Every game is asked at every table, so a slot must give nothing
 * unless the table has the verbs or the records that it is about.
 * @typedef {object} Slots
 * @property {SheetSlot} sheetNotice Under the character's name.
 * @property {(store: TableStore, character: string, group: string) => Content} groupNotice Above the actions of a group.
 * @property {(store: TableStore, character: string, offer: ActionOffer) => FormPlan | undefined} offerPlan Changes the form of an action.
 * @property {SheetSlot} gmActions Buttons among the GM's on a sheet.
 * @property {SheetSlot} beforeGear Sections of the sheet.
 * @property {SheetSlot} afterGear Sections of the sheet.
 * @property {SheetSlot} gearActions Buttons under the gear.
 * @property {(store: TableStore, who: Character) => { label: string, value: number }[]} counters Shown with the tracks.
 * @property {(store: TableStore, who: Character) => Detail[]} details Text that describes the character.
 * @property {(store: TableStore, who: Character) => { title: string, tiles: RollTile[] }[]} rollGroups Rolls that are no traits.
 * @property {(store: TableStore, character: string, item: Item) => Content} itemButtons Buttons beside an item.
 * @property {(store: TableStore) => Content} gmTools Buttons among the GM's tools.
 * @property {(store: TableStore) => Content} menuButtons Buttons in the menu, after "Load pack".
 * @property {(store: TableStore) => Content} diceTools Buttons beside the choice of who sees the dice.
 * @property {(store: TableStore) => string[]} unusedAwards Fields of `gm.award` that this table has no use for.
 * @property {() => Content} tableSections Elements under the list of characters.
 * @property {(store: TableStore) => PaneTab[]} paneTab The tab of the game's pane, while there is something in it.
 * @property {() => Content} pane The elements in the game's pane.
 * @property {(roll: Roll) => boolean} isPassOrFail Whether a roll succeeds or fails although it counts no successes.
 * @property {(roll: Roll) => boolean} isUndecided Whether its outcome waits for another roll.
 */

/**
 * What the table's own game can replace. Where it does not, the view that asks has a default.
 * @typedef {object} Overrides
 * @property {string[]} gauges The keys of the tracks that are drawn as gauges. By default, all with a maximum.
 * @property {boolean} hasFoes Whether foes can be added and fights simulated. True by default.
 * @property {boolean} isOptionalAtOtherTables Whether other games' tables can use the fields named after this game.
 * @property {(store: TableStore) => Promise<NonNullable<FormPlan['controls']>>} creationControls For `character.create`.
 * @property {(store: TableStore, character: string) => Promise<unknown>} afterCreation Follows a creation or an import.
 * @property {(store: TableStore, who: Character) => FormPlan} checkPlan The form of "Roll with modifiers".
 * @property {Record<string, ControlMaker>} fieldControls Replace generated controls in every form, by `Message.field`.
 * @property {(difficulty: number) => string} difficultyText What a difficulty does. By default it raises the minimum roll.
 * @property {() => string} ratingHint How to read the figure beside a horror.
 * @property {FormPlan} customHorrorPlan The form for a horror that is on no list.
 */

/** @typedef {Partial<Overrides> & { slots?: Partial<Slots> }} GameViews */

/** By the name of the game in the `Game` enum. @type {Map<string, GameViews>} */
const games = new Map();

/** @param {Record<string, GameViews>} list */
export function registerGames(list) {
  for (const [game, views] of Object.entries(list)) games.set(game, views);
}

/** @param {string | undefined} game A value of the `Game` enum. @returns {Partial<Overrides>} */
export const overridesOf = (game) => games.get(game ?? '') ?? {};

/**
 * What the games put in a slot, in the order of their list.
 * @template {keyof Slots} Name
 * @param {Name} name
 * @param {Parameters<Slots[Name]>} args
 * @returns {ReturnType<Slots[Name]>[]}
 */
export function fillSlot(name, ...args) {
  const fillers = [...games.values()].flatMap(({ slots }) => slots?.[name] ?? []);
  return fillers.map((filler) => Reflect.apply(filler, undefined, args));
}

/** @param {Roll} roll */
export const isUndecided = (roll) => fillSlot('isUndecided', roll).includes(true);

/** Whether a roll is shown as a success or a failure, and not as a number. @param {Roll} roll */
export const isPassOrFail = (roll) => roll.needed > 0 || fillSlot('isPassOrFail', roll).includes(true);
