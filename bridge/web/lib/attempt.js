// Runs the work of a button or a form, ignores further presses meanwhile, and shows an error beside it.

import { Refusal } from '../../client/dreadtable.js';
import { button, h } from './dom.js';
import { FieldFaults, requireNoFaults } from './faults.js';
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
    const retryWithForce = store?.isGm ? () => attempt(cause, work, store, true) : undefined;
    if (error instanceof FieldFaults) return showFaults(error, cause, retryWithForce);

    const { forceable, field } = error instanceof Refusal ? error.metadata : {};
    const notice = errorNotice(errorText(error), cause, forceable ? retryWithForce : undefined);
    placeNotice(notice, cause, field) ?? root.prepend(notice);
    notice.scrollIntoView({ block: 'nearest' });
  } finally {
    cause.removeAttribute('aria-busy');
  }
}

/** Marks each field, and counts them above the form's button. @param {FieldFaults} error @param {HTMLElement} form @param {() => unknown} [retryWithForce] */
function showFaults({ faults }, form, retryWithForce) {
  const notices = faults.map(({ node, text }) => markField(node, errorNotice(text, form)));

  const retry = faults.every(({ isForceable }) => isForceable) ? retryWithForce : undefined;
  if (faults.length > 1 || retry) {
    placeNotice(errorNotice(t('forms-faults', { count: faults.length }), form, retry), form);
  }
  notices[0].scrollIntoView({ block: 'center' });
}

/** Shows a notice in a field until the field is changed. @param {Element} field @param {HTMLElement} notice */
function markField(field, notice) {
  for (let fold = field.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
    fold.open = true;

  // In a group of fields, no single one is at fault.
  const input = field.matches('fieldset') ? null : field.querySelector('input, select, textarea');
  input?.setAttribute('aria-invalid', 'true');
  const unmark = () => {
    input?.removeAttribute('aria-invalid');
    notice.remove();
  };
  field.addEventListener('input', unmark, { once: true });
  return field.appendChild(notice);
}

/** An error's notice. A form's is removed on the next submit, so only a button's needs a way to dismiss it. @param {string} text @param {HTMLElement} cause @param {() => unknown} [retryWithForce] */
function errorNotice(text, cause, retryWithForce) {
  /** @type {HTMLElement} */
  const notice = h(
    'div',
    { class: 'refusal', role: 'alert', 'data-pinned': true },
    h('p', {}, text),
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
  if (field) return markField(field, notice);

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
  const send = async (/** @type {boolean | undefined} */ force) => {
    requireNoFaults(form, force);
    return work(form, force);
  };
  return attempt(form, send, store);
};
