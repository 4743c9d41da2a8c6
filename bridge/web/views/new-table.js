// The form that makes a table.

import { Refusal, connect, createTable } from '../../client/dreadtable.js';
import { gameFieldName, generatedControls } from '../forms/fields.js';
import { choiceHint } from '../forms/hints.js';
import { file, object, oneOf, required, text } from '../forms/inputs.js';
import { languageControls } from '../forms/language.js';
import { limitedAs } from '../forms/limits.js';
import { onSubmit } from '../lib/attempt.js';
import { loadCampaign, partsOf } from '../lib/campaign-file.js';
import { h } from '../lib/dom.js';
import { gameName, language, nameOf, t } from '../lib/i18n.js';

/** @import { Table } from '../../client/dreadtable.js' */
/** @import { Control } from '../forms/inputs.js' */
/** @import { Schema } from '../forms/schema.js' */

/** The settings of the chosen game. What games share keeps its value when another is chosen. @param {Schema} schema @param {Control} game @returns {Control} */
function settingsControl(schema, game) {
  const node = h('details', {}, h('summary', {}, nameOf('gm.configure')));
  const languages = languageControls(schema, language);

  /** @type {Control | undefined} */
  let fields;
  const showFields = () => {
    const otherGames = schema.enums.Game.filter(({ short }) => short !== game.read());
    const leftOut = otherGames.map(({ short }) => gameFieldName(short));
    const context = { schema, gameKey: game.read(), leftOut, optionsFor: () => undefined };
    const values = { physicalDice: false, ...fields?.read() };

    fields?.node.remove();
    const isGenerated = (/** @type {string} */ name) => name !== 'game' && !(name in languages);
    fields = object({ ...languages, ...generatedControls(context, 'Settings', isGenerated, values) });
    node.append(fields.node);
  };
  game.node.addEventListener('input', showFields);
  showFields();

  return { node, read: () => fields?.read() };
}

/** The game that an adventure's file seems to name, so that the log begins with the right one. The server has the last word. @param {Control} field @param {string[]} games */
async function gameOfFile(field, games) {
  const text = (await field.node.querySelector('input')?.files?.[0]?.text()) ?? '';
  const named = /^\s*"?game"?\s*[=:]\s*"([\w-]+)"/m.exec(text)?.[1];
  return games.find((game) => game === named) ?? games[0];
}

/** @param {string} address @param {string} token The GM's. @param {(table: Table) => Promise<unknown>} work */
async function atTheTable(address, token, work) {
  const table = await connect(address, token);
  await work(table).finally(() => table.close());
}

/** It stays hidden until the server asks for a key. */
export function adminKeyField() {
  const key = object({ adminKey: text(t('start-admin-key'), { type: 'password' }) }, { hidden: true });
  const askFor = (/** @type {unknown} */ error) => {
    if (error instanceof Refusal && error.reason === 'BAD_ADMIN_KEY') {
      key.node.hidden = false;
      error.metadata.field = 'adminKey';
    }
    throw error;
  };
  return { ...key, askFor };
}

/** @param {string} address @param {Schema} schema @param {(token: string) => unknown} takeSeat */
export function newTable(address, schema, takeSeat) {
  const games = schema.enums.Game.map(({ short }) => ({
    key: short,
    label: gameName(short),
    about: choiceHint('Game', short, short),
  }));
  const starts = [
    { key: 'one-shot', label: t('start-a-ready-made-one-shot') },
    { key: 'file', label: t('start-an-adventure-file') },
    { key: 'campaign', label: t('campaign-from-a-file') },
    { key: 'empty', label: t('start-an-empty-table') },
  ];
  const game = oneOf(nameOf('game'), games, games[0].key);
  const name = text(t('start-name-of-the-table'), { placeholder: t('start-our-table') });
  const start = oneOf(t('common-begin-with'), starts, starts[0].key);
  const adventure = required(file(t('start-adventure-file')), t('forms-choose-one'));
  const campaign = required(file(t('campaign-file')), t('forms-choose-one'));
  const fields = object({
    start,
    game,
    file: adventure,
    campaign,
    name: limitedAs(name, schema, 'CreateTableRequest.name'),
  });
  const settings = settingsControl(schema, game);

  // An adventure names its own game, and a campaign brings its name and its settings too.
  const showFields = () => {
    const isCampaign = start.read() === 'campaign';
    adventure.node.hidden = start.read() !== 'file';
    campaign.node.hidden = !isCampaign;
    game.node.hidden = isCampaign || !adventure.node.hidden;
    name.node.hidden = settings.node.hidden = isCampaign;
  };
  start.node.addEventListener('input', showFields);
  showFields();

  const key = adminKeyField();

  /** The table whose file was refused, which the next file is tried on. */
  let waiting = { data: '', token: '' };
  const create = async () => {
    const { name = t('start-our-table'), game: chosen } = fields.read();
    const keys = games.map((it) => it.key);
    const game = start.read() === 'file' ? await gameOfFile(adventure, keys) : chosen;
    const { language, languageTag, physicalDice } = settings.read();
    const own = game === chosen ? settings.read() : { language, languageTag, physicalDice };
    const data = { name, game, gmName: nameOf('gm'), settings: own, ...key.read() };
    if (waiting.data !== JSON.stringify(data)) {
      waiting = { data: JSON.stringify(data), token: (await createTable(address, data).catch(key.askFor)).token };
    }
    return waiting.token;
  };

  const openCampaign = async () => {
    const parts = partsOf((await campaign.node.querySelector('input')?.files?.[0].text()) ?? '');
    const data = { name: t('start-our-table'), game: game.read(), ...key.read() };
    const { token } = await createTable(address, data).catch(key.askFor);
    await loadCampaign(address, token, parts);
    await takeSeat(token);
  };

  const submit = async () => {
    if (start.read() === 'campaign') return openCampaign();

    const token = await create();
    if (start.read() === 'file') {
      await atTheTable(address, token, async (table) => {
        await table.call('story.begin', { file: await adventure.read() });
        if (!name.read()) await table.call('table.rename', { name: table.get('story')?.title });
      });
    }

    // The token is given only once, so the GM takes the seat even if the one-shot fails.
    try {
      if (start.read() === 'one-shot')
        await atTheTable(address, token, (it) => it.call('gm.open-one-shot', { begin: true }));
    } finally {
      await takeSeat(token);
    }
  };

  const submitRow = h('div', { class: 'submit' }, h('button', { class: 'primary' }, t('start-open-the-table')));
  return h('form', { novalidate: true, onsubmit: onSubmit(submit) }, fields.node, settings.node, key.node, submitRow);
}
