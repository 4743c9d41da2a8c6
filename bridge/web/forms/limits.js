// The limits of a field, which are stated beside its label and checked before its form is sent.

import { addCheck } from '../lib/faults.js';
import { decimal, t } from '../lib/i18n.js';

/** @import { Control } from './inputs.js' */
/** @import { Field, Range, Schema } from './schema.js' */

/** A maximum above this only guards the server, and is not stated. */
const LARGEST_STATED = 1_000_000;

/** @param {Range} range */
const rangeValues = ({ min, max }) => ({ min: decimal(min).replace('-', '−'), max: decimal(max) });

/** @param {Range} range */
export const rangeText = (range) =>
  range.max > LARGEST_STATED ? t('forms-at-least', rangeValues(range)) : t('forms-range', rangeValues(range));

/** @param {number | undefined} value @param {Range} range */
export const rangeFault = (value, range) =>
  value !== undefined && (value < range.min || value > range.max) && t('forms-out-of-range', rangeValues(range));

/** Writes texts beside a control's label, in place of any earlier ones. @param {Control} control @param {(string | false | undefined)[]} texts */
export function stateLimits({ node }, ...texts) {
  const text = texts.filter(Boolean).join(' · ');
  const label = node.querySelector('span, legend');
  if (text) label?.setAttribute('data-limits', text);
  else label?.removeAttribute('data-limits');
}

/** States a range that no field of the schema has, and holds a number to it. @param {Control} control @param {Range} range */
export function inRange(control, range) {
  addCheck(control.node, () => rangeFault(control.read(), range));
  stateLimits(control, rangeText(range));
  return control;
}

/** @param {Control} control */
function missingText({ node }) {
  if (node.querySelector('select, [type=radio]')) return t('forms-choose-one');
  return node.querySelector('[type=checkbox]') ? t('common-choose-someone') : t('forms-fill-in');
}

/**
 * Holds a control to what the schema says of its field.
 * @param {Control} control @param {Field} field @param {string} gameKey
 */
export function limited(control, { required, maxLength, shape, ...field }, gameKey) {
  const { node, read } = control;
  const range = field.rangeByGame?.[gameKey] ?? field.range;
  if (!required && !range && !maxLength) return control;

  // The server cannot tell 0 from an empty field, unless the field is optional.
  const number = () => (read() === 0 && shape === 'plain' && !required ? undefined : read());
  const length = () => (typeof read() === 'string' ? [...read().trim()].length : 0);
  const isEmpty = () => read() === undefined || (typeof read() === 'string' && length() === 0);

  if (required) addCheck(node, () => isEmpty() && missingText(control));
  if (range) addCheck(node, () => rangeFault(number(), range));
  if (maxLength)
    addCheck(
      node,
      () => length() > maxLength && t('forms-too-long', { max: decimal(maxLength), length: decimal(length()) }),
    );

  // A choice from a list cannot break a range or a length.
  const isTyped = node.matches('label:has(> textarea, > input:not([list]))');
  stateLimits(
    control,
    required && isEmpty() && t('forms-required'),
    isTyped && range && rangeText(range),
    isTyped && maxLength !== undefined && t('forms-max-length', { max: decimal(maxLength) }),
  );
  return control;
}

/**
 * Holds a control of a form that is not generated to the limits of a field.
 * @param {Control} control @param {Schema} schema @param {string} path Such as `Simulation.runs`.
 */
export function limitedAs(control, schema, path) {
  const [message, name] = path.split('.');
  const field = schema.messages[message].find((it) => it.name === name);
  return field ? limited(control, field, '') : control;
}
