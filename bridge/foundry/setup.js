// The GM connects a world to a table.

import { connect, urlOf } from '../client/dreadtable.js';
import { text } from '../web/forms/inputs.js';
import { fetchJson, loadSchema } from '../web/forms/schema.js';
import { onSubmit } from '../web/lib/attempt.js';
import { openDialog } from '../web/lib/dialog.js';
import { h, section } from '../web/lib/dom.js';
import { t } from '../web/lib/i18n.js';
import { newTable } from '../web/views/new-table.js';
import { homeAddress, saveCredentials, me, notify, setSeat, setSetting, setting } from './host/world.js';
import { checkAddress, connectToTable } from './connection.js';

/** @import { Control } from '../web/forms/inputs.js' */

/** @param {Control} field @param {string} label @param {(typed: string) => Promise<unknown>} work */
const singleFieldForm = (field, label, work) =>
  h(
    'form',
    { onsubmit: onSubmit(() => work(field.read()?.trim() ?? '')) },
    field.node,
    h('div', { class: 'submit' }, h('button', { class: 'primary' }, label)),
  );

/** @param {string} address @param {string} token */
async function takeSeat(address, token) {
  const table = await connect(address, token);
  const seat = table.seat;
  const name = table.get('table')?.name ?? '';
  table.close();
  if (seat.role !== 'ROLE_GM') throw new Error(t('foundry-not-a-gm-link'));
  await saveCredentials({ token }, table.id);
  await setSetting('address', address);
  await setSetting('table', table.id);
  await setSeat(me().id, seat.id);
  await connectToTable();
  notify('info', t('foundry-seated', { table: name }));
}

/** @param {string} typed */
async function chooseTable(typed) {
  checkAddress(typed);
  const address = urlOf(typed, 'api').replace(/\/api$/, '');
  // If the server does not allow this world's origin, this request fails with a message that says how to allow it.
  await fetchJson(address, 'api/address');
  const schema = await loadSchema(address);
  const link = text(t('foundry-gm-link'), { type: 'password' });
  const tokenIn = (/** @type {string} */ link) => decodeURIComponent(link.replace(/^.*#token=/, ''));
  openDialog(undefined, t('foundry-choose-a-table'), (close) => [
    section(
      t('common-a-new-table'),
      newTable(address, schema, (token) => takeSeat(address, token).then(close)),
    ),
    section(
      t('foundry-existing-table'),
      singleFieldForm(link, t('foundry-join-it'), (typed) => takeSeat(address, tokenIn(typed)).then(close)),
    ),
  ]);
}

export function openSetup() {
  if (!me().isGm) throw new Error(t('foundry-gm-only'));
  const address = text(t('foundry-server-address'), { value: setting('address') || homeAddress(), autofocus: true });
  openDialog(undefined, 'Dreadtable', (close) => [
    h('p', {}, t('foundry-address-hint')),
    singleFieldForm(address, t('common-go-on'), (typed) => chooseTable(typed).then(close)),
  ]);
}
