// The buttons of prompts and of open rolls.

import { Refusal } from '../../client/dreadtable.js';
import { commandButton, onSubmit } from '../lib/attempt.js';
import { facts, h } from '../lib/dom.js';
import { define } from '../lib/view.js';
import { decimal, percent, t } from '../lib/i18n.js';

/** @import { Choice, OpenRoll, Prompt } from '../../client/api.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** An option's label with its chance of success, or with the expected successes if the roll has succeeded already. @param {TableStore} store @param {Choice} option @param {string} [roll] */
function labelWithOdds(store, option, roll) {
  const now = roll ? store.query('odds.get', { roll }) : undefined;
  const after = now instanceof Refusal ? undefined : now?.options[option.key];
  if (!after || now instanceof Refusal) return option.label;
  const gain =
    now?.success === 1
      ? t('dice-expected-successes', { mean: decimal(Math.round(after.mean * 10) / 10) })
      : percent(after.success ?? 0);
  return [
    option.label,
    h(
      'small',
      {},
      ` ${gain}`,
      Boolean(after.panic) && `, ${t('dice-panic-after-option', { chance: percent(after.panic ?? 0) })}`,
    ),
  ];
}

/** An answer's label with the chance of the roll that it leads to, such as a dodge. @param {TableStore} store @param {Choice} option @param {Prompt} prompt */
function answerWithOdds(store, option, prompt) {
  if (prompt.roll) return labelWithOdds(store, option, prompt.roll);

  const odds = store.query('odds.get', { prompt: prompt.id });
  const chance = odds instanceof Refusal ? undefined : odds?.options[option.key]?.success;
  return [option.label, chance !== undefined && h('small', {}, ` ${percent(chance)}`)];
}

/** A fold that says what each option does. @param {Choice[]} options @param {string} id What they belong to. */
export function optionsHelp(options, id) {
  const explained = options.filter(({ about }) => about);
  return (
    explained.length > 0 &&
    h(
      'details',
      { class: 'help', 'data-key': `help ${id}` },
      h('summary', {}, t('common-what-each-does')),
      facts(
        explained.map(({ label, about }) => [label, about]),
        'definitions',
      ),
    )
  );
}

/** @param {TableStore} store @param {Prompt} prompt @param {boolean} [hasOdds] Whether to show odds, which costs a request after every commit. */
export function answerButtons(store, prompt, hasOdds) {
  /** @param {Choice} option */
  const answerButton = (option) => {
    const data = { prompt: prompt.id, option: option.key };
    const attributes = { 'data-key': option.key, class: option.key === prompt.defaultOption ? 'usual' : undefined };
    if (!option.takesText)
      return commandButton(
        store,
        hasOdds ? answerWithOdds(store, option, prompt) : option.label,
        'prompt.answer',
        data,
        attributes,
      );
    const onsubmit = onSubmit(
      (form) => store.send('prompt.answer', { ...data, text: String(new FormData(form).get('text')) }),
      store,
    );
    return h(
      'form',
      { class: 'row', onsubmit, 'data-key': option.key },
      h('input', { name: 'text', 'aria-label': option.label, autocomplete: 'off' }),
      h('button', {}, option.label),
    );
  };
  return [
    h('div', { class: 'row options', 'data-key': prompt.id }, prompt.options.map(answerButton)),
    optionsHelp(prompt.options, prompt.id),
  ];
}

/** @param {TableStore} store @param {OpenRoll} open @param {boolean} [hasOdds] */
export const spendButtons = (store, { roll, options }, hasOdds) =>
  options.map((option) =>
    commandButton(
      store,
      labelWithOdds(store, option, hasOdds ? roll?.id : ''),
      'roll.spend',
      { roll: roll?.id, option: option.key },
      { 'data-key': option.key },
    ),
  );

// The buttons that this seat has for the open rolls and the prompts that the attribute `ids` lists.
define('dt-roll-options', (store, element) => {
  const { table } = store;
  const ids = element.getAttribute('ids')?.split(' ') ?? [];
  const isFolded = element.hasAttribute('folded');
  const prompts = table
    .all('prompt')
    .filter(({ id, seat }) => ids.includes(id) && (store.isGm || seat === table.seat.id));
  const rolls = table
    .all('roll')
    .filter(
      ({ roll, options, seat }) =>
        roll &&
        ids.includes(roll.id) &&
        options.length > 0 &&
        (seat === table.seat.id || store.mayControl(roll.character)),
    );
  const characterLabel = (/** @type {string | undefined} */ id) =>
    prompts.length + rolls.length > 1 && h('small', {}, store.characterName(id ?? ''));
  const rows = [
    ...prompts.map((prompt) => [
      characterLabel(prompt.character),
      answerButtons(store, prompt, store.plays(prompt.character)),
    ]),
    ...rolls.map((open) => [
      characterLabel(open.roll?.character),
      h(
        'div',
        { class: 'row options' },
        spendButtons(store, open, !isFolded && store.plays(open.roll?.character ?? '')),
      ),
      optionsHelp(open.options, open.roll?.id ?? ''),
    ]),
  ];
  return isFolded && rows.length > 0 ? h('details', {}, h('summary', {}, t('common-change-the-roll')), rows) : rows;
});
