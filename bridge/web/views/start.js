// The first page: a new table, and the tables that this browser knows.

import { Refusal, connect, createTable } from '../../client/dreadtable.js';
import { messageControl } from '../forms/fields.js';
import { object, oneOf, text } from '../forms/inputs.js';
import { onSubmit } from '../lib/attempt.js';
import { confirm } from '../lib/dialog.js';
import { button, h, section } from '../lib/dom.js';
import { forgetSeat, savedSeats } from '../lib/saved.js';
import { language, nameOf, speak, t } from '../lib/words.js';

/** @import { Control } from '../forms/inputs.js' */
/** @import { Schema } from '../forms/schema.js' */

/** @param {string} address @param {Schema} schema */
function newTable(address, schema) {
  const games = schema.enums.Game.map(({ short }) => ({
    key: short,
    label: short === 'fright' ? t('Fright checks') : nameOf(short),
  }));
  const starts = [
    { key: 'one-shot', label: t('A ready-made one-shot') },
    { key: 'empty', label: t('An empty table') },
  ];
  const game = oneOf(nameOf('game'), games, games[0].key);
  const fields = object({
    game,
    start: oneOf(t('Begin with'), starts, starts[0].key),
    name: text(t('Name of the table'), { placeholder: t('Our table') }),
  });
  const guard = object({ adminKey: text(t('The server’s admin key'), { type: 'password' }) }, { hidden: true });
  const fold = h('details', {}, h('summary', {}, nameOf('gm.configure')));
  /** @type {Control | undefined} */
  let settings;
  const showSettings = () => {
    const others = games
      .filter(({ key }) => key !== game.read())
      .map(({ key }) => key.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
    const kept = { language: `LANGUAGE_${language.toUpperCase()}`, physicalDice: false, ...settings?.read() };
    settings?.node.remove();
    settings = messageControl({ schema, foreign: ['game', ...others], known: () => undefined }, 'Settings', kept);
    fold.append(settings.node);
  };
  game.node.addEventListener('input', showSettings);
  showSettings();

  const submit = async () => {
    const { start, name = t('Our table'), game } = fields.read();
    const data = { name, game, gmName: nameOf('gm'), settings: settings?.read(), ...guard.read() };
    const { token } = await createTable(address, data).catch((error) => {
      if (error instanceof Refusal && error.reason === 'BAD_ADMIN_KEY')
        [guard.node.hidden, error.metadata.field] = [false, 'adminKey'];
      throw error;
    });
    try {
      const table = await connect(address, token);
      if (start === 'one-shot') await table.call('gm.open-one-shot').finally(() => table.close());
      table.close();
    } finally {
      location.hash = `token=${encodeURIComponent(token)}`;
    }
  };
  return h(
    'form',
    { onsubmit: onSubmit(submit) },
    fields.node,
    fold,
    guard.node,
    h('div', { class: 'submit' }, h('button', { class: 'primary' }, t('Open the table'))),
  );
}

/** @param {() => void} redraw */
function yourTables(redraw) {
  const seats = savedSeats().map(({ id, table, name, seen }) => {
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
        h('small', {}, `${name} · ${new Date(seen).toLocaleDateString(language, { dateStyle: 'medium' })}`),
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
    section(t('A new table'), newTable(address, schema)),
    h('p', { class: 'faint' }, t('Joining a game? Open the link that your GM has made for you.')),
    h(
      'p',
      { class: 'row' },
      button(nameOf(other), translate, { class: 'small', lang: other }),
      h('a', { href: 'api' }, t('API reference')),
    ),
  );
}
