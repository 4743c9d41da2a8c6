// Generates controls from the schema's fields.

import { h } from '../lib/dom.js';
import { overridesOf } from '../lib/game.js';
import { nameIn, nameOf, t } from '../lib/i18n.js';
import { choiceHint, fieldHint } from './hints.js';
import * as inputs from './inputs.js';
import { limited } from './limits.js';

/** @import { Control, Option } from './inputs.js' */
/** @import { Field, Schema } from './schema.js' */
/** @import { FieldAtTable } from './table-controls.js' */
/** @typedef {{ options: Option[], allowsOtherText?: boolean }} FieldOptions */
/**
 * @typedef {object} Context
 * @property {Schema} schema
 * @property {string} gameKey The game whose hints are shown, such as `phase-six`.
 * @property {string[]} leftOut The fields and enum values that are not offered, as `GameGuide.unusable` names them.
 * @property {Record<string, string>} [explanations] What enum values do, by their names. These go before the page's hints.
 * @property {(message: string, field: string) => FieldOptions | undefined} optionsFor What a text field can refer to.
 * @property {(message: string, name: string, field: Omit<FieldAtTable, 'store' | 'follow'>) => Control | undefined} [controlFor] Replaces a generated control.
 * @property {Record<string, (context: Context, values?: Record<string, any>) => Control>} [messageControls] Replace the controls of whole messages.
 */

const MULTILINE_FIELDS = ['notes', 'agenda', 'darkSecret'];
/** The messages whose `text` may have several lines. */
const WITH_LONG_TEXT = ['AdventureScene', 'ConditionEntry', 'Countdown', 'Foe', 'WriteNote'];

/**
 * The fields that the page fills in itself. A difficulty is picked by its name and sent as a number, a condition is ended
 * from its own dialog, and a zone is renamed by typing over its name.
 */
const UNUSED_FIELDS = ['difficultyName', 'SetCondition.number', 'Zone.formerly'];

/** The name of the fields that hold a game's own options: `some-game` has `someGame`. @param {string} short */
export const gameFieldName = (short) => short.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** The names of the fields that only one game's tables read. @param {Schema} schema */
function exclusiveGameFields(schema) {
  const games = schema.enums.Game.filter(({ name }) => !overridesOf(name).isOptionalAtOtherTables);
  return games.map(({ short }) => gameFieldName(short));
}

/** The fields of a message that a user can fill at this table. @param {Context} context @param {string} message */
export function fieldsOf({ schema, leftOut }, message) {
  const unwanted = [...leftOut, ...UNUSED_FIELDS];
  return schema.messages[message].filter(
    ({ name, outputOnly }) => !outputOnly && !unwanted.includes(name) && !unwanted.includes(`${message}.${name}`),
  );
}

/**
 * A control for each field of a message that `isWanted` accepts, by the field's name.
 * @param {Context} context @param {string} message @param {(name: string) => boolean} isWanted @param {Record<string, any>} [values]
 */
export function generatedControls(context, message, isWanted, values = {}) {
  const fields = fieldsOf(context, message).filter(({ name }) => isWanted(name));
  return Object.fromEntries(
    fields.map((field) => [field.name, fieldControl(context, message, field, values[field.name])]),
  );
}

/** @param {Context} context @param {string} message @param {Record<string, any>} [values] @returns {Control} */
export const messageControl = (context, message, values) =>
  context.messageControls?.[message]?.(context, values) ??
  inputs.object(generatedControls(context, message, () => true, values));

/** @param {Context} context @param {string} message @param {Field} field @param {any} [value] @returns {Control} */
export function fieldControl(context, message, field, value) {
  const hint = fieldHint(message, field.name, context.gameKey);
  const build = () => controlWithoutHint(context, message, field, value);
  const label = nameIn(message, field.name);

  if (isOptionalMessage(context.schema, field)) {
    return optionalMessageControl(withHint(inputs.checkbox(label, value !== undefined), hint), build);
  }

  const options = enumOptions(context, field) ?? context.optionsFor(message, field.name)?.options ?? [];
  const replaced = context.controlFor?.(message, field.name, { context, label, value, options, generate: build });
  return withHint(limited(replaced ?? build(), field, context.gameKey), hint);
}

/** @param {Context} context @param {Field} field */
const enumOptions = ({ schema, leftOut, explanations, gameKey }, { type }) =>
  schema.enums[type]
    ?.filter(({ name }) => !leftOut.includes(name))
    .map(({ name, short }) => ({
      key: name,
      label: nameIn(type, short),
      about: explanations?.[name] ?? choiceHint(type, short, gameKey),
    }));

/** Whether a field is one message that may be left out. The options of the table's own game always apply. @param {Schema} schema @param {Field} field */
export function isOptionalMessage(schema, { name, type, shape }) {
  const isOneMessage = type in schema.messages && shape !== 'list' && shape !== 'map';
  return isOneMessage && !exclusiveGameFields(schema).includes(name);
}

/** @param {Control} control @param {string | undefined} hint @returns {Control} */
export function withHint(control, hint) {
  if (!hint) return control;

  // The wrapper takes the control's place in the form's grid, so it needs the classes that set its width.
  const layoutClasses = [...control.node.classList].filter((name) => name !== 'field');
  const node = h('div', { class: ['hinted', ...layoutClasses].join(' ') }, control.node, h('small', {}, hint));
  return { ...control, node };
}

/** @type {typeof fieldControl} */
function controlWithoutHint(context, message, field, value) {
  const label = nameIn(message, field.name);
  const known = field.type === 'string' || field.shape === 'map' ? context.optionsFor(message, field.name) : undefined;

  if (field.shape === 'map') return mapControl(context, field, known?.options, value);
  if (field.shape === 'list') {
    if (known && !known.allowsOtherText) return inputs.someOf(label, known.options, value);

    const row = (/** @type {any} */ item) =>
      limited(singleControl(context, field, label, item, known), { ...field, required: false }, context.gameKey);
    return inputs.rows(label, row, value ?? []);
  }
  if (field.name === 'text' && WITH_LONG_TEXT.includes(message)) return inputs.text(label, { value, isLong: true });
  return singleControl(context, field, label, value, known);
}

/**
 * The control for one value of a field's type.
 * @param {Context} context @param {Field} field @param {string} label @param {any} value @param {FieldOptions} [known]
 * @returns {Control}
 */
function singleControl(context, field, label, value, known) {
  if (field.type in context.schema.messages) return messageControl(context, field.type, value);

  const choices = enumOptions(context, field);
  if (choices) return inputs.select(label, choices, value);
  if (field.type === 'bytes') return inputs.file(label);
  if (field.type === 'boolean') return booleanControl(label, field, value);
  if (field.type !== 'string') return inputs.number(label, { value, step: field.type === 'integer' ? 1 : 'any' });

  if (field.shape === 'map') return inputs.text(label, { value });
  if (known && !known.allowsOtherText) return inputs.select(label, known.options, value);

  const isLong = MULTILINE_FIELDS.includes(field.name);
  const { node, read } = inputs.text(label, { value, suggestions: known?.options, isLong });
  // An optional text that is left out keeps its old value, so one that the user has emptied is sent as empty.
  return { node, read: () => read() ?? (value && field.shape === 'optional' ? '' : undefined) };
}

/** @param {Context} context @param {Field} field @param {Option[] | undefined} suggestions For the keys. @param {object} [map] @returns {Control} */
function mapControl(context, field, suggestions, map) {
  const row = (/** @type {[string, any] | undefined} */ [key, value] = ['', undefined]) =>
    inputs.object({
      key: inputs.text(t('common-name'), { value: key, suggestions }),
      value: singleControl(context, field, t('common-value'), value),
    });
  const { node, read } = inputs.rows(nameOf(field.name), row, Object.entries(map ?? {}));

  const entryOf = (/** @type {any} */ { key = '', value }) => [key, value];
  return { node, read: () => read() && Object.fromEntries(read().map(entryOf)) };
}

/** An optional flag with no value yet has three states, so it is a list. @param {string} label @param {Field} field @param {boolean} [value] @returns {Control} */
function booleanControl(label, field, value) {
  if (field.shape !== 'optional' || value !== undefined) return inputs.checkbox(label, value);
  const { node, read } = inputs.select(label, [
    { key: 'yes', label: t('common-yes') },
    { key: 'no', label: t('common-no') },
  ]);
  return { node, read: () => read() && read() === 'yes' };
}

/**
 * A checkbox says whether a message is sent, since an empty one differs from none. Its fields are built only once it is
 * ticked, because a message may contain itself.
 * @param {Control} checkbox @param {() => Control} build @returns {Control}
 */
function optionalMessageControl(checkbox, build) {
  const node = h('div', { class: 'part' }, checkbox.node);
  /** @type {Control | undefined} */
  let inner;
  const show = () => {
    if (checkbox.read()) node.append((inner ??= build()).node);
    else inner?.node.remove();
  };
  checkbox.node.addEventListener('input', show);
  show();
  return { node, read: () => (checkbox.read() ? (inner?.read() ?? {}) : undefined) };
}
