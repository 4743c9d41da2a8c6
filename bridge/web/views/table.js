// The whole table: three columns on a wide screen, and tabs on a phone.

import { attempt } from '../lib/attempt.js';
import { storeOf } from '../lib/table-store.js';
import { button, h } from '../lib/dom.js';
import { fillSlot } from '../lib/game.js';
import { View } from '../lib/view.js';
import { language, t } from '../lib/i18n.js';
import { keepingNotices } from './campaign.js';
import './character-list.js';
import './gm-tools.js';
import { headerView, pauseView } from './header.js';
import './log.js';
import { logPreview } from './log-preview.js';
import { showMoments } from './moments.js';
import { openPalette } from './palette.js';
import './dice-settings.js';
import './sheet.js';
import './story/index.js';
import { openClocksView } from './story/clocks.js';
import { hasUnreadNotes, openShownNotes } from './story/notes.js';
import { unreadOpening } from './story/opening.js';
import './story/talk.js';
import { announceTurns } from './turn-notice.js';
import './turns.js';
import { isAsked } from './waiting.js';

/** @import { Commit, Prompt } from '../../client/api.js' */
/** @import { Content } from '../lib/dom.js' */
/** @import { TableStore } from '../lib/table-store.js' */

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
    const gmTab = store.table.get('scenes') ? 'story' : 'party';
    this.#tab ||= store.isGm ? gmTab : store.table.seat.role === 'ROLE_SPECTATOR' ? 'party' : 'sheet';
    signal.onabort = store.table.on('commit', (commit) => commit.events.length > 0 && (this.#latest = commit));
    signal.addEventListener(
      'abort',
      store.table.on('commit', (commit) => openShownNotes(store, commit)),
    );
    showMoments(store, signal);
    announceTurns(store, signal);
    const showSheet = () => {
      this.#showTab(store, 'sheet');
      this.querySelector('dt-sheet')?.scrollIntoView();
    };
    this.addEventListener('dt-selected', showSheet, { signal });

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

  /** @param {TableStore} store */
  #logPreview(store) {
    const dismiss = () => {
      this.#latest = undefined;
      this.draw(store);
    };
    return this.#latest && logPreview(store, this.#latest, { dismiss, openLog: () => this.#showTab(store, 'log') });
  }

  /** @param {TableStore} store @param {string} tab @param {string} label @param {string} current */
  #tabButton(store, tab, label, current) {
    return button(label, () => this.#showTab(store, tab), { 'aria-current': tab === current });
  }

  /** @param {TableStore} store */
  #leftColumn(store) {
    return h(
      'div',
      { class: 'pane party', 'data-key': 'party', tabindex: -1 },
      h('h2', { class: 'sr-only' }, t('table-table')),
      h('dt-turns'),
      openClocksView(store),
      h('dt-characters'),
      fillSlot('tableSections'),
    );
  }

  /** The story, the sheet, and the game's pane if there is one, with a switch between them. @param {TableStore} store @param {Record<string, string>} labels By tab. */
  #centreColumn(store, labels) {
    const current = this.#tab in labels ? this.#tab : 'sheet';
    const tabs = Object.entries(labels).map(([tab, label]) => this.#tabButton(store, tab, label, current));

    /** @param {string} tab @param {string} style @param {Content[]} content */
    const pane = (tab, style, ...content) =>
      h(
        'div',
        { class: `pane ${style}`, 'data-key': tab, tabindex: 0, role: 'group', 'aria-label': labels[tab] },
        content,
      );
    return h(
      'div',
      { class: 'centre', 'data-shown': current },
      h('dt-gm'),
      h('div', { class: 'switch wide', 'data-key': 'switch' }, tabs),
      pane('story', 'story', h('dt-story')),
      pane('sheet', 'sheet', unreadOpening(store), h('dt-sheet')),
      labels.game && pane('game', 'game-pane', fillSlot('pane')),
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
    document.title = `${prompts.length > 0 || store.isOwnTurn ? '● ' : ''}${table.get('table')?.name} · Dreadtable`;
    document.documentElement.lang = language;

    const gameLabel = this.#followGamePane(store);
    Object.assign(this.dataset, { tab: this.#tab, status: table.status });
    const inTheCentre = {
      story: `${hasUnreadNotes(store) ? '● ' : ''}${t('story-title')}`,
      sheet: t('common-sheet'),
      ...(gameLabel && { game: gameLabel }),
    };
    const labels = { party: t('table-table'), ...inTheCentre, log: t('common-log') };
    const tabs = Object.entries(labels).map(([tab, label]) => this.#tabButton(store, tab, label, this.#tab));

    const columns = [this.#leftColumn(store), this.#centreColumn(store, inTheCentre), this.#rightColumn(store)];
    return [
      headerView(store, this.token),
      pauseView(store),
      keepingNotices(store, this.token),
      h('main', {}, columns, this.#announcements(prompts)),
      h('nav', { 'aria-label': t('table-views') }, tabs),
    ];
  };
}

customElements.define('dt-table', TableView);
