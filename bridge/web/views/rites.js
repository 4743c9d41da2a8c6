// Grace, and the ways to turn to a god.

import { openForm } from '../forms/form.js';
import { oneOf } from '../forms/inputs.js';
import { keyed, named } from '../forms/known.js';
import { choice, openDialog } from '../lib/dialog.js';
import { button, h } from '../lib/dom.js';
import { nameOf, t } from '../lib/words.js';

/** @import { Character } from '../../client/api.js' */
/** @import { Plan } from '../forms/form.js' */
/** @import { Desk } from '../lib/desk.js' */

const CIRCUMSTANCES = ['ceremony', 'sacrifice', 'incense', 'sung'];
const PARTICULARS = ['trait', 'item', 'target', 'text', 'cost', 'participants'];

/** What each form is for, and the fields that it takes. @returns {Record<string, [string, string[]]>} */
const forms = () => ({
  'quick-prayer': [t('Raises an attribute or a skill for some minutes. 2 grace.'), ['trait']],
  blessing: [t('Blesses an item, or breaks a curse. 5 grace.'), ['item', 'target']],
  'lesser-request': [t('Asks for a lesser work. The GM names the grace.'), ['text', 'cost', 'participants']],
  invocation: [t('Asks for a higher work. The GM names the grace.'), ['text', 'cost', 'participants']],
  consecration: [t('Hands an item over to the god. 7 grace.'), ['item']],
  'silent-devotion': [t('Earns grace, once a day.'), []],
  service: [t('Earns grace for each who takes part.'), ['participants']],
});

/** @param {Desk} desk @param {Character} who @param {string} form @returns {Plan} */
function ritePlan(desk, who, form) {
  const [about, all] = forms()[form];
  const fields = all.filter((name) => name !== 'cost' || desk.isGm);
  const traits = Object.entries(desk.table.get('sheet', who.id)?.traits ?? {});
  const raised = Object.fromEntries(traits.filter(([, { kind }]) => /ATTRIBUTE|SKILL/.test(kind)));
  const items = desk.table.get('gear', who.id)?.items ?? [];
  return {
    fixed: { character: who.id, form },
    title: `${nameOf(form)}: ${who.name}`,
    about: h('p', { class: 'faint' }, about),
    controls: () => ({
      ...(fields.includes('trait') && { trait: oneOf(nameOf('trait'), keyed(raised)) }),
      ...(form === 'consecration' && { item: oneOf(nameOf('item'), named(items)) }),
    }),
    lead: form === 'service' ? fields : [...fields.filter((name) => name !== 'participants'), ...CIRCUMSTANCES],
    without: PARTICULARS.filter((name) => !fields.includes(name)),
  };
}

/** @param {Desk} desk @param {Character} who */
export const openRites = (desk, who) =>
  openDialog(desk, `${nameOf('magic.rite')}: ${who.name}`, () => [
    h('p', {}, `${nameOf('grace')}: ${desk.table.get('faith', who.id)?.grace ?? 0}`),
    h(
      'div',
      { class: 'choices' },
      Object.entries(forms()).map(([form, [about]]) =>
        choice(desk, [h('strong', {}, nameOf(form)), ' ', h('small', {}, about)], () =>
          openForm(desk, 'magic.rite', ritePlan(desk, who, form)),
        ),
      ),
    ),
  ]);

/** @param {Desk} desk @param {Character} who */
export const riteButton = (desk, who) =>
  desk.offers('magic.rite') && button(nameOf('magic.rite'), () => openRites(desk, who), { 'data-key': 'rite' });
