// The GM's buttons that take an action back, or restore it. Each says which action it means, and sends its number, so
// that it can act only once.

import { Refusal } from '../../client/dreadtable.js';
import { commandButton } from '../lib/attempt.js';
import { confirm } from '../lib/dialog.js';
import { button, h, smallFor } from '../lib/dom.js';
import { nameOf, t } from '../lib/i18n.js';
import { define } from '../lib/view.js';

/** @import { ActionSummary } from '../../client/api.js' */
/** @import { Attributes, Content } from '../lib/dom.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** The answer to `undo.list`, for the GM and once it has arrived. @param {TableStore} store */
function undoList(store) {
  const list = store.isGm ? store.query('undo.list', {}) : undefined;
  return list instanceof Refusal ? undefined : list;
}

/** @param {ActionSummary} action */
const summaryOf = ({ summary, verb }) => summary || nameOf(verb);

/** @param {TableStore} store @param {ActionSummary} undone @param {Content} label @param {Attributes} attributes */
function takeBackButton(store, { action, verb }, label, attributes) {
  if (!['gm.open-one-shot', 'story.begin'].includes(verb))
    return commandButton(store, label, 'gm.undo', { action }, attributes);

  const undo = () => store.send('gm.undo', { action });
  return button(label, () => confirm(store, nameOf('gm.undo'), t('gm-undo-one-shot-warning'), undo), attributes);
}

// A small button for the action that the attribute `action` names, if the seat can undo that now.
define('dt-undo', (store, element) => {
  const action = Number(element.getAttribute('action'));
  const found = undoList(store)?.undoable.find((it) => it.action === action);
  const label = nameOf('gm.undo');
  return found && takeBackButton(store, found, label, smallFor(label, summaryOf(found)));
});

/** Both are always there, so that a second tap on Undo never meets a Redo that has taken its place. @param {TableStore} store */
export function undoTools(store) {
  const { undoable: [latest] = [], redoable } = undoList(store) ?? {};

  /** @param {string} verb @param {ActionSummary} action */
  const label = (verb, action) => [`${nameOf(verb)}: `, h('small', {}, summaryOf(action))];
  /** The title has the part of the summary that does not fit. @param {string} verb @param {ActionSummary} action */
  const attributes = (verb, action) => ({ 'data-key': verb, title: summaryOf(action) });
  /** @param {string} verb */
  const idle = (verb) => h('button', { type: 'button', 'data-key': verb, disabled: true }, nameOf(verb));

  /** @param {ActionSummary} it */
  const undo = (it) => takeBackButton(store, it, label('gm.undo', it), attributes('gm.undo', it));
  /** @param {ActionSummary} it */
  const redo = (it) =>
    commandButton(store, label('gm.redo', it), 'gm.redo', { action: it.action }, attributes('gm.redo', it));

  return h(
    'div',
    { class: 'undo-tools', 'data-key': 'undo-tools' },
    latest ? undo(latest) : idle('gm.undo'),
    redoable ? redo(redoable) : idle('gm.redo'),
  );
}
