// The whole table: three columns on a wide screen, and tabs on a phone.

import { attempt } from '../lib/attempt.js';
import { storeOf } from '../lib/table-store.js';
import { button, h } from '../lib/dom.js';
import { fillSlot } from '../lib/game.js';
import { View } from '../lib/view.js';
import { language, t } from '../lib/i18n.js';
import './character-list.js';
import './gm-tools.js';
import { headerView, pauseView } from './header.js';
import { eventsView } from './log.js';
import { openPalette } from './palette.js';
import './roller.js';
import './sheet.js';
import './turns.js';
import { isAsked } from './waiting.js';

/** @import { Commit, Prompt } from '../../client/api.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/**
 * The few events of a commit that fit in a phone's preview: the last rolls and the outcome. When a whole group has
 * rolled, a player gets only those about their own character.
 * @param {TableStore} store @param {Commit['events']} events
 */
function previewEvents(store, events) {
  const withoutPrompts = events.filter(({ kind }) => kind !== 'prompted');
  const own = withoutPrompts.filter(
    ({ character, other }) => !store.isGm && (store.plays(character) || store.plays(other)),
  );
  const isGroup = new Set(withoutPrompts.filter(({ roll }) => roll).map(({ character }) => character)).size > 2;
  const shown = own.length > 0 && isGroup ? own : withoutPrompts;

  const rolls = shown.filter(({ roll }) => roll);
  const ownRolls = rolls.filter(({ character }) => !store.isGm && store.plays(character));
  const kept = ownRolls.length > 0 ? ownRolls.slice(-2) : rolls.slice(-1);
  return shown.filter((event, index) => kept.includes(event) || (!event.roll && index >= shown.length - 2));
}

export class TableView extends View {
  token = '';
  #tab = '';
  /** The latest commit with events, until the user has seen or dismissed it. @type {Commit | undefined} */
  #latest;
  /** What the game's pane showed when it was last drawn. */
  #scene = '';
  #listening = new AbortController();

  /** @override */
  connectedCallback() {
    const store = storeOf(this);
    const { signal } = (this.#listening = new AbortController());
    this.#tab ||= store.isGm || store.table.seat.role === 'ROLE_SPECTATOR' ? 'party' : 'sheet';
    signal.onabort = store.table.on('commit', (commit) => commit.events.length > 0 && (this.#latest = commit));
    this.addEventListener('dt-selected', () => this.#showTab(store, 'sheet'), { signal });

    const shortcut = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== 'k' || !(event.ctrlKey || event.metaKey) || document.querySelector('dialog')) return;
      event.preventDefault();
      attempt(this, () => openPalette(store));
    };
    document.addEventListener('keydown', shortcut, { signal });

    super.connectedCallback();
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    this.#listening.abort();
  }

  /** @param {TableStore} store @param {string} tab */
  #showTab(store, tab) {
    if (tab === 'log' || this.#tab === 'log') this.#latest = undefined;
    this.#tab = tab;
    this.draw(store);
    store.redraw();
  }

  /** Brings the game's pane to the front when it has a new scene, and leaves it when it is gone. Returns its label. @param {TableStore} store */
  #followGamePane(store) {
    const { label, scene = '' } = fillSlot('paneTab', store).flat().at(0) ?? {};
    if (scene && scene !== this.#scene) this.#tab = 'game';
    if (!label && this.#tab === 'game') this.#tab = 'sheet';
    this.#scene = scene;
    return label;
  }

  /** On a phone the log is a tab away, so its latest entry shows beside the tabs. @param {TableStore} store */
  #logPreview(store) {
    if (!this.#latest) return undefined;
    const { version, events } = this.#latest;
    const dismiss = () => {
      this.#latest = undefined;
      this.draw(store);
    };

    const shown = previewEvents(store, events);
    if (shown.length === 0) return undefined;

    const more =
      events.length > shown.length &&
      button(t('table-more-in-the-log'), () => this.#showTab(store, 'log'), { class: 'small' });
    const changeableRollIds = [
      ...store.table.all('roll').map(({ roll }) => roll?.id),
      ...store.table.all('prompt').map(({ roll }) => roll),
    ];
    return h(
      'div',
      {
        class: 'log-preview',
        'data-key': version,
        'data-asked': shown.every(({ roll }) => roll && changeableRollIds.includes(roll.id)),
      },
      h('div', {}, eventsView(shown), more),
      button('×', dismiss, { class: 'quiet', 'aria-label': t('common-dismiss') }),
    );
  }

  /** @param {TableStore} store @param {string} tab @param {string} label @param {string} current */
  #tabButton(store, tab, label, current) {
    return button(label, () => this.#showTab(store, tab), { 'aria-current': tab === current });
  }

  /** @param {TableStore} store */
  #leftColumn({ table }) {
    const story = table.get('story');
    return h(
      'div',
      { class: 'pane party', 'data-key': 'party', tabindex: -1 },
      h('h2', { class: 'sr-only' }, t('table-table')),
      h('dt-turns'),
      h('dt-characters'),
      fillSlot('tableSections'),
      story && h('details', {}, h('summary', {}, story.title), h('p', {}, story.text)),
    );
  }

  /** The sheet, and the game's pane if there is one, with a switch between them. @param {TableStore} store @param {string} [gameLabel] */
  #centreColumn(store, gameLabel) {
    const sheet = h(
      'div',
      { class: 'pane sheet', tabindex: 0, role: 'group', 'aria-label': t('common-sheet') },
      h('dt-sheet'),
    );
    if (!gameLabel) return h('div', { class: 'centre' }, h('dt-gm'), sheet);

    const current = this.#tab === 'game' ? 'game' : 'sheet';
    const tabs = [
      this.#tabButton(store, 'sheet', t('common-sheet'), current),
      this.#tabButton(store, 'game', gameLabel, current),
    ];
    const pane = { class: 'pane game-pane', 'data-key': 'game', tabindex: 0, role: 'group', 'aria-label': gameLabel };
    return h(
      'div',
      { class: 'centre' },
      h('dt-gm'),
      h('div', { class: 'switch wide', 'data-key': 'switch' }, tabs),
      sheet,
      h('div', pane, fillSlot('pane')),
    );
  }

  /** @param {TableStore} store */
  #rightColumn(store) {
    return h(
      'div',
      { class: 'side' },
      h('div', { class: 'dock', tabindex: -1 }, h('dt-waiting'), this.#logPreview(store)),
      h(
        'div',
        { class: 'pane log' },
        h('h2', { class: 'sr-only' }, t('common-log')),
        h('dt-roller'),
        h('dt-dice-settings'),
        h('dt-log', { tabindex: 0, role: 'group', 'aria-label': t('common-log') }),
      ),
    );
  }

  /** Has a screen reader announce the latest events and the prompts for this seat. @param {Prompt[]} prompts */
  #announcements(prompts) {
    const texts = this.#latest?.events.map(({ text }) => `${text} `);
    return h(
      'div',
      { class: 'sr-only', 'aria-live': 'polite', 'data-key': 'announcements' },
      h('p', { 'data-key': this.#latest?.version }, texts),
      prompts.map(({ id, text }) => h('p', { 'data-key': id }, text)),
    );
  }

  /** @override @param {TableStore} store */
  render = (store) => {
    const { table } = store;
    const prompts = table.all('prompt').filter((prompt) => isAsked(store, prompt));
    document.title = `${prompts.length > 0 ? '● ' : ''}${table.get('table')?.name} · Dreadtable`;
    document.documentElement.lang = language;

    const gameLabel = this.#followGamePane(store);
    Object.assign(this.dataset, { tab: this.#tab, status: table.status });
    const labels = {
      party: t('table-table'),
      sheet: t('common-sheet'),
      ...(gameLabel && { game: gameLabel }),
      log: t('common-log'),
    };
    const tabs = Object.entries(labels).map(([tab, label]) => this.#tabButton(store, tab, label, this.#tab));

    const columns = [this.#leftColumn(store), this.#centreColumn(store, gameLabel), this.#rightColumn(store)];
    return [
      headerView(store, this.token),
      pauseView(store),
      h('main', {}, columns, this.#announcements(prompts)),
      h('nav', { 'aria-label': t('table-views') }, tabs),
    ];
  };
}

customElements.define('dt-table', TableView);
