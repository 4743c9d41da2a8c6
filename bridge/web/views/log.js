// The log, newest first. However long it is, only a window of it is on the page.

import { button, h, morph } from '../lib/dom.js';
import { View } from '../lib/view.js';
import { errorText, language, t, timeOfDay } from '../lib/i18n.js';
import { diceView, modifiersView } from './dice.js';
import './roll-options.js';

/** @import { Commit } from '../../client/api.js' */
/** @import { TableStore } from '../lib/table-store.js' */
/** @typedef {Pick<Commit, 'version' | 'events' | 'action' | 'time' | 'givenFaces'>} Entry */

/** How many entries are on the page at once. */
const WINDOW = 60;
/** How many entries the window moves by at a time. */
const STEP = 5;
/** Commits are fetched this many at a time, so that parsing them does not stall scrolling. */
const PAGE = 100;
/** How many entries beyond the window are kept ready. */
const READ_AHEAD = 30;
/** Scrolling to within this many pixels of either end draws further entries there. */
const MARGIN = 600;
/** With more entries in memory than this, the log drops them and fetches them again on demand. */
const MAX_KEPT = 20_000;

/** @param {Commit['events']} events */
export const eventsView = (events) =>
  events.map(({ text, roll, audience }) =>
    h(
      'div',
      { class: 'event' },
      h('p', {}, !audience?.everyone && h('span', { class: 'tag' }, t('common-secret')), text),
      roll && [diceView(roll), modifiersView(roll)],
    ),
  );

/** The buttons of an entry's rolls that can still be changed. @param {TableStore} store @param {Entry} entry */
function rollOptionsView({ table }, { events }) {
  const rolled = events.flatMap(({ roll }) => roll?.id ?? []);
  const open = table.all('roll').flatMap(({ roll }) => (roll && rolled.includes(roll.id) ? roll.id : []));
  return open.length > 0 && h('dt-roll-options', { ids: open.join(' '), folded: true });
}

class Log extends View {
  /** Newest first. @type {Entry[]} */
  #entries = [];
  /** @type {Set<number>} */
  #undone = new Set();
  /** @type {Map<string, Element>} */
  #cards = new Map();
  /** The index of the first entry that is on the page. */
  #windowStart = 0;
  /** The commits that are still to be fetched. @type {AsyncGenerator<Commit> | undefined} */
  #older;
  #isReading = false;
  #errorText = '';
  #list = h('ol');
  #top = h('div', { class: 'newer' });
  #foot = h('p', { class: 'faint' });
  /** @type {(() => void)[]} */
  #unsubscribers = [];

  /** @override */
  connectedCallback() {
    this.replaceChildren(this.#top, this.#list, this.#foot);

    super.connectedCallback();
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    for (const unsubscribe of this.#unsubscribers.splice(0)) unsubscribe();
  }

  /** @param {TableStore} store */
  #subscribe(store) {
    const restart = () => {
      this.#entries = [];
      this.#windowStart = 0;
      this.#older = store.table.history(PAGE);
      this.#undone.clear();
    };
    const addCommit = (/** @type {Commit} */ commit) => {
      const entry = this.#entryOf(commit);
      if (!entry || entry.version <= (this.#entries[0]?.version ?? 0)) return;
      this.#entries.unshift(entry);
      if (this.#windowStart > 0 || this.scrollTop > MARGIN) this.#windowStart++;
      else if (this.#entries.length > MAX_KEPT) restart();
    };
    this.#unsubscribers = [store.table.on('snapshot', restart), store.table.on('commit', addCommit)];
    this.onscroll = () => this.#moveWindow(store);
    restart();
  }

  /** @param {Commit} commit @returns {Entry | undefined} */
  #entryOf({ version, events, action, undoes, time, givenFaces }) {
    if (undoes) this.#undone.add(undoes);
    return events.length > 0 ? { version, events, action, time, givenFaces } : undefined;
  }

  /** @param {TableStore} store */
  async #fetchOlder(store) {
    const older = this.#older;
    const needsMore = () => older === this.#older && this.#entries.length < this.#windowStart + WINDOW + READ_AHEAD;
    if (!older || this.#isReading || !needsMore() || store.table.status !== 'open') return;
    this.#isReading = true;
    try {
      while (needsMore()) {
        const next = await older.next();
        if (older !== this.#older) break;
        if (next.done) this.#older = undefined;
        else store.rememberAskedRolls(next.value);
        const entry = next.value && this.#entryOf(next.value);
        if (entry && entry.version < (this.#entries.at(-1)?.version ?? Infinity)) this.#entries.push(entry);
      }
      this.#errorText = '';
    } catch (error) {
      this.#errorText = errorText(error);
      this.#older = store.table.history(PAGE);
    }
    this.#isReading = false;
    store.redraw();
  }

  /** @param {TableStore} store */
  #moveWindow(store) {
    const above = this.scrollTop;
    const below = this.scrollHeight - this.scrollTop - this.clientHeight;
    const step = above < MARGIN && this.#windowStart > 0 ? -STEP : below < MARGIN ? STEP : 0;
    const start = Math.max(0, Math.min(this.#windowStart + step, this.#entries.length - WINDOW));
    if (start === this.#windowStart) return;
    this.#windowStart = start;
    this.draw(store);
  }

  /** @param {TableStore} store @param {Entry} entry */
  #card(store, entry) {
    const isUndone = this.#undone.has(entry.action);
    const key = `${entry.version} ${isUndone} ${language}`;
    const tags = [
      isUndone && t('table-taken-back'),
      entry.givenFaces && t('table-rolled-by-hand'),
      timeOfDay(entry.time),
    ];
    const createCard = () =>
      h(
        'li',
        { 'data-key': key, 'data-undone': isUndone },
        eventsView(entry.events),
        rollOptionsView(store, entry),
        h('small', {}, tags.filter(Boolean).join(' · ')),
      );
    return /** @type {const} */ ([key, this.#cards.get(key) ?? createCard()]);
  }

  /** @override @param {TableStore} store */
  draw(store) {
    if (this.#unsubscribers.length === 0) this.#subscribe(store);

    this.#cards = new Map(
      this.#entries.slice(this.#windowStart, this.#windowStart + WINDOW).map((entry) => this.#card(store, entry)),
    );
    // Safari has no scroll anchoring, so a card that stays is held in place by hand.
    const anchor =
      (this.scrollTop > 0 || this.#windowStart > 0) && [...this.#cards.values()].find((card) => card.isConnected);
    const offset = () => (anchor ? anchor.getBoundingClientRect().top : 0);
    const before = offset();
    const toLatest = () => {
      this.#windowStart = 0;
      this.draw(store);
      this.scrollTop = 0;
    };
    morph(this.#top, this.#windowStart > 0 && button(t('table-to-the-latest'), toLatest));
    morph(this.#list, this.#cards.values());
    morph(
      this.#foot,
      this.#errorText ||
        (this.#older && this.#entries.length < this.#windowStart + WINDOW + READ_AHEAD && t('table-reading')),
    );
    if (anchor) this.scrollTop += offset() - before;
    this.#fetchOlder(store);
  }
}

customElements.define('dt-log', Log);
