// What Phase Six adds to the page: careers, the shop, magic and rites.

import { oneOf } from '../../forms/inputs.js';
import { nameOf, t } from '../../lib/i18n.js';
import { blankValuesControl } from '../../views/values.js';
import { careerView, draftNotice, openBuilder } from './builder.js';
import { graceNotice, riteOfferPlan } from './rites.js';
import { modifyButton, shopButton } from './shop.js';
import { castOfferPlan, magicItemButtons, spellsView } from './spells.js';

/** @import { GameViews, Overrides, Slots } from '../../lib/game.js' */

/** A character is either built from templates, or typed in from a paper sheet. @type {Overrides['creationControls']} */
const creationControls = async (store) => () => {
  const methods = [
    { key: 'templates', label: t('phase-six-build-them-from-templates') },
    { key: 'paper', label: t('phase-six-enter-a-paper-sheet') },
  ];
  const method = oneOf(t('common-begin-with'), methods, 'templates');
  const isBuilt = () => method.read() === 'templates';

  const values = blankValuesControl(store);
  values.node.hidden = true;
  method.node.addEventListener('input', () => (values.node.hidden = isBuilt()));

  return {
    phaseSix: { ...method, read: () => (isBuilt() ? {} : undefined) },
    values: { ...values, read: () => (isBuilt() ? undefined : values.read()) },
  };
};

/** @type {Slots['counters']} */
function counters({ table }, who) {
  const grace = table.get('faith', who.id)?.grace;
  return grace === undefined ? [] : [{ label: nameOf('grace'), value: grace }];
}

/** @type {GameViews} */
export const phaseSix = {
  gauges: ['health', 'stress'],
  ratingHint: () => t('phase-six-rating-hint'),
  creationControls,
  async afterCreation(store, character) {
    if (store.table.get('career', character)?.draft) await openBuilder(store, character);
  },
  slots: {
    sheetNotice: draftNotice,
    groupNotice: graceNotice,
    offerPlan: (...offer) => castOfferPlan(...offer) ?? riteOfferPlan(...offer),
    counters,
    beforeGear: spellsView,
    afterGear: careerView,
    gearActions: shopButton,
    itemButtons: (store, character, item) => [
      magicItemButtons(store, character, item),
      modifyButton(store, character, item),
    ],
    unusedAwards: (store) => (store.hasVerb('magic.rite') ? [] : ['grace']),
  },
};
