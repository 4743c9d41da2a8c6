// Doing what a control asks for, once, and showing an error beside it.

import { Refusal } from '../../client/dreadtable.js';
import { button, h } from './dom.js';
import { explain, t } from './words.js';

/** @import { Frames, Input } from '../../client/api.js' */
/** @import { Desk } from './desk.js' */
/** @import { Attributes, Content } from './dom.js' */

/** Thrown when the user backs out. */
export const CANCELLED = Symbol('cancelled');

/**
 * @param {HTMLElement} cause A button or a form.
 * @param {(force?: boolean) => Promise<unknown>} work
 * @param {Desk} [desk] Lets its GM force a command that a rule has refused.
 * @param {boolean} [force]
 */
export async function attempt(cause, work, desk, force) {
  if (cause.hasAttribute('aria-busy')) return;
  const root = cause.closest('dialog, .dreadtable') ?? document.body;
  for (const old of root.querySelectorAll('[data-pinned]')) old.remove();
  for (const field of root.querySelectorAll('[aria-invalid]')) field.removeAttribute('aria-invalid');
  cause.setAttribute('aria-busy', 'true');
  try {
    await work(force);
  } catch (error) {
    if (error === CANCELLED) return;
    const metadata = error instanceof Refusal ? error.metadata : {};
    /** @type {HTMLElement} */
    const notice = h(
      'div',
      { class: 'refusal', role: 'alert', 'data-pinned': true },
      h('p', {}, explain(error)),
      metadata.forceable && desk?.isGm && button(t('Do it anyway'), () => attempt(cause, work, desk, true)),
      !(cause instanceof HTMLFormElement) &&
        button('×', () => notice.remove(), { class: 'quiet', 'aria-label': t('Dismiss') }),
    );
    place(notice, cause, metadata.field) ?? root.prepend(notice);
    notice.scrollIntoView({ block: 'nearest' });
  } finally {
    cause.removeAttribute('aria-busy');
  }
}

/** @param {HTMLElement} notice @param {HTMLElement} cause @param {string} [name] The field at fault. */
function place(notice, cause, name = '') {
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
 * @param {Desk} desk
 * @param {Content} label
 * @param {Type} type
 * @param {Input<Frames[Type]['takes']>} data
 * @param {Attributes} [attributes]
 */
export const command = (desk, label, type, data, attributes) =>
  button(label, (event) => attempt(event.currentTarget, (force) => desk.send(type, data, force), desk), attributes);

/** A button for work that may fail. @param {Content} label @param {() => unknown} work @param {Attributes} [attributes] */
export const action = (label, work, attributes) =>
  button(label, (event) => attempt(event.currentTarget, async () => work()), attributes);

/** @param {(form: HTMLFormElement, force?: boolean) => Promise<unknown>} work @param {Desk} [desk] */
export const onSubmit = (work, desk) => (/** @type {Event} */ event) => {
  const form = /** @type {HTMLFormElement} */ (event.currentTarget);
  event.preventDefault();
  return attempt(form, (force) => work(form, force), desk);
};
