// The rites of the Pantheon, which earn and spend grace.

import { oneOf } from '../../forms/inputs.js';
import { keyedOptions, namedOptions } from '../../forms/options.js';
import { h } from '../../lib/dom.js';
import { nameOf } from '../../lib/i18n.js';
import { openOfferGroup } from '../../views/offers.js';

/** @import { Character } from '../../../client/api.js' */
/** @import { Slots } from '../../lib/game.js' */
/** @import { TableStore } from '../../lib/table-store.js' */

const GROUP = 'rite';
/** The fields that only some forms of rite take. An offer names those of its own. */
const FORM_FIELDS = ['trait', 'item', 'target', 'text', 'cost', 'participants'];

/** @type {Slots['offerPlan']} */
export function riteOfferPlan(store, character, { group, openFields }) {
  if (group !== GROUP) return undefined;
  const traits = Object.entries(store.table.get('sheet', character)?.traits ?? {});
  const rolled = Object.fromEntries(traits.filter(([, { kind }]) => /ATTRIBUTE|SKILL/.test(kind)));
  const items = store.table.get('gear', character)?.items ?? [];
  const needsItem = openFields.includes('item') && !openFields.includes('target');

  return {
    values: {},
    controls: () => ({
      ...(openFields.includes('trait') && { trait: oneOf(nameOf('trait'), keyedOptions(rolled)) }),
      ...(needsItem && { item: oneOf(nameOf('item'), namedOptions(items)) }),
    }),
    omit: FORM_FIELDS.filter((name) => !openFields.includes(name)),
  };
}

/** @type {Slots['groupNotice']} */
export const graceNotice = (store, character, group) =>
  group === GROUP && h('p', {}, `${nameOf('grace')}: ${store.table.get('faith', character)?.grace ?? 0}`);

/** @param {TableStore} store @param {Character} who */
export const openRites = (store, who) => openOfferGroup(store, who.id, GROUP, nameOf('magic.rite'));
