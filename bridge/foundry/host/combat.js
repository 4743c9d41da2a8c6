// Foundry's combat tracker. Our own writes carry a mark, so that they do not come back as clicks.

import { actorOf, tokensOf } from './tokens.js';
import { ID } from './world.js';

/** @typedef {{ id: string, uuid: string, initiative: number | null, hidden: boolean, defeated: boolean, fight?: string, place?: number }} Entry */
/** @typedef {{ id: string, fight?: string, round: number, turn: number | null, entries: Entry[] }} Encounter */
/** @typedef {'start' | 'next' | 'back'} TrackerClick */

/** The option that marks a write as ours. Foundry's types do not allow for it. @returns {any} */
const ownWriteOptions = () => ({ [ID]: true });

/** @param {Combatant.Implementation} combatant @returns {Entry} */
const entry = (combatant) => ({
  id: combatant.id ?? '',
  // A combatant whose unlinked token was deleted has the base actor in place of its own.
  uuid: combatant.getFlag(ID, 'uuid') ?? combatant.actor?.uuid ?? '',
  hidden: Boolean(combatant.hidden),
  defeated: Boolean(combatant.defeated),
  initiative: combatant.initiative ?? null,
  fight: combatant.getFlag(ID, 'fight'),
  place: combatant.getFlag(ID, 'place'),
});

/** @param {Combat.Implementation} combat @returns {Encounter} */
const encounter = (combat) => ({
  id: combat.id ?? '',
  fight: combat.getFlag(ID, 'fight'),
  round: combat.round ?? 0,
  turn: combat.turn ?? null,
  entries: combat.turns.map(entry),
});

export const encounters = () => game.combats.map(encounter);

export const createEncounter = async () => (await Combat.create({ active: true }, ownWriteOptions()))?.id ?? '';

/** @param {string} id */
export const deleteEncounter = (id) => game.combats.get(id)?.delete(ownWriteOptions());

/** @param {string} id @param {string} fight */
export const claimEncounter = (id, fight) =>
  game.combats.get(id)?.update({ flags: { [ID]: { fight } } }, ownWriteOptions());

/** Some systems throw if `turn` is null. @param {string} id @param {number} round @param {number} turn */
export const setTurn = (id, round, turn) => game.combats.get(id)?.update({ round, turn }, ownWriteOptions());

/** @param {string} id @param {string} uuid */
export async function addEntry(id, uuid) {
  const actor = await actorOf(uuid);
  const [token] = actor ? tokensOf(actor) : [];
  const place = { actorId: actor?.id, tokenId: token?.id, sceneId: token?.parent?.id, hidden: token?.hidden };
  if (actor) await game.combats.get(id)?.createEmbeddedDocuments('Combatant', [place], ownWriteOptions());
}

/** @param {string} id @param {string[]} entries */
export const removeEntries = (id, entries) =>
  game.combats.get(id)?.deleteEmbeddedDocuments('Combatant', entries, ownWriteOptions());

/** @param {string} id @param {Entry[]} entries */
export function rankEntries(id, entries) {
  const changes = entries.map(({ id, uuid, fight, place, ...shown }) => ({
    _id: id,
    ...shown,
    flags: { [ID]: { fight, uuid, place } },
  }));
  return game.combats.get(id)?.updateEmbeddedDocuments('Combatant', changes, ownWriteOptions());
}

/** Game systems sort upward, or by flags of their own. Combatants that have a place from us go first, in that order. */
export function sortByPlace() {
  const prototype = /** @type {any} */ (CONFIG.Combat.documentClass.prototype);
  const systemsOrder = prototype._sortCombatants;
  const placeOf = (/** @type {Combatant.Implementation} */ it) =>
    (it.parent?.getFlag(ID, 'fight') ? it.getFlag(ID, 'place') : undefined) ?? Number.MAX_SAFE_INTEGER;

  /** @param {Combatant.Implementation} a @param {Combatant.Implementation} b */
  prototype._sortCombatants = function (a, b) {
    return placeOf(a) - placeOf(b) || systemsOrder.call(this, a, b);
  };
}

/**
 * Foundry also writes `turn` when it sorts, so a click is recognised by the hooks that come before the write.
 * @param {(encounter: Encounter, click: TrackerClick) => boolean} take True keeps Foundry from moving the tracker itself.
 */
export function onTrackerClick(take) {
  /** @type {WeakMap<object, TrackerClick>} */
  const clicks = new WeakMap();
  Hooks.on('combatStart', (combat) => void clicks.set(combat, 'start'));
  Hooks.on('combatTurn', (combat, _, { direction }) => void clicks.set(combat, direction < 0 ? 'back' : 'next'));
  Hooks.on('combatRound', (combat, _, { direction }) => void clicks.set(combat, direction < 0 ? 'back' : 'next'));
  Hooks.on('preUpdateCombat', (combat, _, options) => {
    const click = !(ID in options) && clicks.get(combat);
    return !(click && clicks.delete(combat) && take(encounter(combat), click));
  });
}

/** Calls the listener when a user adds or removes a combatant, or deletes an encounter. @param {(fight: string, change: 'join' | 'leave' | 'end', uuid: string) => void} listener */
export function onChange(listener) {
  /** @param {Combat.Implementation | null} combat @param {object} options @param {'join' | 'leave' | 'end'} change */
  const forward = (combat, options, change, uuid = '') => {
    const fight = combat?.getFlag(ID, 'fight');
    if (fight && !(ID in options)) listener(fight, change, uuid);
  };
  Hooks.on('createCombatant', (combatant, options) =>
    forward(combatant.parent, options, 'join', entry(combatant).uuid),
  );
  Hooks.on('deleteCombatant', (combatant, options) =>
    forward(combatant.parent, options, 'leave', entry(combatant).uuid),
  );
  Hooks.on('deleteCombat', (combat, options) => forward(combat, options, 'end'));
}
