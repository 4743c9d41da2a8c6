// Exposing characters to fire, cold and the like.

import { generatedControls, messageControl } from '../../forms/fields.js';
import { openForm } from '../../forms/form.js';
import { dialogButton, openDialog } from '../../lib/dialog.js';
import { button, h } from '../../lib/dom.js';
import { nameOf, t } from '../../lib/i18n.js';

/** @import { FormPlan } from '../../forms/form.js' */
/** @import { TableStore } from '../../lib/table-store.js' */

/** The fields of `combat.expose` that are hazards, each with the values that its form starts with. */
const HAZARDS = {
  fire: { intensity: 3 },
  explosion: { blastPower: 6, range: 'RANGE_SHORT' },
  fall: { metres: 4 },
  water: {},
  poison: { kind: 'POISON_KIND_LETHAL', toxicity: 6 },
  disease: { virulence: 6 },
  cold: { every: 'INTERVAL_SHIFT' },
  privation: { food: true, sleep: false },
};

/** @param {TableStore} store @param {string} hazard @param {object} values @returns {FormPlan} */
const hazardPlan = (store, hazard, values) => ({
  title: nameOf(hazard),
  submitLabel: t('year-zero-expose-them'),
  controls: (context) => {
    const message = hazard[0].toUpperCase() + hazard.slice(1);
    const { node, read } = messageControl(context, message, values);
    const isWho = (/** @type {string} */ name) => name === 'characters';
    const { selected } = store;
    const characters = selected && !store.isDead(selected.id) ? [selected.id] : undefined;
    const who = generatedControls(context, 'Expose', isWho, { characters });
    return { ...who, [hazard]: { node, read: () => read() ?? {} } };
  },
  omit: Object.keys(HAZARDS),
});

/** @param {TableStore} store */
function openHazards(store) {
  const buttons = Object.entries(HAZARDS).map(([hazard, values]) =>
    dialogButton(store, nameOf(hazard), () => openForm(store, 'combat.expose', hazardPlan(store, hazard, values))),
  );
  openDialog(store, nameOf('combat.expose'), () => h('div', { class: 'choices' }, buttons));
}

/** @param {TableStore} store */
export const hazardButton = (store) =>
  store.hasVerb('combat.expose') && button(nameOf('combat.expose'), () => openHazards(store), { 'data-key': 'hazard' });
