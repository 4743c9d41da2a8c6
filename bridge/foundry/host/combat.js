// Foundry's combat tracker. Our own writes carry a mark, so that they do not come back as wishes.

import { actorOf, tokensOf } from './tokens.js';
import { ID } from './world.js';

/** @typedef {{ id: string, uuid: string, initiative: number | null, hidden: boolean, defeated: boolean, fight?: string }} Entry */
/** @typedef {{ id: string, fight?: string, round: number, turn: number | null, entries: Entry[] }} Encounter */
/** @typedef {'start' | 'next' | 'back'} Wish */

/** Foundry's types know only its own options. @returns {any} */
const ours = () => ({ [ID]: true });

/** @param {Combatant.Implementation} combatant @returns {Entry} */
const entry = (combatant) => ({
  id: combatant.id ?? '',
  // A combatant that goes with its token has no actor any more.
  uuid: combatant.actor?.uuid ?? combatant.getFlag(ID, 'uuid') ?? '',
  hidden: Boolean(combatant.hidden),
  defeated: Boolean(combatant.defeated),
  initiative: combatant.initiative ?? null,
  fight: combatant.getFlag(ID, 'fight'),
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

export const createEncounter = async () => (await Combat.create({ active: true }, ours()))?.id ?? '';

/** @param {string} id */
export const deleteEncounter = (id) => game.combats.get(id)?.delete(ours());

/** @param {string} id @param {string} fight */
export const claimEncounter = (id, fight) => game.combats.get(id)?.update({ flags: { [ID]: { fight } } }, ours());

/** @param {string} id @param {number} round @param {number | null} turn */
export const setTurn = (id, round, turn) => game.combats.get(id)?.update({ round, turn }, ours());

/** @param {string} id @param {string} uuid */
export async function addEntry(id, uuid) {
  const actor = await actorOf(uuid);
  const [token] = actor ? tokensOf(actor) : [];
  const place = { actorId: actor?.id, tokenId: token?.id, sceneId: token?.parent?.id, hidden: token?.hidden };
  if (actor) await game.combats.get(id)?.createEmbeddedDocuments('Combatant', [place], ours());
}

/** @param {string} id @param {string[]} entries */
export const removeEntries = (id, entries) =>
  game.combats.get(id)?.deleteEmbeddedDocuments('Combatant', entries, ours());

/** @param {string} id @param {Entry[]} entries */
export function rankEntries(id, entries) {
  const changes = entries.map(({ id, uuid, fight, ...shown }) => ({
    _id: id,
    ...shown,
    flags: { [ID]: { fight, uuid } },
  }));
  return game.combats.get(id)?.updateEmbeddedDocuments('Combatant', changes, ours());
}

/**
 * Foundry also writes `turn` when it sorts, so a wish is told by the hooks that come before the write.
 * @param {(encounter: Encounter, wish: Wish) => boolean} take True keeps Foundry from moving the tracker itself.
 */
export function onWish(take) {
  /** @type {WeakMap<object, Wish>} */
  const wishes = new WeakMap();
  Hooks.on('combatStart', (combat) => void wishes.set(combat, 'start'));
  Hooks.on('combatTurn', (combat, _, { direction }) => void wishes.set(combat, direction < 0 ? 'back' : 'next'));
  Hooks.on('combatRound', (combat, _, { direction }) => void wishes.set(combat, direction < 0 ? 'back' : 'next'));
  Hooks.on('preUpdateCombat', (combat, _, options) => {
    const wish = !(ID in options) && wishes.get(combat);
    return !(wish && wishes.delete(combat) && take(encounter(combat), wish));
  });
}

/** What people have done to a tracker. @param {(fight: string, change: 'join' | 'leave' | 'end', uuid: string) => void} hear */
export function onChange(hear) {
  /** @param {Combat.Implementation | null} combat @param {object} options @param {'join' | 'leave' | 'end'} change */
  const pass = (combat, options, change, uuid = '') => {
    const fight = combat?.getFlag(ID, 'fight');
    if (fight && !(ID in options)) hear(fight, change, uuid);
  };
  Hooks.on('createCombatant', (combatant, options) => pass(combatant.parent, options, 'join', entry(combatant).uuid));
  Hooks.on('deleteCombatant', (combatant, options) => pass(combatant.parent, options, 'leave', entry(combatant).uuid));
  Hooks.on('deleteCombat', (combat, options) => pass(combat, options, 'end'));
}
