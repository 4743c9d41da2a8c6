// Foundry's tracker and the table's initiative. A click in the tracker becomes a command, and only the writer moves it.

import { t } from '../web/lib/words.js';
import * as host from './host/combat.js';
import { notify } from './host/world.js';

/** @import { Encounter, Wish } from './host/combat.js' */
/** @import { LinkedDesk } from './link.js' */

/**
 * The command that a click stands for, or nothing if the encounter is none of the table's business.
 * @param {LinkedDesk} desk @param {Encounter} encounter @param {Wish} wish
 */
export function commandFor(desk, encounter, wish) {
  const { table, fight } = desk;
  const fighters = encounter.entries.map(({ uuid }) => desk.characterOf(uuid)?.id);
  if (wish === 'start' && fighters.some(Boolean)) {
    return async () => {
      await table.call('combat.start', { characters: [...new Set(fighters.flatMap((id) => id ?? []))] });
      if (!fighters.every(Boolean)) notify('warn', t('Tokens with no character get no turn.'));
    };
  }
  if (!fight || encounter.fight !== fight.fight) return undefined;
  const names = desk.awaited;
  if (wish === 'back') return async () => notify('warn', t('To go back a turn, the GM types /dt undo.'));
  return async () =>
    fight.turn
      ? table.call('combat.next-turn', { turn: fight.turn })
      : notify('warn', names ? t('Waiting for {names}', { names }) : t('It is nobody’s turn that you could end.'));
}

/** @param {LinkedDesk} desk @param {string} fight @param {'join' | 'leave' | 'end'} change @param {string} uuid */
export async function followTracker(desk, fight, change, uuid) {
  const [{ table }, who] = [desk, desk.characterOf(uuid)];
  if (fight !== desk.fight?.fight) return;
  if (change === 'end') await table.call('combat.end');
  else if (!who || desk.isFighting(who.id) === (change === 'join')) return;
  else if (change === 'join') await table.call('combat.join', { characters: [who.id] });
  else await table.call('combat.leave', { character: who.id });
}

/** The one that the GM has set up for these actors, if any. @param {string[]} uuids */
function prepared(uuids) {
  const share = (/** @type {Encounter} */ { entries }) => entries.filter(({ uuid }) => uuids.includes(uuid)).length;
  const waiting = host.encounters().filter((it) => !it.fight && it.round === 0 && share(it) > 0);
  return waiting.sort((a, b) => share(b) - share(a))[0]?.id;
}

/** Makes the tracker show the fight. Where it does already, nothing is written. @param {LinkedDesk} desk */
export async function writeTracker(desk) {
  const { table, fight: full } = desk;
  for (const { id } of host.encounters().filter(({ fight }) => fight && fight !== full?.fight)) {
    // The GM may have prepared it, and will want to begin it again.
    if (desk.wasFightUndone) {
      await host.setTurn(id, 0, null);
      await host.claimEncounter(id, '');
    } else await host.deleteEncounter(id);
  }
  if (!full) return;
  const uuidOf = (/** @type {{ character: string }} */ { character }) => table.get('character', character)?.vttId ?? '';
  const known = table.get('initiative')?.combatants ?? [];
  // Players can read the tracker, so it gets the order that they know, and hidden fighters go last.
  const order = [...known, ...full.combatants.filter(({ hidden }) => hidden)].map(uuidOf).filter(Boolean);
  const { fight, round } = full;
  let id = host.encounters().find((it) => it.fight === fight)?.id;
  if (!id) {
    id = prepared(order) ?? (known.some(uuidOf) ? await host.createEncounter() : '');
    if (!id) return;
    await host.claimEncounter(id, fight);
  }
  const read = () => host.encounters().find((it) => it.id === id);
  const entries = () => read()?.entries ?? [];

  const left = entries().filter((entry) => entry.fight === fight && !order.includes(entry.uuid));
  if (left.length > 0)
    await host.removeEntries(
      id,
      left.map((entry) => entry.id),
    );
  for (const uuid of known.map(uuidOf))
    if (uuid && !entries().some((entry) => entry.uuid === uuid)) await host.addEntry(id, uuid);

  // The tracker sorts highest first and breaks ties by id, so its number is the place counted from the end.
  const rank = (/** @type {string} */ uuid) => order.length - order.indexOf(uuid);
  const moved = entries()
    .filter(({ uuid }) => order.includes(uuid))
    .flatMap((entry) => {
      const { id = '', hidden = false } = desk.characterOf(entry.uuid) ?? {};
      const wanted = { ...entry, initiative: rank(entry.uuid), hidden, defeated: !hidden && desk.isDead(id), fight };
      return JSON.stringify(wanted) === JSON.stringify(entry) ? [] : [wanted];
    });
  if (moved.length > 0) await host.rankEntries(id, moved);

  const active = full.combatants
    .filter(({ active }) => active)
    .map(uuidOf)
    .find(Boolean);
  const index = entries().findIndex(({ uuid }) => uuid === active);
  const turn = index < 0 ? null : index;
  if (read()?.round !== round || read()?.turn !== turn) await host.setTurn(id, round, turn);
}
