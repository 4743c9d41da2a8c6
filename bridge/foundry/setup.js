// The GM ties a world to a table.

import { connect, urlOf } from '../client/dreadtable.js';
import { text } from '../web/forms/inputs.js';
import { fetchJson, loadSchema } from '../web/forms/schema.js';
import { onSubmit } from '../web/lib/attempt.js';
import { openDialog } from '../web/lib/dialog.js';
import { h, section } from '../web/lib/dom.js';
import { t } from '../web/lib/words.js';
import { newTable } from '../web/views/new-table.js';
import { homeAddress, keepKey, me, notify, setSeat, setSetting, setting } from './host/world.js';
import { checkAddress, dial } from './link.js';

/** @import { Control } from '../web/forms/inputs.js' */

/** @param {Control} field @param {string} label @param {(typed: string) => Promise<unknown>} work */
const question = (field, label, work) =>
  h(
    'form',
    { onsubmit: onSubmit(() => work(field.read()?.trim() ?? '')) },
    field.node,
    h('div', { class: 'submit' }, h('button', { class: 'primary' }, label)),
  );

/** @param {string} address @param {string} token */
async function sitDown(address, token) {
  const table = await connect(address, token);
  const [seat, name] = [table.seat, table.get('table')?.name ?? ''];
  table.close();
  if (seat.role !== 'ROLE_GM') throw new Error(t('That link is not a GM’s.'));
  await keepKey({ token }, table.id);
  await setSetting('address', address);
  await setSetting('table', table.id);
  await setSeat(me().id, seat.id);
  await dial();
  notify('info', t('You have a seat at {table}. Type /dt help.', { table: name }));
}

/** @param {string} typed */
async function chooseTable(typed) {
  checkAddress(typed);
  const address = urlOf(typed, 'api').replace(/\/api$/, '');
  // It is refused if this world's origin is, and then says what to allow.
  await fetchJson(address, 'api/address');
  const schema = await loadSchema(address);
  const link = text(t('A GM’s link from the table page'), { type: 'password' });
  const tokenIn = (/** @type {string} */ link) => decodeURIComponent(link.replace(/^.*#token=/, ''));
  openDialog(undefined, t('Choose a table'), (close) => [
    section(
      t('A new table'),
      newTable(address, schema, (token) => sitDown(address, token).then(close)),
    ),
    section(
      t('Or one that you have'),
      question(link, t('Join it'), (typed) => sitDown(address, tokenIn(typed)).then(close)),
    ),
  ]);
}

export function openSetup() {
  if (!me().isGm) throw new Error(t('Only the GM can do that.'));
  const address = text(t('The server’s address'), { value: setting('address') || homeAddress(), autofocus: true });
  openDialog(undefined, 'Dreadtable', (close) => [
    h('p', {}, t('Give an address that every player’s browser can reach.')),
    question(address, t('Go on'), (typed) => chooseTable(typed).then(close)),
  ]);
}
