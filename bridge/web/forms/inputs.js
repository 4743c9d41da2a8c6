// The controls that a form is made of. Each reads as `undefined` while nothing is given.

import { newId } from '../../client/dreadtable.js';
import { button, h, morph } from '../lib/dom.js';
import { addCheck } from '../lib/faults.js';
import { t } from '../lib/i18n.js';
import { LONGEST_SIDE, PICTURE_TYPES, scaledDown } from '../lib/pictures.js';
import { explained, withHelpFold } from './explanations.js';

/** @import { Attributes, Content } from '../lib/dom.js' */
/** @import { TableStore } from '../lib/table-store.js' */
/** @typedef {{ node: HTMLElement, read(): any }} Control */
/** @typedef {{ key: string, label: string, about?: string | ((store: TableStore) => Content) }} Option */

/** With more options than this, `oneOf` shows a drop-down list in place of chips. */
const MAX_CHIPS = 12;

/** The option of a drop-down list that stands for no value. */
export const NO_OPTION = { key: '-', label: '—' };

/** Keeps a form from being sent while the control has no value. @param {Control} control @param {string} message Says what to do. */
export function required(control, message) {
  addCheck(control.node, () => control.read() === undefined && message);
  return control;
}

/** @param {string} label @param {Content[]} content */
const labelled = (label, ...content) => h('label', { class: 'field' }, h('span', {}, label), content);

/** @param {string} label @param {Content[]} content */
export const group = (label, ...content) => h('fieldset', { class: 'field' }, h('legend', {}, label), content);

/** @param {string} label @param {{ value?: string, suggestions?: Option[], isLong?: boolean } & Record<string, any>} [options] @returns {Control} */
export function text(label, { value, suggestions = [], isLong, ...attributes } = {}) {
  const list =
    suggestions.length > 0 &&
    h(
      'datalist',
      { id: newId() },
      suggestions.map((it) => h('option', { value: it.label })),
    );
  const input = isLong
    ? h('textarea', { rows: 2 }, value)
    : h('input', { value, autocomplete: 'off', list: list && list.id, ...attributes });
  const read = () => suggestions.find((it) => it.label === input.value)?.key ?? (input.value || undefined);
  return explained({ node: labelled(label, input, list), read }, suggestions);
}

/** @param {string} label @param {Attributes} [attributes] @returns {Control} */
export function number(label, attributes) {
  const input = h('input', { type: 'number', ...attributes });
  const node = labelled(label, input);
  node.classList.add('number');

  const isFraction = () => input.step !== 'any' && input.value !== '' && !Number.isInteger(input.valueAsNumber);
  addCheck(node, () => (input.validity.badInput && t('forms-not-a-number')) || (isFraction() && t('forms-not-whole')));
  return { node, read: () => (input.value === '' ? undefined : input.valueAsNumber) };
}

/** @param {string} label @param {boolean} [checked] If it is given, an unticked box reads as `false` and not as `undefined`. @returns {Control} */
export function checkbox(label, checked) {
  const input = h('input', { type: 'checkbox', checked });
  return {
    node: h('label', { class: 'field check' }, input, label),
    read: () => input.checked || (checked === undefined ? undefined : false),
  };
}

/** @param {string} label @param {Option[]} options @param {string} [value] @returns {Control} */
export function select(label, options, value) {
  const all = options.some(({ key }) => key === value) ? options : [NO_OPTION, ...options];
  const input = h(
    'select',
    {},
    all.map((it) => h('option', { value: it.key, selected: it.key === value }, it.label)),
  );
  const read = () => (input.value === NO_OPTION.key ? undefined : input.value);
  return explained({ node: labelled(label, input), read }, options);
}

/**
 * A drop-down list whose options are replaced while its form is open. The choice is kept while it is among them.
 * @param {string} label @param {string} [value] @returns {Control & { offer(options: Option[]): void }}
 */
export function changingSelect(label, value) {
  const input = h('select');
  const read = () => (input.value === NO_OPTION.key ? undefined : input.value || undefined);
  const offer = (/** @type {Option[]} */ options) => {
    const chosen = input.options.length > 0 ? input.value : value;
    morph(
      input,
      [NO_OPTION, ...options].map((it) => h('option', { value: it.key }, it.label)),
    );
    input.value = options.find(({ key }) => key === chosen)?.key ?? NO_OPTION.key;
  };
  return { node: labelled(label, input), read, offer };
}

/** A drop-down list whose last option reveals `other`. @param {string} label @param {Option[]} options @param {string | undefined} value @param {Control} other @returns {Control} */
export function selectOrOther(label, options, value, other) {
  const last = { key: newId(), label: t('common-something-else') };
  const isListed = value === undefined || options.some(({ key }) => key === value);
  const list = select(label, [...options, last], isListed ? value : last.key);

  const show = () => (other.node.hidden = list.read() !== last.key);
  list.node.addEventListener('input', show);
  show();
  return {
    node: h('div', { class: 'fields' }, list.node, other.node),
    read: () => (other.node.hidden ? list.read() : other.read()),
  };
}

/** @param {string} label @param {Option[]} options @param {'radio' | 'checkbox'} type @param {(string | undefined)[]} chosen */
function chips(label, options, type, chosen) {
  const name = newId();
  const inputs = options.map(({ key }) => h('input', { type, name, value: key, checked: chosen.includes(key) }));
  const node = group(
    label,
    h(
      'div',
      { class: 'row' },
      inputs.map((input, index) => h('label', { class: 'chip' }, input, options[index].label)),
    ),
  );
  return { node, checked: () => inputs.filter((input) => input.checked).map((input) => input.value) };
}

/** @param {string} label @param {Option[]} options @param {string} [value] @returns {Control} */
export function oneOf(label, options, value) {
  if (options.length > MAX_CHIPS || options.length === 0) return select(label, options, value);
  const { node, checked } = chips(label, options, 'radio', [value]);
  return withHelpFold(explained({ node, read: () => checked()[0] }, options), options);
}

/** @param {string} label @param {Option[]} options @param {string[]} [values] @returns {Control} */
export function someOf(label, options, values = []) {
  const { node, checked } = chips(label, options, 'checkbox', values);
  const read = () => (checked().length > 0 ? checked() : undefined);
  return withHelpFold({ node, read }, options);
}

/**
 * Reads as a promise of the file in base64.
 * @param {string} label
 * @param {{ accept?: string, prepare?: (chosen: File) => Promise<Blob> }} [options]
 * @returns {Control}
 */
export function file(label, { accept, prepare = async (chosen) => chosen } = {}) {
  const input = h('input', { type: 'file', accept });
  const encode = (/** @type {Blob} */ blob) =>
    new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '');
      reader.onerror = () => reject(reader.error);
      reader.readAsDataURL(blob);
    });

  // A form is read at each key press, and its file is needed only when it is sent.
  /** @param {File} chosen @returns {PromiseLike<unknown>} */
  const onDemand = (chosen) => ({ then: (done, failed) => prepare(chosen).then(encode).then(done, failed) });
  return { node: labelled(label, input), read: () => input.files?.[0] && onDemand(input.files[0]) };
}

/** @param {string} label @param {keyof typeof LONGEST_SIDE} use */
export const picture = (label, use) =>
  file(label, { accept: PICTURE_TYPES.join(), prepare: (chosen) => scaledDown(chosen, LONGEST_SIDE[use]) });

/** As many rows as the user adds. @template T @param {string} label @param {(value?: T) => Control} row @param {(T | undefined)[]} values @returns {Control} */
export function rows(label, row, values) {
  /** @type {Set<Control>} */
  const controls = new Set();
  const append = (/** @type {T | undefined} */ value) => {
    const control = row(value);
    const remove = () => {
      controls.delete(control);
      line.remove();
      addButton.focus();
      addButton.dispatchEvent(new Event('input', { bubbles: true }));
    };
    const line = h(
      'div',
      { class: 'entry' },
      control.node,
      button('×', remove, { class: 'quiet', 'aria-label': t('common-remove') }),
    );
    controls.add(control);
    addButton.before(line);
    return line;
  };
  const addButton = button(t('common-add'), () => append(undefined).querySelector('input')?.focus(), {
    'aria-label': `${t('common-add')}: ${label}`,
  });
  const node = group(label, addButton);
  values.forEach(append);
  const read = () => [...controls].map((control) => control.read()).filter((value) => value !== undefined);
  return { node, read: () => (read().length > 0 ? read() : undefined) };
}

/** Controls side by side, read as one object. @param {Record<string, Control>} controls @param {Attributes} [attributes] @returns {Control} */
export function object(controls, attributes) {
  const entries = Object.entries(controls);
  for (const [name, { node }] of entries) node.dataset.field = name;
  const read = () => {
    const given = entries.map(([name, control]) => [name, control.read()]).filter(([, value]) => value !== undefined);
    return given.length > 0 ? Object.fromEntries(given) : undefined;
  };
  return {
    node: h(
      'div',
      { class: 'fields', ...attributes },
      entries.map(([, { node }]) => node),
    ),
    read,
  };
}
