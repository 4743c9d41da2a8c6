// The first page: a new table, and the tables that this browser knows.

import { confirm } from '../lib/dialog.js';
import { button, h, section } from '../lib/dom.js';
import { forgetSeat, savedSeats } from '../lib/saved-seats.js';
import { LANGUAGES, language, languageName, setLanguage, t } from '../lib/i18n.js';
import { newTable } from './new-table.js';
import { takeSeat } from './seats.js';

/** @import { Schema } from '../forms/schema.js' */

/** @param {() => void} redraw */
function yourTables(redraw) {
  const seats = savedSeats().map(({ id, token, table, story, name, seen }) => {
    const forget = () =>
      confirm(
        undefined,
        t('start-forget'),
        t('start-forget-warning', { table, name }),
        async () => forgetSeat(token) && redraw(),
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
      button(t('start-forget'), forget, { class: 'small quiet', 'aria-label': `${t('start-forget')}: ${table}` }),
    );
  });
  return seats.length > 0 && section(t('common-your-tables'), h('ul', { class: 'gear' }, seats));
}

/** @param {string} address @param {Schema} schema @param {boolean} isGuest @param {() => void} redraw */
export function startView(address, schema, isGuest, redraw) {
  const languageButton = (/** @type {string} */ tag) => {
    const choose = () => {
      setLanguage(tag);
      redraw();
    };
    return tag !== language && button(languageName(tag), choose, { class: 'small', lang: tag });
  };

  return h(
    'main',
    { class: 'start' },
    h('img', { src: 'web/icon.svg', alt: '', width: 56, height: 56 }),
    h('h1', {}, 'Dreadtable'),
    h('h2', { class: 'motto' }, t('start-motto')),
    yourTables(redraw),
    !isGuest && section(t('common-a-new-table'), newTable(address, schema, takeSeat)),
    h('p', { class: 'faint' }, t('start-joining-hint')),
    h('p', { class: 'row' }, LANGUAGES.map(languageButton), h('a', { href: 'api' }, t('start-api-reference'))),
  );
}
