// The rites of the Pantheon, which earn and spend grace.

import { openForm } from '../../forms/form.js';
import { oneOf } from '../../forms/inputs.js';
import { keyedOptions, namedOptions } from '../../forms/options.js';
import { dialogButton, openDialog } from '../../lib/dialog.js';
import { button, h } from '../../lib/dom.js';
import { nameOf, t } from '../../lib/i18n.js';
import { cannotRoll } from '../../views/sheet-actions.js';

/** @import { Character } from '../../../client/api.js' */
/** @import { FormPlan } from '../../forms/form.js' */
/** @import { TableStore } from '../../lib/table-store.js' */

const CIRCUMSTANCES = ['ceremony', 'sacrifice', 'incense', 'sung'];
const FORM_FIELDS = ['trait', 'item', 'target', 'text', 'cost', 'participants'];

/** Each form of rite, with its description and the fields that it takes. @returns {Record<string, [string, string[]]>} */
const riteForms = () => ({
  'quick-prayer': [t('phase-six-rite-quick-prayer'), ['trait']],
  blessing: [t('phase-six-rite-blessing'), ['item', 'target']],
  'lesser-request': [t('phase-six-rite-lesser-request'), ['text', 'cost', 'participants']],
  invocation: [t('phase-six-rite-invocation'), ['text', 'cost', 'participants']],
  consecration: [t('phase-six-rite-consecration'), ['item']],
  'silent-devotion': [t('phase-six-rite-silent-devotion'), []],
  service: [t('phase-six-rite-service'), ['participants']],
});

/** @param {TableStore} store @param {Character} who @param {string} form @returns {FormPlan} */
function ritePlan(store, who, form) {
  const [description, fields] = riteForms()[form];
  const traits = Object.entries(store.table.get('sheet', who.id)?.traits ?? {});
  const raised = Object.fromEntries(traits.filter(([, { kind }]) => /ATTRIBUTE|SKILL/.test(kind)));
  const items = store.table.get('gear', who.id)?.items ?? [];
  return {
    fixed: { character: who.id, form },
    title: `${nameOf(form)}: ${who.name}`,
    introduction: h('p', { class: 'faint' }, description),
    controls: () => ({
      ...(fields.includes('trait') && { trait: oneOf(nameOf('trait'), keyedOptions(raised)) }),
      ...(form === 'consecration' && { item: oneOf(nameOf('item'), namedOptions(items)) }),
    }),
    primary: form === 'service' ? fields : [...fields.filter((name) => name !== 'participants'), ...CIRCUMSTANCES],
    omit: FORM_FIELDS.filter((name) => !fields.includes(name)),
  };
}

/** @param {TableStore} store @param {Character} who */
export const openRites = (store, who) =>
  openDialog(store, `${nameOf('magic.rite')}: ${who.name}`, () => [
    h('p', {}, `${nameOf('grace')}: ${store.table.get('faith', who.id)?.grace ?? 0}`),
    h(
      'div',
      { class: 'choices' },
      Object.entries(riteForms()).map(([form, [description]]) =>
        dialogButton(store, [h('strong', {}, nameOf(form)), ' ', h('small', {}, description)], () =>
          openForm(store, 'magic.rite', ritePlan(store, who, form)),
        ),
      ),
    ),
  ]);

/** @param {TableStore} store @param {Character} who */
export const riteButton = (store, who) =>
  store.hasVerb('magic.rite') &&
  button(nameOf('magic.rite'), () => openRites(store, who), {
    'data-key': 'rite',
    'data-dimmed': cannotRoll(store, who.id),
  });
