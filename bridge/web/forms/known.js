// What a field can name at this table, judged by what it is called. Any other field takes free text.

import { t } from '../lib/words.js';

/** @import { Input, ListEntries, PackEntry } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */
/** @import { Context } from './fields.js' */

const CHARACTERS =
  /^(characters?|targets?|patient|helpers?|opponent|watched|engage|teacher|surprise|ambushed|prey|pursuers)$/;
const MAX_PAGES = 100;

/** The kinds of pack entry that `entry` means in each message. @type {Record<string, RegExp>} */
const ENTRIES = {
  AddFoes: /FOE/,
  AddVehicle: /VEHICLE/,
  Horror: /FOE/,
  Item: /WEAPON|ARMOUR|ITEM/,
  LearnSpell: /SPELL$/,
  Modification: /MODIFICATION/,
  Quirk: /QUIRK/,
};

/** @type {WeakMap<Desk, { stamp: string, kinds: Map<string | undefined, PackEntry[]> }>} */
const shelves = new WeakMap();

/** The entries of one kind, whole, or else the names of all. @param {Desk} desk @param {Input<ListEntries>['kind']} [kind] */
export async function loadEntries(desk, kind) {
  const [stamp, kept] = [desk.shelfStamp, shelves.get(desk)];
  const shelf = kept?.stamp === stamp ? kept : { stamp, kinds: new Map() };
  shelves.set(desk, shelf);
  /** @type {PackEntry[]} */
  const entries = shelf.kinds.get(kind) ?? [];
  if (shelf.kinds.has(kind)) return entries;
  for (let pageToken = '', pages = 0; pages === 0 || (pageToken && pages < MAX_PAGES); pages++) {
    const page = await desk.table.call('pack.list', { kind, brief: !kind, pageToken });
    entries.push(...page.entries);
    pageToken = page.nextPageToken;
  }
  shelf.kinds.set(kind, entries);
  return entries;
}

/** @param {PackEntry} entry */
export const entryKey = ({ pack, id }) => `${pack}:${id}`;

/** @param {PackEntry} entry @returns {(thing: { entry: string }) => boolean} */
export const copyOf = (entry) => (thing) => [entry.id, entryKey(entry)].includes(thing.entry);

/** @param {PackEntry[]} entries @param {RegExp} kinds */
export const entryOptions = (entries, kinds) =>
  entries.filter(({ kind }) => kinds.test(kind)).map((entry) => ({ key: entryKey(entry), label: entry.name }));

/** @param {{ id: string, name: string }[]} things */
export const named = (things) => things.map(({ id, name }) => ({ key: id, label: name }));

/** @param {Record<string, { label: string }>} things */
export const keyed = (things) => sorted(Object.entries(things).map(([key, { label }]) => ({ key, label })));

/** @template {{ label: string }} T @param {T[]} options */
export const sorted = (options) => options.toSorted((a, b) => a.label.localeCompare(b.label));

/** The spells that a character keeps up, with the secret ones that this seat may see. @param {Desk} desk @param {string} id */
export function keptUp({ table }, id) {
  const secret = table.all('secret-spell').filter(({ character }) => character === id);
  return [...(table.get('spells', id)?.active ?? []), ...secret.flatMap(({ active }) => active ?? [])];
}

/** @param {Desk} desk @param {PackEntry[]} entries @param {string} actor A character's id. @returns {Context['known']} */
export function knownAt(desk, entries, actor) {
  const { table, guide } = desk;
  const traits = (table.get('sheet', actor) ?? guide?.sheet)?.traits ?? {};
  const rolled = Object.fromEntries(Object.entries(traits).filter(([, { kind }]) => kind !== 'TRAIT_KIND_FIGURE'));
  const items = table.get('gear', actor)?.items ?? [];
  const spells = table.get('spells', actor);
  const zones = table.get('map')?.zones.map(({ name }) => ({ key: name, label: name })) ?? [];
  return (message, field) => {
    const open = (/** @type {{ key: string, label: string }[]} */ options) => ({ options, isOpen: true });
    if (field === 'character' && !desk.isGm) return { options: named(desk.cast.filter(({ id }) => desk.controls(id))) };
    if (CHARACTERS.test(field)) {
      return { options: named(message === 'JourneySetup' ? desk.cast : desk.castAndConveyances) };
    }
    if (field === 'entry' && ENTRIES[message]) return open(entryOptions(entries, ENTRIES[message]));
    switch (field) {
      case 'owner':
        return {
          options: [
            { key: '', label: t('The GM') },
            ...named(table.all('seat').filter(({ role }) => role === 'ROLE_PLAYER')),
          ],
        };
      case 'vehicle':
        return { options: named(desk.conveyances) };
      case 'condition':
        return { options: sorted(guide?.conditions ?? []) };
      case 'zone':
        return { options: zones };
      case 'from':
      case 'to':
        return open(zones);
      case 'pack':
        return { options: named(table.all('pack')) };
      case 'turn':
        return { options: [{ key: desk.fight?.turn ?? '', label: t('This turn') }] };
      case 'prompt':
        return { options: table.all('prompt').map(({ id, text }) => ({ key: id, label: text })) };
      case 'roll':
        return { options: table.all('roll').map(({ roll }) => ({ key: roll?.id ?? '', label: roll?.label ?? '' })) };
      case 'table':
        return open(entryOptions(entries, /TABLE/));
      case 'trait':
      case 'skill':
      case 'opponentTrait':
        return open(keyed(rolled));
      case 'values':
      case 'modifiers':
        return open(keyed({ ...traits, ...guide?.tracks?.tracks }));
      case 'conditions':
      case 'cures':
        return open(guide?.conditions ?? []);
      case 'specialty':
      case 'specialties':
        return open(sorted(guide?.specialties ?? []));
      case 'item':
      case 'gear':
      case 'weapon':
        return open(named(items));
      case 'spell':
        return open(named(spells?.spells ?? []));
      case 'activeSpell': {
        const holders = message === 'TakeOverSpell' ? table.all('character').map(({ id }) => id) : [actor];
        return open(named(holders.flatMap((id) => keptUp(desk, id)).flatMap(({ spell }) => spell ?? [])));
      }
      case 'lineage':
      case 'template':
      case 'templates':
        return open(entryOptions(entries, /Spell/.test(message) ? /SPELL_TEMPLATE/ : /KIND_TEMPLATE/));
      default:
        return undefined;
    }
  };
}
