// The log, with a card for each action, newest first. However long it is, only a window of it is on the page.

import { button, h, morph } from '../lib/dom.js';
import { UndoneActions } from '../lib/undone.js';
import { View } from '../lib/view.js';
import { errorText, language, t, timeOfDay } from '../lib/i18n.js';
import { actionView } from './action-card.js';
import './roll-options.js';
import './undo.js';

/** @import { Commit } from '../../client/api.js' */
/** @import { TableStore } from '../lib/table-store.js' */
/**
 * An action, as far as its commits have been read. `version` and `time` are those of the latest.
 * @typedef {Pick<Commit, 'version' | 'events' | 'action' | 'time' | 'givenFaces'>} Entry
 */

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

/** The buttons of an entry's rolls that can still be changed. @param {TableStore} store @param {Entry} entry */
function rollOptionsView({ table }, { events }) {
  const rolled = events.flatMap(({ roll }) => roll?.id ?? []);
  const open = table.all('roll').flatMap(({ roll }) => (roll && rolled.includes(roll.id) ? roll.id : []));
  return open.length > 0 && h('dt-roll-options', { ids: open.join(' '), folded: true });
}

class Log extends View {
  /** Newest first. @type {Entry[]} */
  #entries = [];
  /** By the action's number. @type {Map<number, Entry>} */
  #actions = new Map();
  #undone = new UndoneActions();
  /** The versions of the newest and of the oldest commit that have been read. */
  #read = { newest: 0, oldest: Infinity };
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
      this.#actions.clear();
      this.#undone = new UndoneActions();
      this.#read = { newest: store.table.version, oldest: store.table.version + 1 };
    };
    const addCommit = (/** @type {Commit} */ commit) => {
      this.#addNewer(commit);
      if (this.#windowStart === 0 && this.#entries.length > MAX_KEPT) restart();
    };
    this.#unsubscribers = [store.table.on('snapshot', restart), store.table.on('commit', addCommit)];
    this.onscroll = () => this.#moveWindow(store);
    restart();
  }

  /** An action that goes on comes back to the top. @param {Commit} commit */
  #addNewer(commit) {
    const { version, events, action, time, givenFaces } = commit;
    this.#undone.noteNewer(commit);
    if (events.length === 0 || version <= this.#read.newest) return;
    this.#read.newest = version;

    const earlier = this.#actions.get(action);
    const index = earlier ? this.#entries.indexOf(earlier) : Infinity;
    if (earlier) this.#entries.splice(index, 1);
    const entry = {
      version,
      action,
      time,
      events: [...(earlier?.events ?? []), ...events],
      givenFaces: givenFaces || Boolean(earlier?.givenFaces),
    };
    this.#entries.unshift(entry);
    if (action) this.#actions.set(action, entry);

    const isScrolled = this.#windowStart > 0 || this.scrollTop > MARGIN;
    if (isScrolled && index >= this.#windowStart) this.#windowStart++;
  }

  /** @param {Commit} commit */
  #addOlder(commit) {
    const { version, events, action, time, givenFaces } = commit;
    if (version >= this.#read.oldest) return;
    this.#read.oldest = version;
    this.#undone.noteOlder(commit);
    if (events.length === 0) return;

    const later = this.#actions.get(action);
    if (later) {
      later.events = [...events, ...later.events];
      later.givenFaces ||= givenFaces;
    } else {
      const entry = { version, events, action, time, givenFaces };
      this.#entries.push(entry);
      if (action) this.#actions.set(action, entry);
    }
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
        else {
          store.rememberAskedRolls(next.value);
          this.#addOlder(next.value);
        }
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
    const key = `${entry.version} ${entry.events.length} ${isUndone} ${language}`;
    const tags = [
      isUndone && t('table-taken-back'),
      entry.givenFaces && t('table-rolled-by-hand'),
      timeOfDay(entry.time),
    ];
    const undo = store.isGm && entry.action > 0 && h('dt-undo', { action: entry.action });
    const createCard = () =>
      h(
        'li',
        { 'data-key': key, 'data-undone': isUndone },
        actionView(entry.events, (id) => store.characterName(id)),
        rollOptionsView(store, entry),
        h('div', { class: 'row foot' }, h('small', {}, tags.filter(Boolean).join(' · ')), undo),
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
