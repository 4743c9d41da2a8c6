// Formats Fluent messages, which the bridge has compiled to JSON (`bridge/src/locales.rs`).

/** @typedef {Record<string, string | number>} Values */
/** @typedef {string | Part[]} Pattern */
/** @typedef {{ select: Part, variants: Record<string, Pattern>, default: string }} Selector */
/** @typedef {string | { variable: string } | { message: string } | Selector} Part */
/** @typedef {Record<string, Pattern>} Messages By id. A term's id is `-term`, and an attribute's `message.attribute`. */
/** @typedef {{ text: string, isComplete: boolean }} Formatted It is incomplete if a variable or a reference was missing. */

/** Limits nested references, so that messages which refer to each other cannot loop. */
const MAX_DEPTH = 10;

/**
 * A number takes the variant with its exact value, or else that of its plural category.
 * @param {Selector} selector @param {string | number} value @param {string} language
 */
function chooseVariant({ variants, default: fallback }, value, language) {
  const category = typeof value === 'number' && new Intl.PluralRules(language).select(value);
  const key = [String(value), category].find((key) => key && Object.hasOwn(variants, key));
  return variants[key || fallback];
}

/**
 * Formats a message in the first of the languages that has it. A missing variable is shown as `{$name}`.
 * @param {Record<string, Messages>} catalogue By language tag.
 * @param {string[]} languages
 * @param {string} id
 * @param {Values} values
 * @returns {Formatted | undefined}
 */
export function formatMessage(catalogue, languages, id, values) {
  let isComplete = true;
  const missing = (/** @type {string} */ name) => {
    isComplete = false;
    return `{${name}}`;
  };

  /** @param {string} id @param {number} depth @returns {string | undefined} */
  function message(id, depth) {
    const language = languages.find((tag) => Object.hasOwn(catalogue[tag], id));
    return language && depth < MAX_DEPTH ? String(resolve(catalogue[language][id], language, depth)) : undefined;
  }

  /** @param {Pattern | Part} part @param {string} language @param {number} depth @returns {string | number} */
  function resolve(part, language, depth) {
    if (typeof part === 'string') return part;
    if (Array.isArray(part)) return part.map((it) => resolve(it, language, depth)).join('');
    if ('variable' in part) return values[part.variable] ?? missing(`$${part.variable}`);
    if ('message' in part) return message(part.message, depth + 1) ?? missing(part.message);
    return resolve(chooseVariant(part, resolve(part.select, language, depth), language), language, depth);
  }

  const text = message(id, 0);
  return text === undefined ? undefined : { text, isComplete };
}
