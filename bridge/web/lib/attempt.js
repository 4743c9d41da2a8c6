// Runs the work of a button or a form, ignores further presses meanwhile, and shows an error beside it.

import { Refusal } from '../../client/dreadtable.js';
import { button, h } from './dom.js';
import { errorText, t } from './i18n.js';

/** @import { Frames, Input } from '../../client/api.js' */
/** @import { TableStore } from './table-store.js' */
/** @import { Attributes, Content } from './dom.js' */

/** Thrown when the user backs out. */
export const CANCELLED = Symbol('cancelled');

/**
 * @param {HTMLElement} cause A button or a form.
 * @param {(force?: boolean) => Promise<unknown>} work
 * @param {TableStore} [store] Lets its GM force a command that a rule has refused.
 * @param {boolean} [force]
 */
export async function attempt(cause, work, store, force) {
  if (cause.hasAttribute('aria-busy')) return;

  const root = cause.closest('dialog, .dreadtable') ?? document.body;
  for (const old of root.querySelectorAll('[data-pinned]')) old.remove();
  for (const field of root.querySelectorAll('[aria-invalid]')) field.removeAttribute('aria-invalid');

  cause.setAttribute('aria-busy', 'true');
  try {
    await work(force);
  } catch (error) {
    if (error === CANCELLED) return;
    const { forceable, field } = error instanceof Refusal ? error.metadata : {};
    const retryWithForce = forceable && store?.isGm ? () => attempt(cause, work, store, true) : undefined;
    const notice = errorNotice(error, cause, retryWithForce);
    placeNotice(notice, cause, field) ?? root.prepend(notice);
    notice.scrollIntoView({ block: 'nearest' });
  } finally {
    cause.removeAttribute('aria-busy');
  }
}

/** An error's notice. A form's is removed on the next submit, so only a button's needs a way to dismiss it. @param {unknown} error @param {HTMLElement} cause @param {() => unknown} [retryWithForce] */
function errorNotice(error, cause, retryWithForce) {
  /** @type {HTMLElement} */
  const notice = h(
    'div',
    { class: 'refusal', role: 'alert', 'data-pinned': true },
    h('p', {}, errorText(error)),
    retryWithForce && button(t('common-do-it-anyway'), retryWithForce),
    !(cause instanceof HTMLFormElement) &&
      button('×', () => notice.remove(), { class: 'quiet', 'aria-label': t('common-dismiss') }),
  );
  return notice;
}

/** Puts a notice at the field at fault, or else beside its cause. @param {HTMLElement} notice @param {HTMLElement} cause @param {string} [name] The field at fault. */
function placeNotice(notice, cause, name = '') {
  if (!cause.isConnected) return undefined;
  const field = cause.querySelector(`[data-field="${CSS.escape(name.replace(/^.*\.|\[\d+\]$/g, ''))}"]`);
  for (let fold = field?.closest('details'); fold; fold = fold.parentElement?.closest('details')) fold.open = true;
  field?.querySelector('input, select, textarea')?.setAttribute('aria-invalid', 'true');
  if (field) return field.appendChild(notice);

  const submit = cause.querySelector('.submit');
  return (
    submit?.insertAdjacentElement('beforebegin', notice) ??
    (cause.closest('.row') ?? cause).insertAdjacentElement('afterend', notice)
  );
}

/**
 * A button that sends one command.
 * @template {keyof Frames} Type
 * @param {TableStore} store
 * @param {Content} label
 * @param {Type} type
 * @param {Input<Frames[Type]['takes']>} data
 * @param {Attributes} [attributes]
 */
export const commandButton = (store, label, type, data, attributes) =>
  button(label, (event) => attempt(event.currentTarget, (force) => store.send(type, data, force), store), attributes);

/** A button for work that may fail. @param {Content} label @param {() => unknown} work @param {Attributes} [attributes] */
export const actionButton = (label, work, attributes) =>
  button(label, (event) => attempt(event.currentTarget, async () => work()), attributes);

/** @param {(form: HTMLFormElement, force?: boolean) => Promise<unknown>} work @param {TableStore} [store] */
export const onSubmit = (work, store) => (/** @type {Event} */ event) => {
  const form = /** @type {HTMLFormElement} */ (event.currentTarget);
  event.preventDefault();
  return attempt(form, (force) => work(form, force), store);
};
