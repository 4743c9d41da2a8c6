// The forms of Year Zero's checks: what helps or hinders a skill, and a pool for no character.

import { formButton } from '../../forms/form.js';
import { changingSelect, someOf } from '../../forms/inputs.js';
import { h } from '../../lib/dom.js';
import { signed, t } from '../../lib/i18n.js';
import { pickTrait } from '../../views/sheet-actions.js';

/** @import { ControlMaker } from '../../forms/table-controls.js' */
/** @import { Overrides, Slots } from '../../lib/game.js' */

/** @type {ControlMaker} */
const tickBoxes = ({ label, options, value }) => someOf(label, options, value);

/** The rules refuse these fields with any other skill, so they are then neither shown nor sent. @param {string} skill @param {ControlMaker} make @returns {ControlMaker} */
const onlyFor = (skill, make) => (field) => {
  const { node, read } = make(field);
  field.follow('trait', (trait) => (node.hidden = trait?.toLowerCase() !== skill));
  return { node, read: () => (node.hidden ? undefined : read()) };
};

/** Offers the conditions of whoever is treated. @type {ControlMaker} */
function injury({ store, label, follow }) {
  const { node, read, offer } = changingSelect(label);
  follow('patient', (patient = store.selected?.id) => {
    const conditions = store.table.get('conditions', patient)?.conditions ?? [];
    offer([...new Map(conditions.map(({ key, label }) => [key, { key, label }])).values()]);
  });
  return { node, read };
}

/** @type {Overrides['fieldControls']} */
export const checkControls = {
  'FirstAid.injury': injury,
  'Sneak.stealth': tickBoxes,
  'YearZeroCheck.stealth': onlyFor('stealth', tickBoxes),
  'YearZeroCheck.negotiation': onlyFor('persuasion', tickBoxes),
  'YearZeroCheck.interrogation': onlyFor('persuasion', ({ generate }) => generate()),
};

/** @type {Overrides['difficultyText']} */
export const difficultyText = (difficulty) =>
  t('dice-count', { count: signed(-difficulty), size: Math.abs(difficulty) });

/** @type {Overrides['checkPlan']} */
export const checkPlan = (store, who) => ({
  fixed: { character: who.id },
  controls: pickTrait(store, who.id),
  primary: [
    'dice',
    'difficulty',
    'yearZero.opponent',
    'yearZero.stealth',
    'yearZero.negotiation',
    'yearZero.interrogation',
  ],
  omit: ['group', 'yearZero.stress'],
});

/** @type {Slots['diceTools']} */
export function poolButton(store) {
  const plan = {
    title: t('year-zero-pool'),
    submitLabel: t('common-roll'),
    introduction: h('p', { class: 'faint' }, t('year-zero-pool-hint')),
    only: ['dice', 'yearZero.stress'],
  };
  return store.gameKey === 'year-zero' && formButton(store, 'roll.check', plan, t('year-zero-pool'));
}
