// The bar at the top of the table, and the notice of a pause below it.

import { actionButton } from '../lib/attempt.js';
import { button, h } from '../lib/dom.js';
import { duration, t } from '../lib/i18n.js';
import { openMenu } from './menu.js';
import { openPalette } from './palette.js';
import { openSeats, unownedCharacters } from './seats.js';

/** @import { TableStore } from '../lib/table-store.js' */

export const LAST_ACT = 3;

/** The connection, the seat, the act and the game's clock. @param {TableStore} store */
function statusLine({ table }) {
  const seconds = table.get('clock')?.seconds;
  const act = table.get('act')?.number;
  const notes = [
    table.seat.name,
    act && act <= LAST_ACT && t('table-act', { act }),
    seconds && t('table-time-passed', { time: duration(seconds) }),
  ];

  const isOpen = table.status === 'open';
  const connection = h(
    'span',
    { class: 'presence', role: 'status', 'data-here': isOpen },
    isOpen ? t('table-connected') : t('common-reconnecting'),
  );
  return h('small', {}, connection, ' · ', notes.filter(Boolean).join(' · '));
}

/** @param {TableStore} store @param {string} token The seat's own. */
export function headerView(store, token) {
  const { table } = store;
  // A phone has room for the button only while someone is still to be invited.
  const laterStyle = unownedCharacters(store).length > 0 && !store.fight ? undefined : 'wide';
  const inviteStyle = table.all('seat').length === 1 ? 'primary' : laterStyle;
  const paletteLabel = [t('table-all-actions'), ' ', h('kbd', {}, t('table-ctrl-k'))];

  return h(
    'header',
    { class: 'row' },
    h('div', {}, h('h1', {}, table.get('table')?.name), statusLine(store)),
    store.isGm && actionButton(t('table-invite'), () => openSeats(store), { class: inviteStyle, 'data-key': 'invite' }),
    Boolean(store.guide?.verbs.length) &&
      actionButton(paletteLabel, () => openPalette(store), { class: 'wide', 'data-key': 'palette' }),
    actionButton(t('table-pause'), () => table.call('table.pause'), { title: t('table-pause-hint') }),
    button('☰', () => openMenu(store, token), { 'aria-label': t('table-menu') }),
  );
}

/** The element is always there, so that a screen reader announces the notice when it appears. @param {TableStore} store */
export function pauseView({ table, isGm }) {
  const notice = [
    h('p', {}, h('strong', {}, t('table-paused')), ' ', t('table-pause-advice')),
    isGm && actionButton(t('common-go-on'), () => table.call('table.pause', { resume: true })),
  ];
  return h('div', { class: 'pause row', role: 'alert', 'data-key': 'pause' }, table.get('pause')?.paused && notice);
}
