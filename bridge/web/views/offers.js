// The buttons of prompts and of open rolls.

import { Refusal } from '../../client/dreadtable.js';
import { command, onSubmit } from '../lib/attempt.js';
import { h } from '../lib/dom.js';
import { define } from '../lib/view.js';
import { decimal, percent, t } from '../lib/words.js';

/** @import { Choice, OpenRoll, Prompt } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */

/** A roll that has succeeded already can only gain successes, so then it tells their number. @param {Desk} desk @param {Choice} option @param {string} [roll] */
function withOdds(desk, option, roll) {
  const now = roll ? desk.ask('odds.get', { roll }) : undefined;
  const after = now instanceof Refusal ? undefined : now?.options[option.key];
  if (!after || now instanceof Refusal) return option.label;
  const gain =
    now?.success === 1
      ? t('≈ {mean} successes', { mean: decimal(Math.round(after.mean * 10) / 10) })
      : percent(after.success ?? 0);
  return [
    option.label,
    h(
      'small',
      {},
      ` ${gain}`,
      Boolean(after.panic) && `, ${t('panic {chance}', { chance: percent(after.panic ?? 0) })}`,
    ),
  ];
}

/** @param {Desk} desk @param {Prompt} prompt @param {boolean} [hasOdds] Each costs a request after every commit. */
export function answers(desk, prompt, hasOdds) {
  /** @param {Choice} option */
  const answer = (option) => {
    const data = { prompt: prompt.id, option: option.key };
    const attributes = { 'data-key': option.key, class: option.key === prompt.defaultOption ? 'usual' : undefined };
    if (!option.takesText)
      return command(desk, withOdds(desk, option, hasOdds ? prompt.roll : ''), 'prompt.answer', data, attributes);
    const onsubmit = onSubmit(
      (form) => desk.send('prompt.answer', { ...data, text: String(new FormData(form).get('text')) }),
      desk,
    );
    return h(
      'form',
      { class: 'row', onsubmit, 'data-key': option.key },
      h('input', { name: 'text', 'aria-label': option.label, autocomplete: 'off' }),
      h('button', {}, option.label),
    );
  };
  return h('div', { class: 'row options', 'data-key': prompt.id }, prompt.options.map(answer));
}

/** @param {Desk} desk @param {OpenRoll} open @param {boolean} [hasOdds] */
export const spendButtons = (desk, { roll, options }, hasOdds) =>
  options.map((option) =>
    command(
      desk,
      withOdds(desk, option, hasOdds ? roll?.id : ''),
      'roll.spend',
      { roll: roll?.id, option: option.key },
      { 'data-key': option.key },
    ),
  );

// What the seat can still do about the rolls and prompts whose ids the attribute `about` lists.
define('dt-offers', (desk, element) => {
  const { table } = desk;
  const [ids, isFolded] = [element.getAttribute('about')?.split(' ') ?? [], element.hasAttribute('folded')];
  const prompts = table
    .all('prompt')
    .filter(({ id, seat }) => ids.includes(id) && (desk.isGm || seat === table.seat.id));
  const rolls = table
    .all('roll')
    .filter(
      ({ roll, options }) => roll && ids.includes(roll.id) && options.length > 0 && desk.controls(roll.character),
    );
  const whose = (/** @type {string | undefined} */ id) =>
    prompts.length + rolls.length > 1 && h('small', {}, desk.nameOf(id ?? ''));
  const offers = [
    ...prompts.map((prompt) => [whose(prompt.character), answers(desk, prompt, desk.plays(prompt.character))]),
    ...rolls.map((open) => [
      whose(open.roll?.character),
      h('div', { class: 'row options' }, spendButtons(desk, open, !isFolded && desk.plays(open.roll?.character ?? ''))),
    ]),
  ];
  return isFolded && offers.length > 0 ? h('details', {}, h('summary', {}, t('Change the roll')), offers) : offers;
});
