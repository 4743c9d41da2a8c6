// One box for talk and for formulas, with whom a seat speaks to and as whom.

import { recipientOptions } from '../../forms/options.js';
import { attempt, onSubmit } from '../../lib/attempt.js';
import { button, h } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { View } from '../../lib/view.js';

/** @import { Option } from '../../forms/inputs.js' */
/** @import { TableStore } from '../../lib/table-store.js' */

/** Enter rolls what begins like a formula: with a die, a sum, a bracket, a value, a function or a slash command. */
const FORMULA_START =
  /^\s*(\d*[dw]([\d%(@]|[fc]\b)|\d+\s*[dw]|\d+\s*[-+*/]\s*[\dd(@]|[({]\s*\d*d?\d|\[\[|@\w|\/\w|[a-z]+\([\dd@])/i;
/** The value of "As" for a name that the GM types. */
const ANY_NAME = '?';

class TalkBox extends View {
  #text = '';
  /** A seat's id, or '' for everyone. */
  #to = '';
  /** A character's id, `ANY_NAME`, or '' for the seat itself. */
  #as = '';
  #name = '';

  /** @param {TableStore} store */
  #roll(store) {
    const formula = this.#text;
    const who = store.selected;
    const rollsForCharacter = who && store.mayControl(who.id) && (!store.isGm || formula.includes('@'));
    return store.send('roll.formula', { formula, character: rollsForCharacter ? who.id : undefined });
  }

  /** The choice of who sees the dice does not apply to talk. @param {TableStore} store */
  async #say(store) {
    const text = this.#text;
    const speaker = this.#as === ANY_NAME ? { name: this.#name || t('story-a-voice') } : { character: this.#as };
    await store.table.call('story.say', { text, to: this.#to ? [this.#to] : [], ...speaker });

    const input = /** @type {HTMLInputElement} */ (this.querySelector('[name=formula]'));
    if (input.value === text) this.#text = input.value = '';
    this.draw(store);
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

    /** @param {string} label @param {() => Promise<unknown>} work @param {boolean} isUsual What Enter does. */
    const choice = (label, work, isUsual) =>
      button(label, () => attempt(/** @type {HTMLElement} */ (this.firstElementChild), work), {
        class: isUsual && this.#text ? 'primary' : undefined,
      });
    const say = () => this.#say(store);
    const roll = () => this.#roll(store);
    return [
      h(
        'form',
        { class: 'row', onsubmit: onSubmit(isFormula ? roll : say) },
        input,
        choice(this.#to ? t('story-whisper') : t('story-say'), say, !isFormula),
        choice(t('common-roll'), roll, isFormula),
      ),
      this.#speechChoices(store),
    ];
  };
}

customElements.define('dt-roller', TalkBox);
