// From the descriptors to controls.

import { h } from '../lib/dom.js';
import { language, nameOf, t } from '../lib/words.js';
import * as inputs from './inputs.js';

/** @import { Control, Option } from './inputs.js' */
/** @import { Field, Schema } from './schema.js' */
/**
 * @typedef {object} Context
 * @property {Schema} schema
 * @property {string[]} foreign The fields that are left out, as `GameGuide.foreignFields` names them.
 * @property {(message: string, field: string) => { options: Option[], isOpen?: boolean } | undefined} known What a text field can name.
 */

/** Their fields are shown at once, since the table's game is the only one left. */
const GAMES = ['phaseSix', 'yearZero'];
const PROSE = ['notes', 'agenda', 'darkSecret'];

/** @param {Context} context @param {string} message */
export function fieldsOf({ schema, foreign }, message) {
  const isOwn = (/** @type {Field} */ { name, about }) =>
    !foreign.includes(name) && !foreign.includes(`${message}.${name}`) && !/given by the server/i.test(about);
  return schema.messages[message].filter(isOwn);
}

/** @param {Context} context @param {string} message @param {Record<string, any>} [values] @returns {Control} */
export function messageControl(context, message, values = {}) {
  const control = (/** @type {Field} */ field) => [
    field.name,
    fieldControl(context, message, field, values[field.name]),
  ];
  return inputs.object(Object.fromEntries(fieldsOf(context, message).map(control)));
}

/** @param {Context} context @param {string} message @param {Field} field @param {any} [value] @returns {Control} */
export function fieldControl(context, message, field, value) {
  const control = bare(context, message, field, value);
  const isPart = field.type in context.schema.messages && field.shape !== 'list';
  const about = isPart ? '' : hintOf(field.about, context.foreign);
  if (about) {
    const hint = h('small', {}, about);
    return {
      ...control,
      node: h('div', { class: `hinted ${control.node.className.replace('field', '')}` }, control.node, hint),
    };
  }
  return control;
}

/**
 * A descriptor's comment, without what only repeats the label or is about another game. There are none in German.
 * @param {string} about @param {string[]} foreign
 */
export function hintOf(about, foreign) {
  const others = GAMES.filter((game) => foreign.includes(game)).map(nameOf);
  const sentences = language === 'en' ? about.replaceAll('`', '').split(/(?<=\.) (?=[A-Z])/) : [];
  const isIdle = (/** @type {string} */ sentence) =>
    /^((Its|Their) \w+|GM only)\.$/.test(sentence) ||
    others.some((game) => sentence.replace(/^In /, '').startsWith(game));
  return sentences.filter((sentence) => !isIdle(sentence)).join(' ');
}

/** @type {typeof fieldControl} */
function bare(context, message, field, value) {
  const label = nameOf(field.name);
  const choices = context.schema.enums[field.type]?.map(({ name, short }) => ({ key: name, label: nameOf(short) }));
  const known = field.type === 'string' || field.shape === 'map' ? context.known(message, field.name) : undefined;
  const isMessage = field.type in context.schema.messages;

  /** @param {string} label @param {any} value @returns {Control} */
  const single = (label, value) => {
    if (isMessage) return messageControl(context, field.type, value);
    if (choices) return inputs.select(label, choices, value);
    if (field.type === 'bytes') return inputs.file(label);
    if (field.type === 'boolean') return flag(label, field, value);
    if (field.type !== 'string') return inputs.number(label, { value, step: field.type === 'integer' ? 1 : 'any' });
    if (field.shape === 'map') return inputs.text(label, { value });
    if (known && !known.isOpen) return inputs.select(label, known.options, value);
    return inputs.text(label, { value, suggestions: known?.options, isLong: PROSE.includes(field.name) });
  };

  if (field.shape === 'map') {
    const row = (/** @type {[string, any] | undefined} */ [key, value] = ['', undefined]) =>
      inputs.object({
        key: inputs.text(t('Name'), { value: key, suggestions: known?.options }),
        value: single(t('Value'), value),
      });
    const { node, read } = inputs.rows(label, row, Object.entries(value ?? {}));
    return {
      node,
      read: () => read() && Object.fromEntries(read().map((/** @type {any} */ { key = '', value }) => [key, value])),
    };
  }
  if (field.shape === 'list') {
    if (known && !known.isOpen) return inputs.someOf(label, known.options, value);
    return inputs.rows(label, (item) => single(label, item), value ?? []);
  }
  return isMessage && !GAMES.includes(field.name)
    ? part(label, () => single(label, value), value !== undefined)
    : single(label, value);
}

/** @param {string} label @param {Field} field @param {boolean} [value] @returns {Control} */
function flag(label, field, value) {
  if (field.shape !== 'optional' || value !== undefined) return inputs.checkbox(label, value);
  const { node, read } = inputs.select(label, [
    { key: 'yes', label: t('Yes') },
    { key: 'no', label: t('No') },
  ]);
  return { node, read: () => read() && read() === 'yes' };
}

/**
 * A message that means something even when it is empty, so it is ticked. It is built then, since messages may nest forever.
 * @param {string} label @param {() => Control} build @param {boolean} isGiven @returns {Control}
 */
function part(label, build, isGiven) {
  const tick = inputs.checkbox(label, isGiven);
  const node = h('div', { class: 'part' }, tick.node);
  /** @type {Control | undefined} */
  let inner;
  const show = () => {
    if (tick.read()) node.append((inner ??= build()).node);
    else inner?.node.remove();
  };
  tick.node.addEventListener('input', show);
  show();
  return { node, read: () => (tick.read() ? (inner?.read() ?? {}) : undefined) };
}
