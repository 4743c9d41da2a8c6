// What a GM connects to the table: an overlay, webhooks, and programs with tokens of their own.

import { checkbox, object, required, select, someOf, text } from '../forms/inputs.js';
import { namedOptions } from '../forms/options.js';
import { actionButton, onSubmit } from '../lib/attempt.js';
import { copyable } from '../lib/copyable.js';
import { confirm, openDialog } from '../lib/dialog.js';
import { button, h, section, smallFor } from '../lib/dom.js';
import { duration, language, t } from '../lib/i18n.js';
import { live } from '../lib/view.js';
import { linkOf } from './links.js';

/** @import { ProgramToken, Webhook } from '../../client/api.js' */
/** @import { Control } from '../forms/inputs.js' */
/** @import { Content } from '../lib/dom.js' */
/** @import { TableStore } from '../lib/table-store.js' */

const DAY = 86_400;
const LIFETIMES = [DAY, 30 * DAY, 365 * DAY];

/**
 * A form in a dialog of its own, which closes once it is sent.
 * @param {TableStore} store @param {string} title @param {string} hint @param {Control} fields @param {(values: any) => Promise<unknown>} work
 */
const ask = (store, title, hint, fields, work) =>
  openDialog(store, title, (close) =>
    h(
      'form',
      { onsubmit: onSubmit(() => work(fields.read()).then(close)) },
      h('p', { class: 'faint' }, hint),
      fields.node,
      h('div', { class: 'submit' }, h('button', { class: 'primary' }, title)),
    ),
  );

/** @param {TableStore} store @param {string} title @param {string} secret */
const showOnce = (store, title, secret) =>
  openDialog(store, title, () => [h('p', {}, t('programs-shown-once')), copyable(title, secret)]);

/** Each overlay gets a token that only watches, which the GM can take away by itself. @param {TableStore} store */
async function makeOverlay(store) {
  const taken = store.table.all('token').map(({ name }) => name);
  let number = 1;
  while (taken.includes(t('programs-overlay-name', { number }))) number++;

  const { token } = await store.table.call('token.create', { name: t('programs-overlay-name', { number }) });
  const { link } = await linkOf(store, token, 'overlay');
  openDialog(store, t('programs-overlay'), () => [
    h('p', {}, t('programs-shown-once')),
    section(
      t('programs-for-a-stream'),
      h('p', { class: 'faint' }, t('programs-for-a-stream-hint')),
      copyable(t('programs-for-a-stream'), link),
    ),
    section(t('programs-for-a-screen'), copyable(t('programs-for-a-screen'), `${link}&screen`)),
  ]);
}

/** @param {TableStore} store */
function makeWebhook(store) {
  const url = required(
    text(t('programs-webhook-address'), { autocomplete: 'off' }),
    t('programs-webhook-address-needed'),
  );
  ask(store, t('programs-add-webhook'), t('programs-webhook-form-hint'), object({ url }), async (values) => {
    const { secret } = await store.table.call('webhook.create', values);
    if (secret) showOnce(store, t('programs-signing-secret'), secret);
  });
}

/** @param {TableStore} store */
function makeToken(store) {
  const lifetimes = LIFETIMES.map((seconds) => ({ key: String(seconds), label: duration(seconds) }));
  const fields = object({
    name: required(text(t('programs-name')), t('programs-name-needed')),
    seats: someOf(t('programs-seats'), namedOptions(store.table.all('seat'))),
    readOnly: checkbox(t('programs-read-only')),
    expiresIn: select(t('programs-lasts'), [{ key: '0', label: t('programs-for-good') }, ...lifetimes], '0'),
  });
  ask(store, t('programs-add-token'), t('programs-token-form-hint'), fields, async (values) => {
    const { token } = await store.table.call('token.create', values);
    showOnce(store, t('programs-token'), token);
  });
}

/** @param {TableStore} store @param {{ id: string, name: string }} it @param {Content} detail @param {() => Promise<unknown>} remove */
function rowView(store, { id, name }, detail, remove) {
  const label = t('programs-remove');
  const askFirst = () => confirm(store, label, t('programs-remove-warning', { name }), remove);
  const about = h('div', {}, h('strong', {}, name), h('small', {}, detail));
  return h('li', { class: 'row', 'data-key': id }, about, button(label, askFirst, smallFor(label, name)));
}

/** @param {TableStore} store @param {ProgramToken} token */
function tokenView(store, token) {
  const seats = token.seats.flatMap((id) => store.table.get('seat', id)?.name ?? []).join(', ');
  const may = !seats
    ? t('programs-watches')
    : token.readOnly
      ? t('programs-reads-for', { seats })
      : t('programs-acts-for', { seats });
  const time =
    token.expires && new Date(token.expires).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  const detail = [may, time && ` · ${t('programs-until', { time })}`];
  return rowView(store, token, detail, () => store.table.call('token.revoke', { tokenId: token.id }));
}

/** @param {TableStore} store @param {Webhook} webhook */
function webhookView(store, webhook) {
  const detail =
    webhook.format === 'WEBHOOK_FORMAT_DISCORD' ? t('programs-discord-messages') : t('programs-signed-json');
  return rowView(store, webhook, detail, () => store.table.call('webhook.remove', { webhookId: webhook.id }));
}

/** @param {TableStore} store */
export function openPrograms(store) {
  /** @param {string} title @param {string} hint @param {() => Content} rows @param {string} label @param {() => unknown} add */
  const part = (title, hint, rows, label, add) =>
    section(
      title,
      h('p', { class: 'faint' }, hint),
      live(() => h('ul', { class: 'gear' }, rows())),
      h(
        'div',
        { class: 'submit' },
        actionButton(label, async () => add()),
      ),
    );
  const webhooks = () => store.table.all('webhook').map((it) => webhookView(store, it));
  const tokens = () => store.table.all('token').map((it) => tokenView(store, it));

  openDialog(store, t('programs-title'), () => [
    part(
      t('programs-overlay'),
      t('programs-overlay-hint'),
      () => [],
      t('programs-add-overlay'),
      () => makeOverlay(store),
    ),
    part(t('programs-webhooks'), t('programs-webhooks-hint'), webhooks, t('programs-add-webhook'), () =>
      makeWebhook(store),
    ),
    part(t('programs-tokens'), t('programs-tokens-hint'), tokens, t('programs-add-token'), () => makeToken(store)),
  ]);
}
