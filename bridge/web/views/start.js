// The first page: a new table, and the tables that this browser knows.

import { confirm } from '../lib/dialog.js';
import { button, h, section } from '../lib/dom.js';
import { forgetSeat, savedSeats } from '../lib/saved.js';
import { language, nameOf, speak, t } from '../lib/words.js';
import { newTable } from './new-table.js';

/** @import { Schema } from '../forms/schema.js' */

/** @param {() => void} redraw */
function yourTables(redraw) {
  const seats = savedSeats().map(({ id, table, story, name, seen }) => {
    const forget = () =>
      confirm(
        undefined,
        t('Forget'),
        t('Without its link, you cannot come back to {table} as {name}.', { table, name }),
        async () => forgetSeat(id) && redraw(),
      );
    return h(
      'li',
      { class: 'row' },
      h(
        'div',
        {},
        h('a', { href: `#seat=${encodeURIComponent(id)}` }, table),
        h(
          'small',
          {},
          story && `${story} · `,
          `${name} · ${new Date(seen).toLocaleDateString(language, { dateStyle: 'medium' })}`,
        ),
      ),
      button(t('Forget'), forget, { class: 'small quiet', 'aria-label': `${t('Forget')}: ${table}` }),
    );
  });
  return seats.length > 0 && section(t('Your tables'), h('ul', { class: 'gear' }, seats));
}

/** @param {string} address @param {Schema} schema @param {() => void} redraw */
export function startView(address, schema, redraw) {
  const other = language === 'de' ? 'en' : 'de';
  const translate = () => {
    speak(other);
    redraw();
  };
  return h(
    'main',
    { class: 'start' },
    h('img', { src: 'web/icon.svg', alt: '', width: 56, height: 56 }),
    h('h1', {}, 'Dreadtable'),
    h('h2', { class: 'motto' }, t('You tell the story. It keeps the rules, and the secrets.')),
    yourTables(redraw),
    section(
      t('A new table'),
      newTable(address, schema, (token) => (location.hash = `token=${encodeURIComponent(token)}`)),
    ),
    h('p', { class: 'faint' }, t('Joining a game? Open the link that your GM has made for you.')),
    h(
      'p',
      { class: 'row' },
      button(nameOf(other), translate, { class: 'small', lang: other }),
      h('a', { href: 'api' }, t('API reference')),
    ),
  );
}
