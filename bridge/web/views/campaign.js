// Keeping a campaign: downloading, renaming, copying and deleting its table, and the notices that ask the GM to.

import { createTable } from '../../client/dreadtable.js';
import { object, text } from '../forms/inputs.js';
import { limitedAs } from '../forms/limits.js';
import { loadSchema } from '../forms/schema.js';
import { actionButton, onSubmit } from '../lib/attempt.js';
import { linesOf, loadCampaign, readCampaign, renameTable } from '../lib/campaign-file.js';
import { confirm, openDialog } from '../lib/dialog.js';
import { button, download, h } from '../lib/dom.js';
import { t } from '../lib/i18n.js';
import { forgetSeat } from '../lib/saved-seats.js';
import { adminKeyField } from './new-table.js';
import { linkOf } from './links.js';
import { takeSeat } from './seats.js';

/** @import { Schema } from '../forms/schema.js' */
/** @import { Content } from '../lib/dom.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** @param {TableStore} store */
const nameOfTable = (store) => store.table.get('table')?.name ?? '';

/** @param {TableStore} store */
async function downloadCampaign(store) {
  const { parts, damagedVersion } = await readCampaign(store.table);
  download(`${nameOfTable(store)} ${new Date().toISOString().slice(0, 10)}.campaign`, linesOf(parts), 'text/plain');
  if (damagedVersion) throw new Error(t('campaign-damaged-history', { version: damagedVersion }));
}

/** @param {TableStore} store @param {Schema} schema @param {string} value */
const nameField = (store, schema, value = nameOfTable(store)) =>
  object({ name: limitedAs(text(t('start-name-of-the-table'), { value }), schema, 'RenameTableRequest.name') });

/** @param {TableStore} store @param {string} title @param {Content} content @param {() => Promise<unknown>} work */
const openForm = (store, title, content, work) =>
  openDialog(store, title, (close) =>
    h(
      'form',
      { novalidate: true, onsubmit: onSubmit(() => work().then(close)) },
      content,
      h('div', { class: 'submit' }, h('button', { class: 'primary' }, title)),
    ),
  );

/** @param {TableStore} store @param {Schema} schema */
function openRename(store, schema) {
  const fields = nameField(store, schema);
  openForm(store, t('campaign-rename'), fields.node, () => store.table.call('table.rename', fields.read()));
}

/** @param {TableStore} store @param {Schema} schema */
function openCopy(store, schema) {
  const { address } = store.table;
  const fields = nameField(store, schema, t('workshop-copy-of', { name: nameOfTable(store) }));
  const key = adminKeyField();
  const copy = async () => {
    const { name } = fields.read();
    const { parts } = await readCampaign(store.table);
    const game = store.table.get('settings')?.game;
    const { token } = await createTable(address, { name, game, ...key.read() }).catch(key.askFor);
    await loadCampaign(address, token, parts);
    await renameTable(address, token, name).finally(() => takeSeat(token));
  };
  const help = h('p', { class: 'faint' }, t('campaign-copy-help'));
  openForm(store, t('campaign-copy'), [help, fields.node, key.node], copy);
}

/** @param {TableStore} store @param {string} token */
function confirmDeleting(store, token) {
  confirm(store, t('campaign-delete'), t('campaign-delete-warning', { name: nameOfTable(store) }), async () => {
    // The socket may be closed before the answer comes.
    await store.table.call('table.remove').catch((error) => error.reason === 'BAD_TOKEN' || Promise.reject(error));
    forgetSeat(token);
    location.hash = '';
  });
}

/** @param {TableStore} store @param {string} token The seat's own. */
export async function openCampaign(store, token) {
  const schema = await loadSchema(store.table.address);
  openDialog(store, t('campaign-title'), () => [
    h('p', { class: 'faint' }, t('campaign-download-help')),
    h(
      'div',
      { class: 'choices' },
      actionButton(t('campaign-download'), () => downloadCampaign(store), { class: 'primary' }),
      button(t('campaign-rename'), () => openRename(store, schema)),
      button(t('campaign-copy'), () => openCopy(store, schema)),
      button(t('campaign-delete'), () => confirmDeleting(store, token)),
    ),
  ]);
}

/** @param {TableStore} store @param {string} token */
async function saveLink(store, token) {
  const name = nameOfTable(store);
  const about = t('campaign-link-file', { name, seat: store.table.seat.name });
  download(`${name}.txt`, [`${about}\r\n\r\n${(await linkOf(store, token)).link}\r\n`], 'text/plain');
}

/** Each stays until the GM has done what it asks, or has dismissed it. @param {TableStore} store @param {string} token The seat's own. */
export function keepingNotices(store, token) {
  /** @param {'mustSaveLink' | 'mustDownload'} preference @param {string} advice @param {string} label @param {() => Promise<unknown>} work */
  const notice = (preference, advice, label, work) => {
    const dismiss = () => store.prefer({ [preference]: false });
    return (
      store.preferences[preference] &&
      h(
        'aside',
        { class: 'keeping row', 'data-key': preference, 'aria-label': label },
        h('p', {}, advice),
        actionButton(label, () => work().then(dismiss), { class: 'small' }),
        button('×', dismiss, { class: 'small quiet', 'aria-label': `${t('common-dismiss')}: ${label}` }),
      )
    );
  };
  return [
    notice('mustSaveLink', t('campaign-keep-link'), t('campaign-save-link'), () => saveLink(store, token)),
    store.table.get('history-notice') &&
      notice('mustDownload', t('campaign-nearly-full'), t('campaign-download'), () => downloadCampaign(store)),
  ];
}
