// Buying gear, and modifications for a weapon.

import { isCopyOf, entryKey, loadEntries } from '../../forms/options.js';
import { actionButton, commandButton } from '../../lib/attempt.js';
import { openDialog } from '../../lib/dialog.js';
import { h, smallFor } from '../../lib/dom.js';
import { decimal, nameOf, t } from '../../lib/i18n.js';
import { money } from '../../views/gear.js';
import { balance, packBrowser } from '../../views/pack-browser.js';

/** @import { Character, Item, PackEntry } from '../../../client/api.js' */
/** @import { TableStore } from '../../lib/table-store.js' */
/** @import { Content } from '../../lib/dom.js' */
/** @import { BrowserRow } from '../../views/pack-browser.js' */

/** @param {TableStore} store @param {string} character @param {string} title @param {PackEntry[]} entries @param {(entry: PackEntry) => Content} take @param {(entry: PackEntry) => Content} [owned] */
function openPriceList(store, character, title, entries, take, owned) {
  const funds = () => store.table.get('gear', character)?.money ?? 0;
  /** @param {PackEntry} entry @returns {BrowserRow} */
  const row = (entry) => {
    const { price = 0, text } = entry.item ?? entry.modification ?? {};
    return {
      entry,
      text,
      headings: [
        nameOf(entry.item?.weapon ? 'weapon' : entry.item?.armour ? 'armour' : entry.item ? 'item' : 'modification'),
        entry.listing?.group,
      ],
      price: decimal(price),
      take: () => take(entry),
      owned,
    };
  };

  openDialog(store, title, () => [
    balance(() => h('strong', { role: 'status' }, `${nameOf('money')}: ${money(store, funds())}`)),
    packBrowser(store, character, entries.map(row)),
  ]).classList.add('tall');
}

/** @param {TableStore} store @param {string} character */
export async function openShop(store, character) {
  const kinds = /** @type {const} */ (['weapon', 'armour', 'item']);
  const entries = (await Promise.all(kinds.map((kind) => loadEntries(store, kind)))).flat();
  const buy = (/** @type {PackEntry} */ entry) =>
    commandButton(
      store,
      t('phase-six-buy'),
      'character.add-item',
      { character, item: { entry: entryKey(entry) }, buy: true },
      smallFor(t('phase-six-buy'), entry.name),
    );

  openPriceList(
    store,
    character,
    `${t('phase-six-shop')}: ${store.characterName(character)}`,
    entries,
    buy,
    (entry) => {
      const owned = store.table.get('gear', character)?.items.filter(isCopyOf(entry)) ?? [];
      const refund = { character, item: entry.refundableItem, refund: true };
      return [
        owned.length > 0 && h('span', { class: 'tag turn' }, t('phase-six-owned-count', { count: owned.length })),
        entry.refundableItem &&
          commandButton(
            store,
            t('phase-six-give-back'),
            'character.remove-item',
            refund,
            smallFor(t('phase-six-give-back'), entry.name),
          ),
      ];
    },
  );
}

/** @param {TableStore} store @param {string} character @param {Item} item */
async function openModifications(store, character, { id: weapon, name }) {
  const entries = await loadEntries(store, 'modification');
  openPriceList(store, character, `${nameOf('character.modify-weapon')}: ${name}`, entries, (entry) => {
    const fitted = store.table
      .get('gear', character)
      ?.items.find(({ id }) => id === weapon)
      ?.weapon?.modifications.find(isCopyOf(entry));
    const [label, change] = fitted
      ? [t('phase-six-take-off'), { remove: fitted.name }]
      : [t('phase-six-buy'), { modification: { entry: entryKey(entry) }, buy: true }];
    return commandButton(
      store,
      label,
      'character.modify-weapon',
      { character, weapon, ...change },
      smallFor(label, entry.name),
    );
  });
}

/** The shop belongs to the tables that have weapon modifications. @param {TableStore} store @param {Character} who */
export const shopButton = (store, who) =>
  store.hasVerb('character.modify-weapon') && actionButton(t('phase-six-shop'), () => openShop(store, who.id));

/** @param {TableStore} store @param {string} character @param {Item} item */
export function modifyButton(store, character, item) {
  const isModifiable = item.weapon && !item.weapon.natural && store.hasVerb('character.modify-weapon');
  if (!isModifiable || store.isFighting(character)) return undefined;
  return actionButton(
    t('phase-six-modify'),
    () => openModifications(store, character, item),
    smallFor(t('phase-six-modify'), item.name),
  );
}
