// The overlay for a stream or a screen: `#token=…` is a spectator's token, and `&screen` gives it a background.

import { Refusal, connect } from '../../client/dreadtable.js';
import '../games/index.js';
import { h, morph } from '../lib/dom.js';
import { errorText, language, languageOf, setLanguage, t } from '../lib/i18n.js';
import { isGrave } from '../views/action-card.js';
import { cardsView, orderView, partyView } from './views.js';

/** @import { Table } from '../../client/dreadtable.js' */
/** @import { Card } from './views.js' */

const RETRY_MS = 3000;
/** Over a stream, a card goes after this long. On a screen it stays until newer ones push it out. */
const CARD_MS = 15_000;
const MAX_CARDS = 3;
/** The latest of an action's events, so that a long chain cannot fill the picture. */
const MAX_EVENTS = 40;

const address = new URL('.', location.href).href.replace(/\/$/, '');
const fragment = new URLSearchParams(location.hash.slice(1));
const isScreen = fragment.has('screen');
const root = /** @type {HTMLElement} */ (document.querySelector('main'));

/** @param {string} text */
const showProblem = (text) => morph(root, h('p', { class: 'warning', role: 'alert' }, text));

/** @param {Table} table */
function follow(table) {
  /** @type {Card[]} */
  let cards = [];
  const draw = () => {
    if (table.error)
      return showProblem(table.error.reason === 'BAD_TOKEN' ? t('start-bad-link') : errorText(table.error));
    setLanguage(languageOf(table.get('settings')));
    document.documentElement.lang = language;
    cards = cards.filter(({ time }) => isScreen || Date.now() - time < CARD_MS).slice(-MAX_CARDS);
    const title = isScreen && h('h1', {}, table.get('table')?.name);
    morph(root, [title, orderView(table), cardsView(table, cards), partyView(table)]);
  };

  table.on('commit', ({ version, action, undoes, events }) => {
    const earlier = cards.find((card) => card.action === action);
    cards = cards.filter((card) => card !== earlier && card.action !== undoes);
    const all = [...(earlier?.events ?? []), ...events].slice(-MAX_EVENTS);
    if (all.some((event) => event.roll || isGrave(event))) {
      cards.push({ action: action || version, events: all, time: Date.now() });
      setTimeout(draw, CARD_MS + 100);
    }
    draw();
  });
  table.on('snapshot', draw);
  table.on('status', draw);
  draw();
}

async function start() {
  try {
    const table = await connect(address, fragment.get('token') ?? '');
    if (table.seat.role === 'ROLE_SPECTATOR') return followWhileSpectator(table);
    table.close();
    showProblem(t('programs-overlay-needs-spectator'));
  } catch (error) {
    const isRefused = error instanceof Refusal && error.code === 'UNAUTHENTICATED';
    showProblem(isRefused ? t('start-bad-link') : errorText(error));
    // Nobody is there to reload a stream's source.
    if (!isRefused) setTimeout(start, RETRY_MS);
  }
}

/** Any other seat would put its secrets on the air, so one that the GM promotes is dropped. @param {Table} table */
function followWhileSpectator(table) {
  const message = t('programs-overlay-needs-spectator');
  const refusal = new Refusal({ code: 'PERMISSION_DENIED', reason: 'ROLE_CHANGED', message });
  table.on('snapshot', () => table.seat.role === 'ROLE_SPECTATOR' || table.close(refusal));
  follow(table);
}

root.toggleAttribute('data-screen', isScreen);
addEventListener('hashchange', () => location.reload());
start();
