// The options that a text field offers at this table, chosen by the field's name, and the packs' entries behind them.

import { Refusal } from '../../client/dreadtable.js';
import { t } from '../lib/i18n.js';

/** @import { Input, ListEntries, PackEntry } from '../../client/api.js' */
/** @import { TableStore } from '../lib/table-store.js' */
/** @import { Context } from './fields.js' */
/** @import { Option } from './inputs.js' */

const CHARACTER_FIELDS = /^(characters?|targets?|watched|engage|surprise|ambushed|prey|pursuers)$/;
/** The fields that take neither the dead, nor vehicles, nor the character who acts. */
const COMPANION_FIELDS = /^(helpers?|opponent|teacher)$/;
const MAX_PAGES = 100;

/** The kinds of pack entry that `entry` means in each message. @type {Record<string, RegExp>} */
const ENTRY_KINDS = {
  AddFoes: /FOE/,
  AddVehicle: /VEHICLE/,
  BringFoes: /FOE/,
  Horror: /FOE/,
  Item: /WEAPON|ARMOUR|ITEM/,
  LearnSpell: /SPELL$/,
  Modification: /MODIFICATION/,
  Quirk: /QUIRK/,
  RemoveEntry: /FOE|WEAPON|ARMOUR|ITEM|CONDITION|TABLE|SCENE/,
};

/** @type {WeakMap<TableStore, { cacheKey: string, kinds: Map<string | undefined, PackEntry[]> }>} */
const entryCaches = new WeakMap();

/** The packs' entries of one kind in full, or with no kind a brief listing of all. @param {TableStore} store @param {Input<ListEntries>['kind']} [kind] */
export async function loadEntries(store, kind) {
  const cacheKey = store.contentKey;
  const cached = entryCaches.get(store);
  const cache = cached?.cacheKey === cacheKey ? cached : { cacheKey, kinds: new Map() };
  entryCaches.set(store, cache);

  /** @type {PackEntry[]} */
  const entries = cache.kinds.get(kind) ?? [];
  if (cache.kinds.has(kind)) return entries;

  for (let pageToken = '', pages = 0; pages === 0 || (pageToken && pages < MAX_PAGES); pages++) {
    const page = await store.table.call('pack.list', { kind, brief: !kind, pageToken });
    entries.push(...page.entries);
    pageToken = page.nextPageToken;
  }
  cache.kinds.set(kind, entries);
  return entries;
}

/** @param {PackEntry} entry */
export const entryKey = ({ pack, id }) => `${pack}:${id}`;

/** @param {PackEntry} entry @returns {(thing: { entry: string }) => boolean} */
export const isCopyOf = (entry) => (thing) => [entry.id, entryKey(entry)].includes(thing.entry);

/** The given texts, each on a line of its own. @param {(string | undefined | false)[]} texts */
export const paragraphs = (...texts) => texts.filter(Boolean).join('\n');

/** A brief listing does not say what an entry does, so that is asked for once it is chosen. @param {PackEntry} entry @returns {Option} */
function entryOption(entry) {
  const about = (/** @type {TableStore} */ store) => {
    const found = store.query('pack.list', { kind: entry.kind, search: entry.name }, store.contentKey);
    const whole = found instanceof Refusal ? undefined : found?.entries.find((it) => entryKey(it) === entryKey(entry));
    return paragraphs(whole?.summary, whole?.about);
  };
  return { key: entryKey(entry), label: entry.name, about };
}

/** @param {PackEntry[]} entries @param {RegExp} kinds */
export const entryOptions = (entries, kinds) => entries.filter(({ kind }) => kinds.test(kind)).map(entryOption);

/** @param {{ id: string, name: string, about?: string }[]} things */
export const namedOptions = (things) => things.map(({ id, name, about }) => ({ key: id, label: name, about }));

/** @param {Record<string, { label: string }>} things */
export const keyedOptions = (things) =>
  sortedByLabel(Object.entries(things).map(([key, { label }]) => ({ key, label })));

/** @template {{ label: string }} T @param {T[]} options */
export const sortedByLabel = (options) => options.toSorted((a, b) => a.label.localeCompare(b.label));

/** The other seats, each with the characters that it plays. @param {TableStore} store @returns {Option[]} */
export function recipientOptions({ table, characters, isGm }) {
  const others = table.all('seat').filter(({ id, role }) => id !== table.seat.id && !(isGm && role === 'ROLE_GM'));
  return sortedByLabel(
    others.map(({ id, name }) => {
      const played = characters.filter((who) => who.owner === id && who.name !== name).map((who) => who.name);
      return { key: id, label: played.length > 0 ? `${name} (${played.join(', ')})` : name };
    }),
  );
}

/** The spells that a character keeps up, with the secret ones that this seat may see. @param {TableStore} store @param {string} id */
export function activeSpells({ table }, id) {
  const secret = table.all('secret-spell').filter(({ character }) => character === id);
  return [...(table.get('spells', id)?.active ?? []), ...secret.flatMap(({ active }) => active ?? [])];
}

/** @param {TableStore} store @param {PackEntry[]} entries @param {string} actor A character's id. @returns {Context['optionsFor']} */
export function fieldOptions(store, entries, actor) {
  const { table, guide } = store;
  const traits = (table.get('sheet', actor) ?? guide?.sheet)?.traits ?? {};
  const rolled = Object.fromEntries(Object.entries(traits).filter(([, { kind }]) => kind !== 'TRAIT_KIND_FIGURE'));
  const items = table.get('gear', actor)?.items ?? [];
  const spells = table.get('spells', actor);
  const living = store.charactersAndVehicles.filter(
    ({ id, conveyance }) => !store.isDead(id) && conveyance !== 'CONVEYANCE_VEHICLE',
  );
  const zones = store.map?.zones.map(({ name }) => ({ key: name, label: name })) ?? [];

  return (message, field) => {
    const suggest = (/** @type {Option[]} */ options) => ({ options, allowsOtherText: true });
    if (field === 'character' && !store.isGm)
      return { options: namedOptions(store.characters.filter(({ id }) => store.mayControl(id))) };
    if (COMPANION_FIELDS.test(field)) return { options: namedOptions(living.filter(({ id }) => id !== actor)) };
    if (field === 'patient') return { options: namedOptions(living) };
    if (CHARACTER_FIELDS.test(field)) {
      return { options: namedOptions(message === 'JourneySetup' ? store.characters : store.charactersAndVehicles) };
    }
    if (field === 'entry' && ENTRY_KINDS[message]) return suggest(entryOptions(entries, ENTRY_KINDS[message]));

    if (message === 'BringFoes' && field === 'zone') return suggest(zones);
    if (message === 'FirstAid' && field === 'item') return { options: namedOptions(items.filter((it) => it.firstAid)) };
    if (message === 'Gift' && field === 'item') return suggest(entryOptions(entries, ENTRY_KINDS.Item));
    if (message === 'Rule' && field === 'attribute') return suggest(keyedOptions(rolled));

    switch (field) {
      case 'owner':
        return {
          options: [
            { key: '', label: t('common-the-gm') },
            ...namedOptions(table.all('seat').filter(({ role }) => role === 'ROLE_PLAYER')),
          ],
        };
      case 'vehicle':
        return { options: namedOptions(store.vehiclesAndMounts) };
      case 'condition':
        return { options: sortedByLabel(guide?.conditions ?? []) };
      case 'zone':
        return { options: zones };
      case 'partyZone':
      case 'from':
      case 'to':
        return suggest(zones);
      case 'note':
        return { options: namedOptions(table.all('note')) };
      case 'handouts':
        return { options: namedOptions(table.all('note').filter(({ author }) => !author)) };
      case 'clock':
      case 'clocks':
        return { options: namedOptions(table.all('countdown')) };
      case 'scene':
        return { options: entryOptions(entries, /SCENE/) };
      case 'pack':
        return { options: namedOptions(table.all('pack')) };
      case 'turn':
        return { options: [{ key: store.fight?.turn ?? '', label: t('common-this-turn') }] };
      case 'prompt':
        return { options: table.all('prompt').map(({ id, text }) => ({ key: id, label: text })) };
      case 'roll':
        return { options: table.all('roll').map(({ roll }) => ({ key: roll?.id ?? '', label: roll?.label ?? '' })) };
      case 'foe':
        return suggest(entryOptions(entries, /FOE/));
      case 'archetypeEntry':
        return suggest(entryOptions(entries, /ARCHETYPE/));
      case 'adjust':
        return suggest(keyedOptions(guide?.tracks?.tracks ?? {}));
      case 'attackTable':
      case 'injuryTable':
      case 'table':
        return suggest(entryOptions(entries, /TABLE/));
      case 'trait':
      case 'skill':
      case 'opponentTrait':
        return suggest(keyedOptions(rolled));
      case 'values':
      case 'modifiers':
        return suggest(keyedOptions({ ...traits, ...guide?.tracks?.tracks }));
      case 'conditionFormulas':
      case 'conditions':
      case 'cures':
        return suggest(guide?.conditions ?? []);
      case 'specialty':
      case 'specialties':
        return suggest(sortedByLabel(guide?.specialties ?? []));
      case 'item':
      case 'gear':
        return suggest(namedOptions(items));
      case 'weapon':
        return suggest(namedOptions(items.filter(({ weapon }) => weapon)));
      case 'spell':
        return suggest(namedOptions(spells?.spells ?? []));
      case 'activeSpell': {
        const holders = message === 'TakeOverSpell' ? table.all('character').map(({ id }) => id) : [actor];
        return suggest(
          namedOptions(holders.flatMap((id) => activeSpells(store, id)).flatMap(({ spell }) => spell ?? [])),
        );
      }
      case 'lineage':
      case 'template':
      case 'templates':
        return suggest(entryOptions(entries, /Spell/.test(message) ? /SPELL_TEMPLATE/ : /KIND_TEMPLATE/));
      default:
        return undefined;
    }
  };
}
