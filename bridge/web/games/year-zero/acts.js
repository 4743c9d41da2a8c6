// The GM's button that moves the story on: to a Flick's next act, or to the end of a Franchise's session.

import { formButton } from '../../forms/form.js';
import { nameOf, t } from '../../lib/i18n.js';
import { LAST_ACT } from '../../views/header.js';

/** @import { TableStore } from '../../lib/table-store.js' */

/** @param {TableStore} store */
export function storyButton(store) {
  if (store.table.get('settings')?.yearZero?.mode !== 'PLAY_MODE_FLICK') return formButton(store, 'gm.end-session');

  /** @param {string} label @param {string[]} omit */
  const actButton = (label, omit) =>
    formButton(store, 'gm.next-act', { title: label, submitLabel: label, omit }, label);
  const act = store.table.get('act')?.number ?? 0;
  if (act === 0) return actButton(t('year-zero-begin-first-act'), ['characters']);
  if (act < LAST_ACT) return actButton(nameOf('gm.next-act'), []);
  return act === LAST_ACT && actButton(t('year-zero-end-last-act'), ['agendas']);
}
