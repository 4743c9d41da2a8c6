// What the table waits for, and the seat's latest roll while it is fresh.

import { button, h } from '../lib/dom.js';
import { View } from '../lib/view.js';
import { t } from '../lib/words.js';
import { diceView } from './dice.js';
import { answers, spendButtons } from './offers.js';
import { turnLine } from './turns.js';

/** @import { Prompt } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */

/** Whether a prompt waits for this seat. @param {Desk} desk @param {Prompt} prompt */
export const isAsked = ({ table, isGm }, prompt) =>
  table.get('seat', prompt.seat) ? prompt.seat === table.seat.id : isGm;

/** @param {Desk} desk @param {Prompt} prompt @param {boolean} hasOdds */
function ask(desk, prompt, hasOdds) {
  const roll = desk.rolls.get(prompt.roll);
  return h(
    'div',
    { class: 'ask', role: 'group', 'aria-label': prompt.text, 'data-key': prompt.id },
    h('p', {}, prompt.text),
    roll && diceView(roll),
    answers(desk, prompt, hasOdds),
  );
}

/** @param {Desk} desk @param {Prompt[]} prompts */
function awaited(desk, prompts) {
  /** @param {string} id */
  const name = (id) => {
    const seat = desk.table.get('seat', id);
    const characters = prompts.filter((it) => it.seat === id).map((it) => desk.nameOf(it.character));
    const notes = [
      ...new Set(characters.filter((character) => character !== seat?.name)),
      seat && !desk.table.present.has(seat.id) && t('away'),
    ].filter(Boolean);
    return `${seat?.name ?? t('the GM')}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
  };
  const line = t('Waiting for {names}', { names: [...new Set(prompts.map(({ seat }) => seat))].map(name).join(', ') });
  if (!desk.isGm) return h('p', { class: 'awaited' }, line);
  const summary = h('summary', {}, line, h('small', {}, ` · ${t('answer for them')}`));
  return h(
    'details',
    { class: 'awaited', 'data-key': 'others' },
    summary,
    prompts.map((prompt) => ask(desk, prompt, false)),
  );
}

class Waiting extends View {
  /** Rolls up to this version have had their moment, and can be changed only from the log. */
  #stale = 0;
  #turn = '';
  /** Where the keyboard was before it was brought here. @type {Element | null} */
  #cameFrom = null;

  /** @param {Desk} desk */
  #latestRoll(desk) {
    const own = desk.table
      .all('roll')
      .filter(({ roll, veil }) => desk.plays(roll?.character ?? '') || (desk.isGm && veil?.drawn && !veil.seat));
    const [open] = own.sort((a, b) => b.version - a.version);
    if (!open?.roll || open.options.length === 0 || open.version <= this.#stale) return undefined;
    const keep = () => {
      this.#stale = open.version;
      this.draw(desk);
    };
    return h(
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
    );
  }

  /** @override @param {Desk} desk */
  render = (desk) => {
    const prompts = desk.table.all('prompt').sort((a, b) => a.action - b.action);
    const [[first, ...more], others] = [
      prompts.filter((prompt) => isAsked(desk, prompt)),
      prompts.filter((prompt) => !isAsked(desk, prompt)),
    ];
    const turn = `turn ${desk.fight?.turn}`;
    if (first || (this.#turn && turn !== this.#turn)) this.#stale = desk.table.version;
    this.#turn = turn;
    const rest = h('summary', {}, t('More questions for you: {count}', { count: more.length }));
    return [
      turnLine(desk),
      first ? ask(desk, first, true) : this.#latestRoll(desk),
      more.length > 0 &&
        h(
          'details',
          { class: 'awaited', 'data-key': 'more' },
          rest,
          more.map((prompt) => ask(desk, prompt, false)),
        ),
      others.length > 0 && awaited(desk, others),
    ];
  };

  /** A keyboard that has just rolled is brought to the options, and back afterwards. @override @param {Desk} desk */
  draw(desk) {
    const option = () => /** @type {HTMLElement | null} */ (this.querySelector(':scope > .ask button'));
    const [before, focused] = [option(), document.activeElement];
    const wasHere = this.contains(focused);
    super.draw(desk);
    if (!wasHere && option() && option() !== before && focused?.matches('.trait:focus-visible')) {
      this.#cameFrom = focused;
      option()?.focus();
    } else if (wasHere && !this.contains(document.activeElement)) {
      (option() ?? /** @type {HTMLElement | null} */ (this.#cameFrom))?.focus({ preventScroll: true });
    }
  }
}

customElements.define('dt-waiting', Waiting);
