// The workshop: the entries of the table's own pack, and the ways to make a new one.

import { Refusal } from '../../../client/dreadtable.js';
import { entryKey, sortedByLabel } from '../../forms/options.js';
import { actionButton, attempt, commandButton } from '../../lib/attempt.js';
import { openDialog } from '../../lib/dialog.js';
import { h, section, smallFor } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { live } from '../../lib/view.js';
import { openEditor, openNew, wholeEntry } from './editor.js';
import { KINDS, OWN_PACK } from './kinds.js';

/** @import { PackEntry } from '../../../client/api.js' */
/** @import { Kind } from './kinds.js' */
/** @import { TableStore } from '../../lib/table-store.js' */

/** @param {TableStore} store @param {PackEntry} entry @param {number} position From 1. */
async function moveScene(store, entry, position) {
  const { scene } = await wholeEntry(store, entry);
  return store.send('gm.save-entry', { id: entry.id, draft: { scene }, position });
}

/** @param {TableStore} store @param {PackEntry} entry @param {number} index */
function entryRow(store, entry, index) {
  const { id, kind, name } = entry;
  const look = (/** @type {string} */ label) => ({ ...smallFor(label, name), 'data-key': label });
  const canMove = kind === 'ENTRY_KIND_SCENE' && index > 0;
  return h(
    'li',
    { class: 'row', 'data-key': id },
    h('div', {}, h('strong', {}, name)),
    canMove && actionButton(t('workshop-earlier'), () => moveScene(store, entry, index), look(t('workshop-earlier'))),
    actionButton(t('story-edit'), () => openEditor(store, entry), look(t('story-edit'))),
    commandButton(store, t('common-remove'), 'gm.remove-entry', { kind, entry: id }, look(t('common-remove'))),
  );
}

/** @param {TableStore} store @param {Kind} kind @param {PackEntry[]} entries */
function copyList(store, kind, entries) {
  const onchange = (/** @type {Event} */ { currentTarget }) => {
    const list = /** @type {HTMLSelectElement} */ (currentTarget);
    const chosen = entries.find((entry) => entryKey(entry) === list.value);
    list.value = '';
    return chosen && attempt(list, () => openEditor(store, chosen, true));
  };
  const options = sortedByLabel(entries.map((entry) => ({ key: entryKey(entry), label: entry.name })));
  return (
    options.length > 0 &&
    h(
      'select',
      { class: 'small', 'aria-label': `${t('workshop-copy')}: ${kind.heading()}`, onchange },
      [{ key: '', label: t('workshop-copy') }, ...options].map(({ key, label }) => h('option', { value: key }, label)),
    )
  );
}

/** @param {TableStore} store @param {Kind} kind @param {PackEntry[]} all */
function kindView(store, kind, all) {
  const entries = all.filter((entry) => kind.entryKinds.test(entry.kind));
  const rows = entries.filter(({ pack }) => pack === OWN_PACK).map((entry, index) => entryRow(store, entry, index));
  const add = actionButton(kind.newLabel(), () => openNew(store, kind), { class: 'small' });
  return section(
    kind.heading(),
    h('ul', { class: 'gear' }, rows),
    h('div', { class: 'row' }, add, copyList(store, kind, entries)),
  );
}

/** @param {TableStore} store */
export function openWorkshop(store) {
  const content = live(() => {
    const listed = store.query('pack.list', { brief: true }, store.contentKey);
    const all = listed instanceof Refusal ? [] : (listed?.entries ?? []);
    return [h('p', { class: 'faint' }, t('workshop-introduction')), KINDS.map((kind) => kindView(store, kind, all))];
  });
  openDialog(store, t('workshop-title'), () => content).classList.add('tall');
}
