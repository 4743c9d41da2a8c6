import { attempt } from './attempt.js';
import { button, h } from './dom.js';
import { language, t } from './words.js';

/** @import { Desk } from './desk.js' */
/** @import { Attributes, Content } from './dom.js' */

/** @param {Desk | undefined} desk @param {string} title @param {(close: () => void) => Content} content */
export function openDialog(desk, title, content) {
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    'dialog',
    { class: 'dreadtable', lang: language, tabindex: -1, 'aria-label': title },
    h('div', { class: 'title' }, h('h2', {}, title), button('×', close, { class: 'quiet', 'aria-label': t('Close') })),
    content(close),
  );
  dialog.addEventListener('close', () => dialog.remove());
  // Foundry would take the keys for its canvas.
  dialog.addEventListener('keydown', (event) => event.stopPropagation());
  document.body.append(desk?.furnish(dialog) ?? dialog);
  dialog.showModal();
  // Or the key that opened it, or one meant for another field, would press its first button.
  if (!dialog.querySelector('[autofocus]')) dialog.focus();
  return dialog;
}

/**
 * A button in a dialog, which closes once the work is done.
 * @param {Desk | undefined} desk
 * @param {Content} label
 * @param {(force?: boolean) => Promise<unknown>} work
 * @param {Attributes} [attributes]
 */
export function choice(desk, label, work, attributes) {
  const choose = (/** @type {HTMLElement} */ cause) =>
    attempt(cause, (force) => work(force).then(() => cause.closest('dialog')?.close()), desk);
  return button(label, (event) => choose(event.currentTarget), attributes);
}

/**
 * Asks before something that cannot be undone.
 * @param {Desk | undefined} desk @param {string} title @param {string} warning @param {() => Promise<unknown>} work
 */
export const confirm = (desk, title, warning, work) =>
  openDialog(desk, title, (close) => [
    h('p', {}, warning),
    h('div', { class: 'row' }, choice(desk, title, work, { class: 'primary' }), button(t('Cancel'), close)),
  ]);
