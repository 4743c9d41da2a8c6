// The controls with which a rule and its effect are built from choices.

import { h } from '../lib/dom.js';
import { t } from '../lib/i18n.js';
import { generatedControls } from './fields.js';
import { NO_OPTION, object, rows, select, text } from './inputs.js';
import { keyedOptions } from './options.js';
import { pickedFields } from './picked-fields.js';

/** @import { Context } from './fields.js' */
/** @import { Control, Option } from './inputs.js' */
/** @import { ControlMaker } from './table-controls.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** The fields of every rule, and those of one that fires. All others are for one that is passive. */
const OF_ANY_RULE = ['name', 'when', 'unless', 'cost'];
const OF_A_TRIGGERED_RULE = ['effect', 'ask', 'once', 'every'];

/** What is known of a fact's subject, and what to suggest for it. @param {TableStore} store */
function subjectsOf({ guide }) {
  const conditions = guide?.conditions ?? [];
  const tags = (guide?.sceneTags ?? []).map((tag) => ({ key: tag, label: tag }));
  /** @type {(Option & { words: Option[] })[]} */
  const subjects = [
    { key: 'self', label: t('workshop-fact-self'), words: conditions },
    { key: 'other', label: t('workshop-fact-other'), words: conditions },
    { key: 'source', label: t('workshop-fact-source'), words: [] },
    { key: 'roll', label: t('workshop-fact-roll'), words: keyedOptions(guide?.sheet?.traits ?? {}) },
    { key: 'scene', label: t('workshop-fact-scene'), words: tags },
  ];
  return subjects;
}

/** Facts such as `other:werewolf`, each as a choice and a word. @type {ControlMaker} */
export function factsControl({ store, label, value = [] }) {
  const subjects = subjectsOf(store);
  const suggestions = [...new Map(subjects.flatMap(({ words }) => words).map((it) => [it.key, it])).values()];

  const row = (fact = 'source:') => {
    const [key, given] = fact.split(':');
    const subject = select(t('workshop-fact-subject'), subjects, key);
    const word = text(t('workshop-fact-word'), { value: given, suggestions, autocapitalize: 'off' });
    return { node: object({ subject, word }).node, read: () => word.read() && `${subject.read()}:${word.read()}` };
  };
  return rows(label, row, value);
}

/** @param {Context} context @param {Record<string, any>} [values] */
const effectControl = (context, values) =>
  pickedFields(context, 'Effect', values, { prompt: t('workshop-add-to-effect') });

/** The choice of when it fires decides which other fields it has. @param {Context} context @param {Record<string, any>} [values] @returns {Control} */
function ruleControl(context, values = {}) {
  const { on } = generatedControls(context, 'Rule', (name) => name === 'on', values);
  const always = on.node.querySelector(`option[value="${NO_OPTION.key}"]`) ?? h('option', { value: NO_OPTION.key });
  always.textContent = t('workshop-always');
  on.node.querySelector('select')?.prepend(always);
  on.node.dataset.field = 'on';

  const restFor = (/** @type {Record<string, any> | undefined} */ given) => {
    const trigger = on.read();
    const usual = trigger ? ['effect', ...(trigger === 'TRIGGER_TIME' ? ['every'] : [])] : [];
    const isOffered = (/** @type {string} */ name) =>
      name !== 'on' &&
      name !== 'every' &&
      (OF_ANY_RULE.includes(name) || OF_A_TRIGGERED_RULE.includes(name) === Boolean(trigger));
    return pickedFields(context, 'Rule', given, { usual, isOffered, prompt: t('workshop-add-to-rule') });
  };
  let rest = restFor(values);
  on.node.addEventListener('input', () => {
    const old = rest;
    rest = restFor(old.read());
    old.node.replaceWith(rest.node);
  });

  const inWords = h('p', { class: 'about in-words', role: 'status' });
  const attributes = { class: 'fields', role: 'group', 'aria-label': t('workshop-rule') };
  return { node: h('div', attributes, on.node, rest.node, inWords), read: () => ({ ...rest.read(), on: on.read() }) };
}

/** @type {Context['messageControls']} */
export const RULE_CONTROLS = { Effect: effectControl, Rule: ruleControl };
