// The log, newest first. However long it is, only a window of it is on the page.

import { button, h, morph } from '../lib/dom.js';
import { View } from '../lib/view.js';
import { explain, language, t, timeOfDay } from '../lib/words.js';
import { diceView, reasonsView } from './dice.js';
import './offers.js';

/** @import { Commit } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */
/** @typedef {Pick<Commit, 'version' | 'events' | 'action' | 'time' | 'givenFaces'>} Entry */

const WINDOW = 60;
const STEP = 5;
/** Small pages, since each is parsed between two frames. */
const PAGE = 100;
const READ_AHEAD = 30;
/** How near an end of the window, in pixels, scrolling moves it. */
const MARGIN = 600;
/** Past this many entries, those that new ones push out are read again if they are wanted. */
const MAX_KEPT = 20_000;

/** @param {Commit['events']} events */
export const eventsView = (events) =>
  events.map(({ text, roll, audience }) =>
    h(
      'div',
      { class: 'event' },
      h('p', {}, !audience?.everyone && h('span', { class: 'tag' }, t('Secret')), text),
      roll && [diceView(roll), reasonsView(roll)],
    ),
  );

class Log extends View {
  /** Newest first. @type {Entry[]} */
  #entries = [];
  /** @type {Set<number>} */
  #undone = new Set();
  /** @type {Map<string, Element>} */
  #cards = new Map();
  #start = 0;
  /** @type {AsyncGenerator<Commit> | undefined} */
  #older;
  #isReading = false;
  #trouble = '';
  #list = h('ol');
  #top = h('div', { class: 'newer' });
  #foot = h('p', { class: 'faint' });
  /** @type {(() => void)[]} */
  #stops = [];

  /** @override */
  connectedCallback() {
    this.replaceChildren(this.#top, this.#list, this.#foot);

    super.connectedCallback();
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    for (const stop of this.#stops.splice(0)) stop();
  }

  /** @param {Desk} desk */
  #follow(desk) {
    const restart = () => {
      [this.#entries, this.#start, this.#older] = [[], 0, desk.table.history(PAGE)];
      this.#undone.clear();
    };
    const arrive = (/** @type {Commit} */ commit) => {
      const entry = this.#note(commit);
      if (!entry || entry.version <= (this.#entries[0]?.version ?? 0)) return;
      this.#entries.unshift(entry);
      if (this.#start > 0 || this.scrollTop > MARGIN) this.#start++;
      else if (this.#entries.length > MAX_KEPT) restart();
    };
    this.#stops = [desk.table.on('snapshot', restart), desk.table.on('commit', arrive)];
    this.onscroll = () => this.#slide(desk);
    restart();
  }

  /** @param {Commit} commit @returns {Entry | undefined} */
  #note({ version, events, action, undoes, time, givenFaces }) {
    if (undoes) this.#undone.add(undoes);
    return events.length > 0 ? { version, events, action, time, givenFaces } : undefined;
  }

  /** @param {Desk} desk */
  async #readOn(desk) {
    const older = this.#older;
    const lacks = () => older === this.#older && this.#entries.length < this.#start + WINDOW + READ_AHEAD;
    if (!older || this.#isReading || !lacks() || desk.table.status !== 'open') return;
    this.#isReading = true;
    try {
      while (lacks()) {
        const next = await older.next();
        if (older !== this.#older) break;
        if (next.done) this.#older = undefined;
        else if (desk.table.all('prompt').some(({ action }) => action === next.value.action)) desk.remember(next.value);
        const entry = next.value && this.#note(next.value);
        if (entry && entry.version < (this.#entries.at(-1)?.version ?? Infinity)) this.#entries.push(entry);
      }
      this.#trouble = '';
    } catch (error) {
      [this.#trouble, this.#older] = [explain(error), desk.table.history(PAGE)];
    }
    this.#isReading = false;
    desk.changed();
  }

  /** @param {Desk} desk */
  #slide(desk) {
    const [above, below] = [this.scrollTop, this.scrollHeight - this.scrollTop - this.clientHeight];
    const step = above < MARGIN && this.#start > 0 ? -STEP : below < MARGIN ? STEP : 0;
    const start = Math.max(0, Math.min(this.#start + step, this.#entries.length - WINDOW));
    if (start === this.#start) return;
    this.#start = start;
    this.draw(desk);
  }

  /** @param {Desk} desk @param {Entry} entry */
  #card(desk, entry) {
    const open = entry.events.filter(({ character, roll }) => desk.table.get('roll', `${character}/${roll?.id}`));
    const offers =
      open.length > 0 && h('dt-offers', { about: open.map(({ roll }) => roll?.id).join(' '), folded: true });
    const isUndone = this.#undone.has(entry.action);
    const key = `${entry.version} ${isUndone} ${language}`;
    const tags = [isUndone && t('Taken back'), entry.givenFaces && t('Rolled by hand'), timeOfDay(entry.time)];
    const make = () =>
      h(
        'li',
        { 'data-key': key, 'data-undone': isUndone },
        eventsView(entry.events),
        offers,
        h('small', {}, tags.filter(Boolean).join(' · ')),
      );
    return /** @type {const} */ ([key, this.#cards.get(key) ?? make()]);
  }

  /** @override @param {Desk} desk */
  draw(desk) {
    if (this.#stops.length === 0) this.#follow(desk);

    this.#cards = new Map(
      this.#entries.slice(this.#start, this.#start + WINDOW).map((entry) => this.#card(desk, entry)),
    );
    // Safari has no scroll anchoring, so a card that stays is held in place by hand.
    const anchor =
      (this.scrollTop > 0 || this.#start > 0) && [...this.#cards.values()].find((card) => card.isConnected);
    const offset = () => (anchor ? anchor.getBoundingClientRect().top : 0);
    const before = offset();
    const toLatest = () => {
      this.#start = 0;
      this.draw(desk);
      this.scrollTop = 0;
    };
    morph(this.#top, this.#start > 0 && button(t('To the latest'), toLatest));
    morph(this.#list, this.#cards.values());
    morph(
      this.#foot,
      this.#trouble || (this.#older && this.#entries.length < this.#start + WINDOW + READ_AHEAD && t('Reading…')),
    );
    if (anchor) this.scrollTop += offset() - before;
    this.#readOn(desk);
  }
}

customElements.define('dt-log', Log);
