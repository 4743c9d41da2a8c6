// Rolling a formula, and how this seat rolls.

import { onSubmit } from '../lib/attempt.js';
import { h } from '../lib/dom.js';
import { define } from '../lib/view.js';
import { t } from '../lib/words.js';

/** @import { Desk } from '../lib/desk.js' */

define('dt-roller', (desk) => {
  const roll = (/** @type {HTMLFormElement} */ form) => {
    const formula = String(new FormData(form).get('formula'));
    const who = desk.character;
    const isTheirs = who && desk.controls(who.id) && (!desk.isGm || formula.includes('@'));
    return desk.send('roll.formula', { formula, character: isTheirs ? who.id : undefined });
  };
  const input = h('input', {
    name: 'formula',
    'aria-label': t('Formula'),
    placeholder: t('2d6+1 # a remark'),
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
  });
  return (
    desk.offers('roll.formula') &&
    h('form', { class: 'row', onsubmit: onSubmit(roll, desk) }, input, h('button', {}, t('Roll')))
  );
});

define('dt-manner', (desk) => {
  const visibilities = {
    public: t('Everyone sees my dice'),
    gm: t('Only the GM and I'),
    blind: t('Blind: only the GM'),
    self: t('Only I'),
  };
  /** @param {(input: HTMLInputElement) => void} set */
  const change = (set) => (/** @type {Event} */ event) => {
    set(/** @type {HTMLInputElement} */ (event.currentTarget));
    desk.changed();
  };
  const onchange = change(({ value }) => (desk.visibility = /** @type {Desk['visibility']} */ (value)));
  return (
    desk.offers('roll.formula') &&
    h(
      'div',
      { class: 'row' },
      h(
        'select',
        { 'aria-label': t('Who sees my dice'), 'data-veiled': desk.visibility !== 'public', onchange },
        Object.entries(visibilities).map(([value, label]) =>
          h('option', { value, selected: value === desk.visibility }, label),
        ),
      ),
      desk.table.get('settings')?.physicalDice &&
        h(
          'label',
          { class: 'check' },
          h('input', {
            type: 'checkbox',
            checked: desk.usesOwnDice,
            onchange: change(({ checked }) => (desk.usesOwnDice = checked)),
          }),
          t('My own dice'),
        ),
    )
  );
});
