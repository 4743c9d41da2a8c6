// One box for talk, formulas and typed commands, with whom a seat speaks to and as whom.

import { recipientOptions } from '../../forms/options.js';
import { attempt, onSubmit } from '../../lib/attempt.js';
import { button, h } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { View } from '../../lib/view.js';

/** @import { Completion } from '../../../client/api.js' */
/** @import { Option } from '../../forms/inputs.js' */
/** @import { TableStore } from '../../lib/table-store.js' */

/** Enter rolls what begins like a formula: with a die, a sum, a bracket, a value, a function or a slash command. */
const FORMULA_START =
  /^\s*(\d*[dw]([\d%(@]|[fc]\b)|\d+\s*[dw]|\d+\s*[-+*/]\s*[\dd(@]|[({]\s*\d*d?\d|\[\[|@\w|\/(\p{L}|$)|[a-z]+\([\dd@])/iu;
const A_DIE = /\b\d*[dw](\d|%|f\b)/i;
const MAX_COMPLETIONS = 8;
/** The value of "As" for a name that the GM types. */
const ANY_NAME = '?';

class TalkBox extends View {
  #text = '';
  /** A seat's id, or '' for everyone. */
  #to = '';
  /** A character's id, `ANY_NAME`, or '' for the seat itself. */
  #as = '';
  #name = '';

  /** The last that have arrived. They stay while the next are on their way. @type {Completion[]} */
  #completions = [];

  get #input() {
    return /** @type {HTMLInputElement} */ (this.querySelector('[name=formula]'));
  }

  /** @param {TableStore} store @param {string} text */
  #setText(store, text) {
    this.#text = this.#input.value = text;
    this.draw(store);
  }

  /** The line, for the character whose sheet is open. A GM's plain formula is nobody's. @param {TableStore} store */
  #request(store) {
    const line = this.#text;
    const who = store.selected;
    const isPlain = A_DIE.test(line) && !line.includes('@');
    return { line, character: who && store.mayControl(who.id) && !(store.isGm && isPlain) ? who.id : undefined };
  }

  /** A formula stays in the box, to be rolled again. @param {TableStore} store @param {boolean} [force] */
  async #run(store, force) {
    const request = this.#request(store);
    await store.send('text.run', { ...request, to: this.#to ? [this.#to] : [] }, force);
    if (this.#text === request.line && !A_DIE.test(request.line)) this.#setText(store, '');
  }

  /** What can follow a line that begins with a slash. @param {TableStore} store */
  #completionsView(store) {
    const answer = this.#text.startsWith('/') ? store.query('text.complete', this.#request(store)) : new Error();
    if (answer) this.#completions = 'completions' in answer ? answer.completions : [];

    const take = (/** @type {string} */ line) => {
      this.#setText(store, line);
      this.#input.focus();
    };
    const buttons = this.#completions
      .slice(0, MAX_COMPLETIONS)
      .map(({ line, label, about }) =>
        button(label, () => take(line), { class: 'small', title: about || undefined, 'data-key': line }),
      );
    return (
      buttons.length > 0 &&
      h(
        'div',
        { class: 'row', role: 'group', 'aria-label': t('story-completions'), 'data-key': 'completions' },
        buttons,
      )
    );
  }

  /** The choice of who sees the dice does not apply to talk. @param {TableStore} store */
  async #say(store) {
    const text = this.#text;
    const speaker = this.#as === ANY_NAME ? { name: this.#name || t('story-a-voice') } : { character: this.#as };
    await store.table.call('story.say', { text, to: this.#to ? [this.#to] : [], ...speaker });
    if (this.#text === text) this.#setText(store, '');
  }

  /** A choice that is no longer on offer stays, so that a whisper is refused and never goes to everyone. @param {TableStore} store @param {string} label @param {Option[]} options @param {string} chosen @param {(key: string) => void} choose */
  #choice(store, label, options, chosen, choose) {
    const all = options.some(({ key }) => key === chosen) ? options : [...options, { key: chosen, label: '—' }];
    const onchange = (/** @type {Event} */ { currentTarget }) => {
      choose(/** @type {HTMLSelectElement} */ (currentTarget).value);
      this.draw(store);
    };
    const items = all.map(({ key, label }) => h('option', { value: key, selected: key === chosen }, label));
    return (
      all.length > 1 &&
      h('select', { 'aria-label': label, 'data-key': label, 'data-secret': chosen !== '', onchange }, items)
    );
  }

  /** @param {TableStore} store */
  #speechChoices(store) {
    const whispers = recipientOptions(store).map(({ key, label }) => ({
      key,
      label: t('story-whisper-to', { name: label }),
    }));
    const voices = store.characters.filter(({ id, hidden }) => !hidden && store.plays(id));
    const speakers = [
      { key: '', label: t('story-speak-as', { name: store.table.seat.name }) },
      ...voices.map(({ id, name }) => ({ key: id, label: t('story-speak-as', { name }) })),
      ...(store.isGm ? [{ key: ANY_NAME, label: t('story-speak-as-someone') }] : []),
    ];
    const oninput = (/** @type {Event} */ { currentTarget }) =>
      (this.#name = /** @type {HTMLInputElement} */ (currentTarget).value);

    return h(
      'div',
      { class: 'row speech' },
      this.#choice(
        store,
        t('story-who-hears'),
        [{ key: '', label: t('story-to-everyone') }, ...whispers],
        this.#to,
        (key) => (this.#to = key),
      ),
      this.#choice(store, t('story-who-speaks'), speakers, this.#as, (key) => (this.#as = key)),
      this.#as === ANY_NAME &&
        h('input', {
          'aria-label': t('story-speaker-name'),
          placeholder: t('story-a-voice'),
          value: this.#name,
          oninput,
        }),
    );
  }

  /** @override @param {TableStore} store */
  render = (store) => {
    if (!store.hasVerb('roll.formula')) return undefined;

    const isFormula = FORMULA_START.test(this.#text);
    const oninput = (/** @type {Event} */ { currentTarget }) => {
      this.#text = /** @type {HTMLInputElement} */ (currentTarget).value;
      this.draw(store);
    };
    const input = h('input', {
      name: 'formula',
      'aria-label': t('dice-formula'),
      placeholder: t('dice-formula-example'),
      autocomplete: 'off',
      enterkeyhint: 'send',
      oninput,
    });

    /** @param {string} label @param {(force?: boolean) => Promise<unknown>} work @param {boolean} isUsual What Enter does. */
    const choice = (label, work, isUsual) =>
      button(label, () => attempt(/** @type {HTMLElement} */ (this.firstElementChild), work, store), {
        class: isUsual && this.#text ? 'primary' : undefined,
      });
    const say = () => this.#say(store);
    const roll = (/** @type {boolean | undefined} */ force) => this.#run(store, force);
    return [
      h(
        'form',
        { class: 'row', onsubmit: onSubmit((_, force) => (isFormula ? roll(force) : say()), store) },
        input,
        choice(this.#to ? t('story-whisper') : t('story-say'), say, !isFormula),
        choice(
          this.#text.startsWith('/') && !A_DIE.test(this.#text) ? t('story-do-it') : t('common-roll'),
          roll,
          isFormula,
        ),
      ),
      this.#completionsView(store),
      this.#speechChoices(store),
    ];
  };
}

customElements.define('dt-roller', TalkBox);
