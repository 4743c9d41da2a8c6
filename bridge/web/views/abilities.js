// A foe's own rules, and the abilities that a character can use.

import { Refusal } from '../../client/dreadtable.js';
import { formButton } from '../forms/form.js';
import { oneOf, required, someOf } from '../forms/inputs.js';
import { namedOptions } from '../forms/options.js';
import { h, section, smallFor } from '../lib/dom.js';
import { nameOf, t } from '../lib/i18n.js';
import { listedOfferButton } from './offers.js';
import { listEntry } from './pack-browser.js';

/** @import { Character, Choice } from '../../client/api.js' */
/** @import { FormPlan } from '../forms/form.js' */
/** @import { Control } from '../forms/inputs.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** Nobody is ticked at first, since with no target the API turns an ability on its user. @param {TableStore} store @returns {Control} */
function targetsControl(store) {
  const options = namedOptions(store.characters.filter(({ id }) => !store.isDead(id)));
  if (store.isGm) return required(someOf(nameOf('targets'), options), t('common-choose-someone'));

  const { node, read } = required(oneOf(nameOf('target'), options), t('common-choose-someone'));
  return { node, read: () => read() && [read()] };
}

/** @param {TableStore} store @param {Character} who @param {Choice} ability */
function abilityView(store, who, { key, label, about }) {
  /** @type {FormPlan} */
  const plan = {
    fixed: { character: who.id, ability: key },
    title: `${who.name}: ${label}`,
    submitLabel: t('sheet-use'),
    introduction: [h('p', {}, about), h('p', { class: 'faint' }, t('sheet-ability-target-hint', { name: who.name }))],
    controls: () => ({ targets: targetsControl(store) }),
  };
  return h(
    'li',
    { class: 'row', 'data-key': key },
    listEntry(h('strong', {}, label), about),
    listedOfferButton(store, who.id, `ability/${key}`, { label: t('sheet-use'), thing: label, plan }) ??
      formButton(store, 'combat.use-ability', plan, t('sheet-use'), smallFor(t('sheet-use'), label)),
  );
}

/** @param {TableStore} store @param {Character} who */
export function abilitiesView(store, who) {
  const list = store.mayControl(who.id) ? store.query('ability.list', { character: who.id }) : undefined;
  if (!list || list instanceof Refusal || list.abilities.length === 0) return undefined;

  const lines = list.abilities.map((ability) => abilityView(store, who, ability));
  return section(nameOf('abilities'), h('ul', { class: 'gear' }, lines));
}

/** Only the GM is sent this record. @param {TableStore} store @param {Character} who */
export function foeRulesView({ table }, who) {
  const about = table.get('rules', who.id)?.about;
  return about && section([nameOf('rules'), ' ', h('span', { class: 'tag' }, t('common-secret'))], h('p', {}, about));
}
