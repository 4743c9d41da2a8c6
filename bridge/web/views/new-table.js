// Making a table.

import { Refusal, connect, createTable } from '../../client/dreadtable.js';
import { messageControl } from '../forms/fields.js';
import { object, oneOf, text } from '../forms/inputs.js';
import { onSubmit } from '../lib/attempt.js';
import { h } from '../lib/dom.js';
import { language, nameOf, t } from '../lib/words.js';

/** @import { Control } from '../forms/inputs.js' */
/** @import { Schema } from '../forms/schema.js' */

/** @param {string} address @param {Schema} schema @param {(token: string) => unknown} sitDown */
export function newTable(address, schema, sitDown) {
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
  const guard = object(
    { adminKey: text(t('The server’s admin key, or your tenant key'), { type: 'password' }) },
    { hidden: true },
  );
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
      await sitDown(token);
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
