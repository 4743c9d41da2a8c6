// The controls for a table's language.

import { LANGUAGES, languageName, nameOf } from '../lib/i18n.js';
import { h } from '../lib/dom.js';
import { select } from './inputs.js';

/** @import { Control } from './inputs.js' */
/** @import { Schema } from './schema.js' */

/**
 * One list of all languages, which fills one of two fields of `Settings`: `language` if that enum has the chosen
 * language, and `languageTag` if it has not.
 * @param {Schema} schema
 * @param {string} current The tag that is selected at first.
 * @returns {Record<string, Control>}
 */
export function languageControls(schema, current) {
  const options = [...new Set([...LANGUAGES, current])].map((tag) => ({ key: tag, label: languageName(tag) }));
  const { node, read } = select(nameOf('language'), options, current);
  const enumValue = () => schema.enums.Language.find(({ short }) => short === read())?.name;

  return {
    language: { node, read: enumValue },
    languageTag: { node: h('span', { hidden: true }), read: () => (enumValue() ? undefined : read()) },
  };
}
