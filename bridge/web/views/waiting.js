// The open prompts, and the seat's latest roll until it is dismissed or the turn ends.

import { button, h } from '../lib/dom.js';
import { View } from '../lib/view.js';
import { t } from '../lib/i18n.js';
import { standingRollView } from './dice.js';
import { answerButtons, optionsHelp, spendButtons } from './roll-options.js';
import { secretDiceLine } from './dice-settings.js';
import { turnLine } from './turns.js';

/** @import { OpenRoll, Prompt } from '../../client/api.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** Whether a prompt waits for this seat. @param {TableStore} store @param {Prompt} prompt */
export const isAsked = ({ table, isGm }, prompt) =>
  table.get('seat', prompt.seat) ? prompt.seat === table.seat.id : isGm;

/** @param {TableStore} store @param {Prompt} prompt @param {boolean} hasOdds */
function promptView(store, prompt, hasOdds) {
  const roll = store.rolls.get(prompt.roll);
  return h(
    'div',
    { class: 'ask', role: 'group', 'aria-label': prompt.text, 'data-key': prompt.id },
    roll ? standingRollView(prompt.text, roll) : h('p', {}, prompt.text),
    answerButtons(store, prompt, hasOdds),
  );
}

/** @param {TableStore} store @param {Prompt[]} prompts */
function othersPrompts(store, prompts) {
  /** @param {string} id */
  const name = (id) => {
    const seat = store.table.get('seat', id);
    const characters = prompts.filter((it) => it.seat === id).map((it) => store.characterName(it.character));
    const notes = [
      ...new Set(characters.filter((character) => character !== seat?.name)),
      seat && !store.table.present.has(seat.id) && t('table-away'),
    ].filter(Boolean);
    return `${seat?.name ?? t('table-the-gm-in-a-sentence')}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
  };
  const line = t('common-waiting-for', { names: [...new Set(prompts.map(({ seat }) => seat))].map(name).join(', ') });
  if (!store.isGm) return h('p', { class: 'awaited' }, line);
  const summary = h('summary', {}, line, h('small', {}, ` · ${t('table-answer-for-them')}`));
  return h(
    'details',
    { class: 'awaited', 'data-key': 'others' },
    summary,
    prompts.map((prompt) => promptView(store, prompt, false)),
  );
}

/** Whether the seat decides on changing a roll: its own character's or pool, or for the GM one that only the GM saw. @param {TableStore} store @param {OpenRoll} open */
function isOwnRoll(store, { roll, veil, seat }) {
  const isHiddenFromAllPlayers = veil?.drawn && !veil.seat;
  const isOwn = seat ? seat === store.table.seat.id : store.plays(roll?.character ?? '');
  return isOwn || (store.isGm && isHiddenFromAllPlayers);
}

class Waiting extends View {
  /** Rolls up to this table version are no longer shown here. They can still be changed from the log. */
  #dismissedUpTo = 0;
  #turn = '';
  /** The element that had the focus before it was moved here. @type {Element | null} */
  #previousFocus = null;

  /** @param {TableStore} store */
  #latestRoll(store) {
    const own = store.table.all('roll').filter((open) => isOwnRoll(store, open));
    const [open] = own.sort((a, b) => b.version - a.version);
    if (!open?.roll || open.options.length === 0 || open.version <= this.#dismissedUpTo) return undefined;
    const dismiss = () => {
      this.#dismissedUpTo = open.version;
      this.draw(store);
    };
    return h(
      'div',
      { class: 'ask', role: 'group', 'aria-label': t('common-change-the-roll'), 'data-key': 'open' },
      standingRollView(
        [store.characterName(open.roll.character), open.roll.label].filter(Boolean).join(': '),
        open.roll,
      ),
      h(
        'div',
        { class: 'row options' },
        spendButtons(store, open, true),
        button(t('table-let-it-stand'), dismiss, { class: 'usual', 'data-key': 'keep' }),
      ),
      optionsHelp(open.options, open.roll.id),
    );
  }

  /** @override @param {TableStore} store */
  render = (store) => {
    const prompts = store.table.all('prompt').sort((a, b) => a.action - b.action);
    const [first, ...more] = prompts.filter((prompt) => isAsked(store, prompt));
    const others = prompts.filter((prompt) => !isAsked(store, prompt));

    const turn = `turn ${store.fight?.turn}`;
    if (first || (this.#turn && turn !== this.#turn)) this.#dismissedUpTo = store.table.version;
    this.#turn = turn;
    const rest = h('summary', {}, t('table-more-prompts', { count: more.length }));
    return [
      secretDiceLine(store),
      turnLine(store),
      first ? promptView(store, first, true) : this.#latestRoll(store),
      more.length > 0 &&
        h(
          'details',
          { class: 'awaited', 'data-key': 'more' },
          rest,
          more.map((prompt) => promptView(store, prompt, false)),
        ),
      others.length > 0 && othersPrompts(store, others),
    ];
  };

  /** After a roll by keyboard, moves the focus to the roll's options, and back once they are gone. @override @param {TableStore} store */
  draw(store) {
    const option = () => /** @type {HTMLElement | null} */ (this.querySelector(':scope > .ask button'));
    const before = option();
    const focused = this.ownerDocument.activeElement;
    const wasHere = this.contains(focused);
    super.draw(store);
    if (!wasHere && option() && option() !== before && focused?.matches('.trait:focus-visible')) {
      this.#previousFocus = focused;
      option()?.focus();
    } else if (wasHere && !this.contains(this.ownerDocument.activeElement)) {
      (option() ?? /** @type {HTMLElement | null} */ (this.#previousFocus))?.focus({ preventScroll: true });
    }
  }
}

customElements.define('dt-waiting', Waiting);
