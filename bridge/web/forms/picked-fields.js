// A short form for a message of many fields. It shows the usual ones, and the user picks any others from a list.

import { button, h } from '../lib/dom.js';
import { nameIn, t } from '../lib/i18n.js';
import { fieldControl, fieldsOf, isOptionalMessage, messageControl, withHint } from './fields.js';
import { fieldHint } from './hints.js';
import { group } from './inputs.js';
import { sortedByLabel } from './options.js';

/** @import { Context } from './fields.js' */
/** @import { Control } from './inputs.js' */
/** @import { Field, Schema } from './schema.js' */
/**
 * @typedef {object} Picking
 * @property {string[]} [usual] The fields that are always shown, in this order.
 * @property {(name: string) => boolean} [isOffered] Whether a field can be picked. By default, all can.
 * @property {string} [prompt] What the list says while nothing is picked.
 */

/** The server writes every default out, and a form takes a field that has a value for one that was picked. @param {Schema} schema @param {string} message @param {Record<string, any>} values @returns {Record<string, any>} */
export function withoutDefaults(schema, message, values) {
  const kept = schema.messages[message].flatMap(({ name, type, shape, outputOnly }) => {
    const value = values[name];
    const tidy = (/** @type {any} */ one) => (type in schema.messages ? withoutDefaults(schema, type, one) : one);
    if (outputOnly || value === undefined) return [];
    if (shape === 'list') return value.length > 0 ? [[name, value.map(tidy)]] : [];
    if (shape === 'map') return Object.keys(value).length > 0 ? [[name, value]] : [];

    const isDefault = !value || (type in schema.enums && value.endsWith('_UNSPECIFIED'));
    return shape === 'plain' && isDefault ? [] : [[name, tidy(value)]];
  });
  return Object.fromEntries(kept);
}

/** What a field that has just been picked starts with, so that it needs no further tap. @param {Field} field */
function firstValue({ type, shape }) {
  if (shape === 'list') return [undefined];
  if (shape === 'map') return { '': undefined };
  return type === 'boolean' || undefined;
}

/** Picking a message already says that it is wanted, so it gets no checkbox. @type {typeof fieldControl} */
function pickedControl(context, message, field, value) {
  if (!isOptionalMessage(context.schema, field)) return fieldControl(context, message, field, value);

  const inner = messageControl(context, field.type, value);
  const control = { node: group(nameIn(message, field.name), inner.node), read: () => inner.read() ?? {} };
  return withHint(control, fieldHint(message, field.name, context.gameKey));
}

/** @param {Context} context @param {string} message @param {Record<string, any>} [values] @param {Picking} [picking] @returns {Control} */
export function pickedFields(context, message, values = {}, picking = {}) {
  const { usual = [], isOffered = () => true, prompt = t('forms-add-a-field') } = picking;
  const fields = fieldsOf(context, message);
  /** @type {Map<string, Control>} */
  const shown = new Map();
  const list = h('select', { class: 'picker', 'aria-label': prompt });
  const node = h('div', { class: 'fields' }, list);

  const offerTheRest = () => {
    const rest = fields.filter(({ name }) => !shown.has(name) && isOffered(name));
    const options = sortedByLabel(rest.map(({ name }) => ({ key: name, label: nameIn(message, name) })));
    const all = [{ key: '', label: prompt }, ...options];
    list.replaceChildren(...all.map(({ key, label }) => h('option', { value: key }, label)));
    list.hidden = rest.length === 0;
  };

  const show = (/** @type {Field} */ field, /** @type {unknown} */ value) => {
    const control = pickedControl(context, message, field, value);
    const remove = () => {
      shown.delete(field.name);
      line.remove();
      offerTheRest();
      node.dispatchEvent(new Event('input', { bubbles: true }));
    };
    const label = `${t('common-remove')}: ${nameIn(message, field.name)}`;
    const line = usual.includes(field.name)
      ? control.node
      : h('div', { class: 'picked' }, control.node, button('×', remove, { class: 'quiet', 'aria-label': label }));

    control.node.dataset.field = field.name;
    shown.set(field.name, control);
    list.before(line);
    return line;
  };

  list.addEventListener('input', () => {
    const field = fields.find(({ name }) => name === list.value);
    if (field) show(field, firstValue(field)).querySelector('input')?.focus();
    offerTheRest();
  });
  const first = usual.flatMap((name) => fields.find((field) => field.name === name) ?? []);
  const given = fields.filter(({ name }) => !usual.includes(name) && values[name] !== undefined && isOffered(name));
  for (const field of [...first, ...given]) show(field, values[field.name]);
  offerTheRest();

  // What the form has no control for stays as it was.
  const kept = Object.entries(values).filter(([name]) => !fields.some((field) => field.name === name));
  const read = () => {
    const all = [...kept, ...[...shown].map(([name, control]) => [name, control.read()])];
    const filled = all.filter(([, value]) => value !== undefined);
    return filled.length > 0 ? Object.fromEntries(filled) : undefined;
  };
  return { node, read };
}
