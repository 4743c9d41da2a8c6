// How this seat rolls: who sees its dice, and whether they are real ones.

import { button, h } from '../lib/dom.js';
import { fillSlot } from '../lib/game.js';
import { define } from '../lib/view.js';
import { t } from '../lib/i18n.js';

/** @import { Preferences } from '../lib/saved-seats.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** @type {Preferences['visibility'][]} */
const VISIBILITIES = ['public', 'gm', 'blind', 'self'];

/** @param {Preferences['visibility']} visibility */
const visibilityName = (visibility) => t(`dice-visibility-${visibility}`);

/** Reminds the seat that its dice are secret, so that it does not roll so by mistake. @param {TableStore} store */
export function secretDiceLine(store) {
  const { visibility } = store.preferences;
  const rollOpenly = () => {
    store.prefer({ visibility: 'public' });
    store.redraw();
  };
  return (
    visibility !== 'public' &&
    h(
      'div',
      { class: 'secret-dice row', 'data-key': 'secret-dice' },
      h('p', {}, t('dice-secret-notice', { who: visibilityName(visibility) })),
      button(t('dice-roll-openly'), rollOpenly, { class: 'small' }),
    )
  );
}

define('dt-dice-settings', (store) => {
  const { visibility, usesOwnDice } = store.preferences;
  /** @param {(input: HTMLInputElement) => object} read */
  const change = (read) => (/** @type {Event} */ event) => {
    store.prefer(read(/** @type {HTMLInputElement} */ (event.currentTarget)));
    store.redraw();
  };

  const whoSees = h(
    'select',
    {
      'aria-label': t('dice-who-sees-my-dice'),
      'data-secret': visibility !== 'public',
      onchange: change(({ value }) => ({ visibility: value })),
    },
    VISIBILITIES.map((value) => h('option', { value, selected: value === visibility }, visibilityName(value))),
  );
  const ownDice = h('input', {
    type: 'checkbox',
    checked: usesOwnDice,
    onchange: change(({ checked }) => ({ usesOwnDice: checked })),
  });

  return (
    store.hasVerb('roll.formula') &&
    h(
      'div',
      { class: 'row' },
      whoSees,
      fillSlot('diceTools', store),
      store.table.get('settings')?.physicalDice && h('label', { class: 'check' }, ownDice, t('dice-my-own-dice')),
    )
  );
});
