// Rolling a formula, and how this seat rolls.

import { onSubmit } from '../lib/attempt.js';
import { h } from '../lib/dom.js';
import { fillSlot } from '../lib/game.js';
import { define } from '../lib/view.js';
import { t } from '../lib/i18n.js';

/** @import { TableStore } from '../lib/table-store.js' */

define('dt-roller', (store) => {
  const roll = (/** @type {HTMLFormElement} */ form) => {
    const formula = String(new FormData(form).get('formula'));
    const who = store.selected;
    const rollsForCharacter = who && store.mayControl(who.id) && (!store.isGm || formula.includes('@'));
    return store.send('roll.formula', { formula, character: rollsForCharacter ? who.id : undefined });
  };
  const input = h('input', {
    name: 'formula',
    'aria-label': t('dice-formula'),
    placeholder: t('dice-formula-example'),
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
  });
  return (
    store.hasVerb('roll.formula') &&
    h('form', { class: 'row', onsubmit: onSubmit(roll, store) }, input, h('button', {}, t('common-roll')))
  );
});

define('dt-dice-settings', (store) => {
  const visibilities = {
    public: t('dice-visibility-public'),
    gm: t('dice-visibility-gm'),
    blind: t('dice-visibility-blind'),
    self: t('dice-visibility-self'),
  };
  /** @param {(input: HTMLInputElement) => void} set */
  const change = (set) => (/** @type {Event} */ event) => {
    set(/** @type {HTMLInputElement} */ (event.currentTarget));
    store.redraw();
  };
  const onchange = change(({ value }) => (store.visibility = /** @type {TableStore['visibility']} */ (value)));
  return (
    store.hasVerb('roll.formula') &&
    h(
      'div',
      { class: 'row' },
      h(
        'select',
        { 'aria-label': t('dice-who-sees-my-dice'), 'data-secret': store.visibility !== 'public', onchange },
        Object.entries(visibilities).map(([value, label]) =>
          h('option', { value, selected: value === store.visibility }, label),
        ),
      ),
      fillSlot('diceTools', store),
      store.table.get('settings')?.physicalDice &&
        h(
          'label',
          { class: 'check' },
          h('input', {
            type: 'checkbox',
            checked: store.usesOwnDice,
            onchange: change(({ checked }) => (store.usesOwnDice = checked)),
          }),
          t('dice-my-own-dice'),
        ),
    )
  );
});
