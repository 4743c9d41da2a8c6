// Buying gear, and modifications for a weapon.

import { copyOf, entryKey, loadEntries } from '../forms/known.js';
import { command } from '../lib/attempt.js';
import { openDialog } from '../lib/dialog.js';
import { h, smallFor } from '../lib/dom.js';
import { decimal, nameOf, t } from '../lib/words.js';
import { purse, shelf } from './shelf.js';

/** @import { Item, PackEntry } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */
/** @import { Content } from '../lib/dom.js' */
/** @import { Offer } from './shelf.js' */

/** @param {Desk} desk @param {number} amount */
export const money = (desk, amount) => `${decimal(amount)} ${desk.table.get('settings')?.currency ?? ''}`.trim();

/** @param {Desk} desk @param {string} character @param {string} title @param {PackEntry[]} entries @param {(entry: PackEntry) => Content} take @param {(entry: PackEntry) => Content} [had] */
function openCounter(desk, character, title, entries, take, had) {
  const funds = () => desk.table.get('gear', character)?.money ?? 0;
  /** @param {PackEntry} entry @returns {Offer} */
  const offer = (entry) => {
    const { price = 0, text } = entry.item ?? entry.modification ?? {};
    return {
      entry,
      text,
      headings: [
        nameOf(entry.item?.weapon ? 'weapon' : entry.item?.armour ? 'armour' : entry.item ? 'item' : 'modification'),
        entry.listing?.group,
      ],
      price: decimal(price),
      isAffordable: () => price <= funds(),
      take: () => take(entry),
      had: () => had?.(entry),
    };
  };
  openDialog(desk, title, () => [
    purse(() => h('strong', { role: 'status' }, `${nameOf('money')}: ${money(desk, funds())}`)),
    shelf(desk, entries.map(offer)),
  ]).classList.add('tall');
}

/** @param {Desk} desk @param {string} character */
export async function openShop(desk, character) {
  const kinds = /** @type {const} */ (['weapon', 'armour', 'item']);
  const entries = (await Promise.all(kinds.map((kind) => loadEntries(desk, kind)))).flat();
  const buy = (/** @type {PackEntry} */ entry) =>
    command(
      desk,
      t('Buy'),
      'character.add-item',
      { character, item: { entry: entryKey(entry) }, buy: true },
      smallFor(t('Buy'), entry.name),
    );
  openCounter(desk, character, `${t('Shop')}: ${desk.nameOf(character)}`, entries, buy, (entry) => {
    const owned = desk.table.get('gear', character)?.items.filter(copyOf(entry)) ?? [];
    const mayReturn = desk.isGm || desk.table.get('career', character)?.draft;
    const refund = { character, item: owned.at(-1)?.id, refund: true };
    return [
      owned.length > 0 && h('span', { class: 'tag turn' }, t('{count} owned', { count: owned.length })),
      owned.length > 0 &&
        mayReturn &&
        command(desk, t('Give back'), 'character.remove-item', refund, smallFor(t('Give back'), entry.name)),
    ];
  });
}

/** @param {Desk} desk @param {string} character @param {Item} item */
export async function openWorkshop(desk, character, { id: weapon, name }) {
  const entries = await loadEntries(desk, 'modification');
  openCounter(desk, character, `${nameOf('character.modify-weapon')}: ${name}`, entries, (entry) => {
    const fitted = desk.table
      .get('gear', character)
      ?.items.find(({ id }) => id === weapon)
      ?.weapon?.modifications.find(copyOf(entry));
    const [label, change] = fitted
      ? [t('Take off'), { remove: fitted.name }]
      : [t('Buy'), { modification: { entry: entryKey(entry) }, buy: true }];
    return command(
      desk,
      label,
      'character.modify-weapon',
      { character, weapon, ...change },
      smallFor(label, entry.name),
    );
  });
}
