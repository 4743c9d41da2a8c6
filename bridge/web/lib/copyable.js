// A link or a token, with a button that copies it.

import { attempt } from './attempt.js';
import { button, h } from './dom.js';
import { t } from './i18n.js';

/** @param {string} label @param {string} value */
export function copyable(label, value) {
  /** @type {HTMLInputElement} */
  const field = h('input', { value, readonly: true, 'aria-label': label, onclick: () => field.select() });
  const copy = async (/** @type {HTMLElement} */ cause) => {
    field.select();
    // A page on plain http has no clipboard API.
    const clipboard = field.ownerDocument.defaultView?.navigator.clipboard;
    if (clipboard) await clipboard.writeText(value);
    else field.ownerDocument.execCommand('copy');
    cause.textContent = t('seats-copied');
  };
  const onclick = (/** @type {{ currentTarget: HTMLElement }} */ { currentTarget }) =>
    attempt(currentTarget, () => copy(currentTarget));
  return h('div', { class: 'row' }, field, button(t('seats-copy'), onclick, { class: 'primary' }));
}
