// The whole table: three columns on a desk, and tabs on a phone.

import { attempt } from '../lib/attempt.js';
import { deskOf } from '../lib/desk.js';
import { button, h } from '../lib/dom.js';
import { View } from '../lib/view.js';
import { duration, language, t } from '../lib/words.js';
import './cast.js';
import './chase.js';
import './gm.js';
import './journey.js';
import { eventsView } from './log.js';
import { openMenu } from './menu.js';
import { openPalette } from './palette.js';
import './roller.js';
import { openSeats } from './seats.js';
import './sheet.js';
import './turns.js';
import { isAsked } from './waiting.js';
import './zones.js';

/** @import { Commit } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */

/** The few events of a commit that a phone has room for: its own character's if it has any, with the last rolls and the outcome. @param {Desk} desk @param {Commit['events']} events */
function gist(desk, events) {
  const told = events.filter(({ kind }) => kind !== 'prompted');
  const own = told.filter(({ character, other }) => !desk.isGm && (desk.plays(character) || desk.plays(other)));
  const isGroup = new Set(told.filter(({ roll }) => roll).map(({ character }) => character)).size > 2;
  const shown = own.length > 0 && isGroup ? own : told;
  const rolls = shown.filter(({ roll }) => roll);
  const ownRolls = rolls.filter(({ character }) => !desk.isGm && desk.plays(character));
  const kept = ownRolls.length > 0 ? ownRolls.slice(-2) : rolls.slice(-1);
  return shown.filter((event, index) => kept.includes(event) || (!event.roll && index >= shown.length - 2));
}

export class TableView extends View {
  token = '';
  #tab = '';
  /** @type {Commit | undefined} */
  #latest;
  /** The chase, the journey or the map that was there at the last look. */
  #outing = '';
  #listening = new AbortController();

  /** @override */
  connectedCallback() {
    const desk = deskOf(this);
    const { signal } = (this.#listening = new AbortController());
    this.#tab ||= desk.isGm || desk.table.seat.role === 'ROLE_SPECTATOR' ? 'party' : 'sheet';
    signal.onabort = desk.table.on('commit', (commit) => commit.events.length > 0 && (this.#latest = commit));
    this.addEventListener('dt-chosen', () => this.#show(desk, 'sheet'), { signal });
    const shortcut = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== 'k' || !(event.ctrlKey || event.metaKey) || document.querySelector('dialog')) return;
      event.preventDefault();
      attempt(this, () => openPalette(desk));
    };
    document.addEventListener('keydown', shortcut, { signal });
    super.connectedCallback();
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    this.#listening.abort();
  }

  /** @param {Desk} desk @param {string} tab */
  #show(desk, tab) {
    if (tab === 'log' || this.#tab === 'log') this.#latest = undefined;
    this.#tab = tab;
    this.draw(desk);
    desk.changed();
  }

  /** A chase or a journey that begins comes to the front. Returns its tab's name. @param {Desk} desk */
  #followOuting({ table, isGm }) {
    const outing =
      table.get('chase')?.id ?? (table.get('journey') ? 'journey' : isGm && table.get('travel-map') ? 'map' : '');
    const name = table.get('chase') ? t('Chase') : table.get('travel-map') && t('Map');
    if (outing && outing !== this.#outing) this.#tab = 'road';
    if (!name && this.#tab === 'road') this.#tab = 'sheet';
    this.#outing = outing;
    return name;
  }

  /** @param {Desk} desk */
  #header(desk) {
    const { table } = desk;
    const [seconds, act] = [table.get('clock')?.seconds, table.get('act')?.number];
    const about = [
      desk.visibility !== 'public' && t('Rolling in secret'),
      table.seat.name,
      act && act < 4 && t('Act {act}', { act }),
      seconds && t('{time} have passed', { time: duration(seconds) }),
    ];
    const isOpen = table.status === 'open';
    return h(
      'header',
      { class: 'row' },
      h(
        'div',
        {},
        h('h1', {}, table.get('table')?.name),
        h(
          'small',
          {},
          h(
            'span',
            { class: 'presence', role: 'status', 'data-here': isOpen },
            isOpen ? t('Connected') : t('Reconnecting…'),
          ),
          ' · ',
          about.filter(Boolean).join(' · '),
        ),
      ),
      desk.isGm &&
        button(t('Invite'), () => openSeats(desk), {
          class: table.all('seat').length === 1 ? 'primary' : 'wide',
          'data-key': 'invite',
        }),
      Boolean(desk.guide?.verbs.length) &&
        button(
          [t('All actions'), ' ', h('kbd', {}, t('Ctrl K'))],
          (event) => attempt(event.currentTarget, () => openPalette(desk)),
          { class: 'wide', 'data-key': 'palette' },
        ),
      button(t('Pause'), (event) => attempt(event.currentTarget, () => table.call('table.pause')), {
        title: t('Stops the game for everyone. Nobody is told who asked.'),
      }),
      button('☰', () => openMenu(desk, this.token), { 'aria-label': t('Menu') }),
    );
  }

  /** @param {Desk} desk */
  #pause(desk) {
    const resume = button(t('Go on'), (event) =>
      attempt(event.currentTarget, () => desk.table.call('table.pause', { resume: true })),
    );
    const notice = [
      h(
        'p',
        {},
        h('strong', {}, t('Someone has asked for a pause.')),
        ' ',
        t('Stop, and talk if you like. Nobody needs to say who, or why.'),
      ),
      desk.isGm && resume,
    ];
    return h(
      'div',
      { class: 'pause row', role: 'alert', 'data-key': 'pause' },
      desk.table.get('pause')?.paused && notice,
    );
  }

  /** On a phone the log is a tab away, so its latest entry shows beside the tabs. @param {Desk} desk */
  #glimpse(desk) {
    if (!this.#latest) return undefined;
    const { version, events } = this.#latest;
    const dismiss = () => {
      this.#latest = undefined;
      this.draw(desk);
    };
    const shown = gist(desk, events);
    if (shown.length === 0) return undefined;
    const more =
      events.length > shown.length && button(t('More in the log'), () => this.#show(desk, 'log'), { class: 'small' });
    const asked = [
      ...desk.table.all('roll').map(({ roll }) => roll?.id),
      ...desk.table.all('prompt').map(({ roll }) => roll),
    ];
    return h(
      'div',
      {
        class: 'glimpse',
        'data-key': version,
        'data-asked': shown.every(({ roll }) => roll && asked.includes(roll.id)),
      },
      h('div', {}, eventsView(shown), more),
      button('×', dismiss, { class: 'quiet', 'aria-label': t('Dismiss') }),
    );
  }

  /** @override @param {Desk} desk */
  render = (desk) => {
    const { table } = desk;
    const asked = table.all('prompt').filter((prompt) => isAsked(desk, prompt));
    document.title = `${asked.length > 0 ? '● ' : ''}${table.get('table')?.name} · Dreadtable`;
    document.documentElement.lang = language;
    const road = this.#followOuting(desk);
    Object.assign(this.dataset, { tab: this.#tab, status: table.status });
    const [story, latest] = [table.get('story'), this.#latest];
    const tabs = { party: t('Table'), sheet: t('Sheet'), ...(road && { road }), log: t('Log') };
    const tabButton = (/** @type {string[]} */ [tab, label], current = this.#tab) =>
      button(label, () => this.#show(desk, tab), { 'aria-current': tab === current });

    return [
      this.#header(desk),
      this.#pause(desk),
      h(
        'main',
        {},
        h(
          'div',
          { class: 'pane party', 'data-key': 'party', tabindex: -1 },
          h('h2', { class: 'spoken' }, tabs.party),
          h('dt-turns'),
          h('dt-cast'),
          h('dt-zones'),
          story && h('details', {}, h('summary', {}, story.title), h('p', {}, story.text)),
        ),
        h(
          'div',
          { class: 'centre' },
          h('dt-gm'),
          road &&
            h(
              'div',
              { class: 'switch wide', 'data-key': 'switch' },
              [
                ['sheet', tabs.sheet],
                ['road', road],
              ].map((it) => tabButton(it, this.#tab === 'road' ? 'road' : 'sheet')),
            ),
          h('div', { class: 'pane sheet', tabindex: 0, role: 'group', 'aria-label': tabs.sheet }, h('dt-sheet')),
          road &&
            h(
              'div',
              { class: 'pane outing', 'data-key': 'road', tabindex: 0, role: 'group', 'aria-label': road },
              h('dt-chase'),
              h('dt-journey'),
            ),
        ),
        h(
          'div',
          { class: 'side' },
          h('div', { class: 'dock', tabindex: -1 }, h('dt-waiting'), this.#glimpse(desk)),
          h(
            'div',
            { class: 'pane log' },
            h('h2', { class: 'spoken' }, tabs.log),
            h('dt-roller'),
            h('dt-manner'),
            h('dt-log', { tabindex: 0, role: 'group', 'aria-label': tabs.log }),
          ),
        ),
        h(
          'div',
          { class: 'spoken', 'aria-live': 'polite', 'data-key': 'news' },
          h(
            'p',
            { 'data-key': latest?.version },
            latest?.events.map(({ text }) => `${text} `),
          ),
          asked.map(({ id, text }) => h('p', { 'data-key': id }, text)),
        ),
      ),
      h(
        'nav',
        { 'aria-label': t('Views') },
        Object.entries(tabs).map((it) => tabButton(it)),
      ),
    ];
  };
}

customElements.define('dt-table', TableView);
