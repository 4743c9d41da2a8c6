// The page's words and numbers in the reader's language. The words are in `locales/<tag>/page/`.

import { Refusal } from '../../client/dreadtable.js';
import { formatMessage } from './fluent.js';
import { FALLBACK, MESSAGES } from './messages.js';

/** @import { Values } from './fluent.js' */

/** The tags of all languages, with the fallback first. */
export const LANGUAGES = [...new Set([FALLBACK, ...Object.keys(MESSAGES)])];

/** The ids of all messages, including those that have only attributes. */
const MESSAGE_IDS = new Set(Object.keys(MESSAGES[FALLBACK]).map((id) => id.split('.')[0]));

/** The tag of the language that the page is shown in. */
export let language = FALLBACK;

/** Where a message is looked for, in order. */
let lookupOrder = [FALLBACK];

/** Takes the closest language that there is: for `pt-BR` that one, or else `pt`, or else the fallback. @param {string} tag */
export function setLanguage(tag) {
  const wanted = `${tag.toLowerCase()}-`;
  const matches = LANGUAGES.filter((known) => wanted.startsWith(`${known.toLowerCase()}-`));
  lookupOrder = [...matches.sort((a, b) => b.length - a.length), FALLBACK];
  language = lookupOrder[0];
}

setLanguage(navigator.language);

/** The tag of a table's language. @param {{ language?: string, languageTag?: string }} [settings] */
export const languageOf = (settings) => settings?.languageTag || shortName(settings?.language ?? '', 1) || FALLBACK;

/** The key of a table's game, such as `phase-six`. @param {{ game?: string }} [settings] */
export const gameKeyOf = (settings) => shortName(settings?.game ?? '', 1);

/** What a language calls itself. @param {string} tag */
export const languageName = (tag) =>
  (LANGUAGES.includes(tag) && formatMessage(MESSAGES, [tag], 'language-name', {})?.text) || tag;

/** @param {string} id @param {Values} [values] */
const lookUp = (id, values = {}) => formatMessage(MESSAGES, lookupOrder, id, values);

/** @param {string} id */
export const hasMessage = (id) => MESSAGE_IDS.has(id);

/** The text of a message or an attribute that need not exist. @param {string} id */
export const findText = (id) => lookUp(id)?.text;

/** The text of a message. @param {string} id @param {Values} [values] */
export const t = (id, values) => lookUp(id, values)?.text ?? id;

/** The name of a verb, a field or an enum's value. One that has no message is named after its key. @param {string} key */
export function nameOf(key) {
  const message = lookUp(key.includes('.') ? `verb-${key.replace('.', '-')}` : `name-${key}`);
  if (message) return message.text;

  const words = key.replace(/^\w+\./, '').replace(/[A-Z]|-./g, (start) => ` ${start.slice(-1).toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The name of a field or an enum's value, which `name-<Type>-<key>` sets where the shared one will not do. @param {string} type @param {string} key */
export const nameIn = (type, key) => findText(`name-${type}-${key}`) ?? nameOf(key);

/** A game's name in the list of games, which `game-<short>` sets where `name-<short>` will not do. @param {string} short */
export const gameName = (short) => findText(`game-${short}`) ?? nameOf(short);

/** `TIME_OF_DAY_MORNING` with a prefix of 3 words is `morning`. @param {string} value @param {number} prefixWords */
const shortName = (value, prefixWords) => value.toLowerCase().split('_').slice(prefixWords).join('-');

/** The name of an enum's value. @param {string} value @param {number} prefixWords How many words the enum's name has. */
export const choiceName = (value, prefixWords) => nameOf(shortName(value, prefixWords));

/** Rounds to a whole percentage, but shows 0 and 100 only for what is certain. @param {number} chance */
export function percent(chance) {
  const whole = Math.round(chance * 100);
  const shown = whole === 100 && chance < 1 - 1e-9 ? '>99' : whole === 0 && chance > 1e-9 ? '<1' : whole;
  return t('common-percent', { chance: shown });
}

/** @param {number} value */
export const decimal = (value) => value.toLocaleString(language, { maximumFractionDigits: 2 });

/** @param {number} value */
export const signed = (value) => (value > 0 ? `+${value}` : String(value).replace('-', '−'));

/** @param {string | undefined} time */
export const timeOfDay = (time) => new Date(time ?? 0).toLocaleTimeString(language, { timeStyle: 'short' });

/** A length of time in its two largest units, such as "2 hr 5 min". @param {number} seconds */
export function duration(seconds) {
  const units = {
    day: seconds / 86_400,
    hour: (seconds / 3600) % 24,
    minute: (seconds / 60) % 60,
    second: seconds % 60,
  };
  const parts = Object.entries(units).filter(([, count]) => count >= 1);
  return parts
    .slice(0, 2)
    .map(([unit, count]) => Math.floor(count).toLocaleString(language, { style: 'unit', unit }))
    .join(' ');
}

/** An error as a sentence. The page words only the refusals that come with no table's language. @param {unknown} error */
export function errorText(error) {
  if (!(error instanceof Refusal)) return error instanceof Error ? error.message : String(error);
  const own = lookUp(`refusal-${error.reason.toLowerCase().replaceAll('_', '-')}`, error.metadata);
  return own?.isComplete ? own.text : error.localizedMessage;
}
