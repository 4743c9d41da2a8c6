// What the table waits for, and the rolls that can still be changed.

import { Refusal } from '../../client/dreadtable.js';
import { command, onSubmit } from '../lib/attempt.js';
import { button, h } from '../lib/dom.js';
import { define } from '../lib/view.js';
import { percent, t } from '../lib/words.js';
import { diceView } from './dice.js';
import { turnLine } from './turns.js';

/** @import { Choice, OpenRoll, Prompt } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */

/** The odds of no more are asked for, since each is a request after every commit. */
const MAX_WITH_ODDS = 4;

/** The version up to which a seat has waved its open rolls away. @type {WeakMap<Desk, number>} */
const keptUpTo = new WeakMap();

/** @param {Desk} desk @param {Choice} option @param {string} [roll] */
function withOdds(desk, option, roll) {
  const odds = roll ? desk.ask('odds.get', { roll }) : undefined;
  const { success, panic } = (odds instanceof Refusal ? undefined : odds?.options[option.key]) ?? {};
  const risk = panic ? `, ${t('panic {chance}', { chance: percent(panic) })}` : '';
  return [option.label, success !== undefined && h('small', {}, ` ${percent(success)}${risk}`)];
}

/** @param {Desk} desk @param {Prompt} prompt */
export const mayAnswer = (desk, prompt) =>
  prompt.options.length > 0 && (desk.isGm || prompt.seat === desk.table.seat.id);

/** @param {Desk} desk @param {Prompt} prompt @param {boolean} [hasOdds] */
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
  return h('div', { class: 'row options' }, prompt.options.map(answer));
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

/** The seat's latest open roll. A GM gets those of the characters that nobody else plays. @param {Desk} desk */
function latestOpenRoll(desk) {
  const { table } = desk;
  const isOwn = (/** @type {string} */ id) =>
    desk.controls(id) && (table.get('seat', table.get('character', id)?.owner) ?? table.seat).id === table.seat.id;
  const own = table
    .all('roll')
    .filter(({ roll, veil }) => isOwn(roll?.character ?? '') || (desk.isGm && veil?.drawn && !veil.seat));
  const [latest] = own.sort((a, b) => b.version - a.version);
  return latest?.options.length > 0 && latest.version > (keptUpTo.get(desk) ?? 0) ? latest : undefined;
}

/** @param {Desk} desk @param {OpenRoll} open */
function openRollView(desk, open) {
  const keep = () => {
    keptUpTo.set(desk, open.version);
    desk.changed();
  };
  return (
    open.roll &&
    h(
      'div',
      { class: 'ask', role: 'group', 'aria-label': t('Change the roll'), 'data-key': 'open' },
      h('p', {}, `${desk.nameOf(open.roll.character)}: ${open.roll.label}`),
      diceView(open.roll),
      h(
        'div',
        { class: 'row options' },
        spendButtons(desk, open, true),
        button(t('Let it stand'), keep, { class: 'usual', 'data-key': 'keep' }),
      ),
    )
  );
}

/** @param {Desk} desk @param {Prompt} prompt */
function waitedFor(desk, prompt) {
  const seat = desk.table.get('seat', prompt.seat);
  if (!seat) return t('the GM');
  return desk.table.present.has(seat.id) ? seat.name : `${seat.name} (${t('away')})`;
}

define('dt-waiting', (desk) => {
  const prompts = desk.table.all('prompt').sort((a, b) => a.action - b.action);
  const isOwn = (/** @type {Prompt} */ prompt) =>
    desk.table.get('seat', prompt.seat) ? prompt.seat === desk.table.seat.id : desk.isGm;
  const [own, others] = [prompts.filter(isOwn), prompts.filter((prompt) => !isOwn(prompt))];
  const ask = (/** @type {Prompt} */ prompt, /** @type {number} */ index) =>
    h(
      'div',
      { class: 'ask', role: 'group', 'aria-label': prompt.text, 'data-key': prompt.id },
      h('p', {}, prompt.text),
      answers(desk, prompt, index < MAX_WITH_ODDS),
    );
  const line =
    others.length > 0 &&
    t('Waiting for {names}', { names: [...new Set(others.map((prompt) => waitedFor(desk, prompt)))].join(', ') });
  const open = own.length === 0 ? latestOpenRoll(desk) : undefined;
  return [
    turnLine(desk),
    own.map(ask),
    open && openRollView(desk, open),
    line &&
      (desk.isGm
        ? h(
            'details',
            { class: 'awaited' },
            h('summary', {}, line, h('small', {}, ` · ${t('answer for them')}`)),
            others.map(ask),
          )
        : h('p', { class: 'awaited' }, line)),
  ];
});
