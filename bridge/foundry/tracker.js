// Keeps Foundry's tracker in step with the table's initiative. A click in the tracker only sends a command, and
// `writer.js` then updates the tracker from the result.

import { t } from '../web/lib/i18n.js';
import * as host from './host/combat.js';
import { notify } from './host/world.js';

/** @import { Encounter, TrackerClick } from './host/combat.js' */
/** @import { FoundryStore } from './connection.js' */

/**
 * The command that a click stands for, or nothing if the encounter has nothing to do with the table.
 * @param {FoundryStore} store @param {Encounter} encounter @param {TrackerClick} click
 */
export function commandFor(store, encounter, click) {
  const { table, fight } = store;
  const fighters = encounter.entries.map(({ uuid }) => store.characterOf(uuid)?.id);
  if (click === 'start' && fighters.some(Boolean)) {
    return async () => {
      await table.call('combat.start', { characters: [...new Set(fighters.flatMap((id) => id ?? []))] });
      if (!fighters.every(Boolean)) notify('warn', t('foundry-unlinked-fighters'));
    };
  }
  if (!fight || encounter.fight !== fight.fight) return undefined;
  const names = store.awaitedNames;
  if (click === 'back') return async () => notify('warn', t('foundry-undo-hint'));
  return async () =>
    fight.turn
      ? table.call('combat.next-turn', { turn: fight.turn, passHelpless: true })
      : notify('warn', names ? t('common-waiting-for', { names }) : t('foundry-no-turn-to-end'));
}

/** @param {FoundryStore} store @param {string} fight @param {'join' | 'leave' | 'end'} change @param {string} uuid */
export async function followTracker(store, fight, change, uuid) {
  const { table } = store;
  const who = store.characterOf(uuid);
  if (fight !== store.fight?.fight) return;
  if (change === 'end') await table.call('combat.end');
  else if (!who || store.isFighting(who.id) === (change === 'join')) return;
  else if (change === 'join') await table.call('combat.join', { characters: [who.id] });
  else await table.call('combat.leave', { character: who.id });
}

/** The id of the unstarted encounter that has the most of these actors, if any. @param {string[]} uuids */
function preparedEncounterId(uuids) {
  const matchCount = (/** @type {Encounter} */ { entries }) =>
    entries.filter(({ uuid }) => uuids.includes(uuid)).length;
  const waiting = host.encounters().filter((it) => !it.fight && it.round === 0 && matchCount(it) > 0);
  return waiting.sort((a, b) => matchCount(b) - matchCount(a))[0]?.id;
}

/** Removes the encounters of fights that are over. One whose fight was undone is reset, to be started again. @param {FoundryStore} store */
async function clearOldEncounters(store) {
  for (const { id } of host.encounters().filter(({ fight }) => fight && fight !== store.fight?.fight)) {
    if (store.wasFightUndone) {
      await host.setTurn(id, 0, 0);
      await host.claimEncounter(id, '');
    } else await host.deleteEncounter(id);
  }
}

/** @param {string} id */
const encounterOf = (id) => host.encounters().find((it) => it.id === id);

/** @param {string} id An encounter's. */
const entriesOf = (id) => encounterOf(id)?.entries ?? [];

/** @param {string[]} uuids @param {string} uuid */
const countOf = (uuids, uuid) => uuids.filter((other) => other === uuid).length;

/**
 * Each entry with its place in the order, or -1. An actor has an entry for each of its turns.
 * @param {string} id The encounter's. @param {string[]} order
 */
function placedEntries(id, order) {
  /** @type {Map<string, number>} */
  const lastPlaces = new Map();
  return entriesOf(id).map((entry) => {
    const place = order.indexOf(entry.uuid, (lastPlaces.get(entry.uuid) ?? -1) + 1);
    lastPlaces.set(entry.uuid, place < 0 ? order.length : place);
    return { entry, place };
  });
}

/**
 * Removes the entries of turns that are gone, and adds those of the turns that the players know of.
 * @param {string} id The encounter's. @param {string} fight @param {string[]} order The actor of every turn. @param {string[]} visible
 */
async function writeEntries(id, fight, order, visible) {
  const gone = placedEntries(id, order).filter(({ entry, place }) => entry.fight === fight && place < 0);
  if (gone.length > 0)
    await host.removeEntries(
      id,
      gone.map(({ entry }) => entry.id),
    );

  for (const uuid of visible) {
    const present = entriesOf(id).map((entry) => entry.uuid);
    if (countOf(present, uuid) < countOf(visible, uuid)) await host.addEntry(id, uuid);
  }
}

/**
 * An entry's initiative is its place counted from the end, since Foundry's tracker has the highest first.
 * @param {FoundryStore} store @param {string} id The encounter's. @param {string} fight @param {string[]} order
 */
async function writeOrder(store, id, fight, order) {
  const changed = placedEntries(id, order).flatMap(({ entry, place }) => {
    const { id = '', hidden = false } = store.characterOf(entry.uuid) ?? {};
    const defeated = !hidden && store.isDead(id);
    const wanted = { ...entry, initiative: order.length - place, hidden, defeated, fight, place };
    return place < 0 || JSON.stringify(wanted) === JSON.stringify(entry) ? [] : [wanted];
  });
  if (changed.length > 0) await host.rankEntries(id, changed);
}

/** Makes the tracker show the fight. Where it does already, nothing is written. @param {FoundryStore} store */
export async function writeTracker(store) {
  const { table, fight: initiative } = store;
  await clearOldEncounters(store);
  if (!initiative) return;

  const { fight, round, combatants } = initiative;
  const actorOf = (/** @type {{ character: string }} */ { character }) =>
    table.get('character', character)?.vttId ?? '';

  // Players can read the tracker, so it gets the order that they know. Hidden fighters go last, with one entry each.
  const seen = (table.get('initiative')?.combatants ?? []).filter(actorOf);
  const visible = seen.map(actorOf);
  const order = [...visible, ...new Set(combatants.filter((it) => it.hidden && actorOf(it)).map(actorOf))];

  let id = host.encounters().find((it) => it.fight === fight)?.id;
  if (!id) {
    id = preparedEncounterId(order) ?? (visible.length > 0 ? await host.createEncounter() : '');
    if (!id) return;
    await host.claimEncounter(id, fight);
  }
  await writeEntries(id, fight, order, visible);
  await writeOrder(store, id, fight, order);

  // In a turn that has no entry, the marker stays where it is.
  const active = combatants.find((it) => it.active);
  const place = active?.hidden ? order.indexOf(actorOf(active)) : seen.findIndex((it) => it.active);
  const index = entriesOf(id).findIndex((entry) => entry.place === place);
  const turn = index < 0 ? (encounterOf(id)?.turn ?? 0) : index;
  if (encounterOf(id)?.round !== round || encounterOf(id)?.turn !== turn) await host.setTurn(id, round, turn);
}
