// The controls for a table's language.

import { LANGUAGES, languageName, languageOf, nameOf } from '../lib/i18n.js';
import { h } from '../lib/dom.js';
import { select } from './inputs.js';

/** @import { Control } from './inputs.js' */
/** @import { Schema } from './schema.js' */

/**
 * One list of all languages, which fills two fields of `Settings`: `language` where that enum has the chosen one, and
 * `languageTag` where it does not or where the table has a tag already.
 * @param {Schema} schema
 * @param {{ language?: string, languageTag?: string }} settings As they are now.
 * @returns {Record<string, Control>}
 */
export function languageControls(schema, settings) {
  const current = languageOf(settings);
  const options = [...new Set([...LANGUAGES, current])].map((tag) => ({ key: tag, label: languageName(tag) }));
  const { node, read } = select(nameOf('language'), options, current);

  const enumValue = () => schema.enums.Language.find(({ short }) => short === read())?.name;
  const tag = () => (enumValue() && !settings.languageTag ? undefined : read());
  return { language: { node, read: enumValue }, languageTag: { node: h('span', { hidden: true }), read: tag } };
}
