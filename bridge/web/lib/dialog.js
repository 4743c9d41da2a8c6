import { attempt } from './attempt.js';
import { currentDocument } from './documents.js';
import { button, h } from './dom.js';
import { language, t } from './i18n.js';

/** @import { TableStore } from './table-store.js' */
/** @import { Attributes, Content } from './dom.js' */

/** @param {TableStore | undefined} store @param {string} title @param {(close: () => void) => Content} content */
export function openDialog(store, title, content) {
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    'dialog',
    { class: 'dreadtable', lang: language, tabindex: -1, 'aria-label': title },
    h(
      'div',
      { class: 'title' },
      h('h2', {}, title),
      store &&
        store.preferences.visibility !== 'public' &&
        h('span', { class: 'tag turn' }, t('table-rolling-in-secret')),
      button('×', close, { class: 'quiet', 'aria-label': t('common-close') }),
    ),
    content(close),
  );

  dialog.addEventListener('close', () => dialog.remove());
  // Keeps key presses from Foundry, which would move its canvas with them, or close its own window on Escape.
  dialog.addEventListener('keydown', (event) => event.stopPropagation());

  currentDocument().body.append(store?.attachTo(dialog) ?? dialog);
  dialog.showModal();
  // Focuses the dialog and not its first button, which a stray key would otherwise press.
  if (!dialog.querySelector('[autofocus]')) dialog.focus();
  return dialog;
}

/**
 * A button in a dialog, which closes once the work is done.
 * @param {TableStore | undefined} store
 * @param {Content} label
 * @param {(force?: boolean) => Promise<unknown>} work
 * @param {Attributes} [attributes]
 */
export function dialogButton(store, label, work, attributes) {
  const choose = (/** @type {HTMLElement} */ cause) =>
    attempt(cause, (force) => work(force).then(() => cause.closest('dialog')?.close()), store);
  return button(label, (event) => choose(event.currentTarget), attributes);
}

/**
 * Asks before something that cannot be undone.
 * @param {TableStore | undefined} store @param {string} title @param {string} warning @param {() => Promise<unknown>} work
 */
export const confirm = (store, title, warning, work) =>
  openDialog(store, title, (close) => [
    h('p', {}, warning),
    h(
      'div',
      { class: 'row' },
      dialogButton(store, title, work, { class: 'primary' }),
      button(t('common-cancel'), close),
    ),
  ]);
