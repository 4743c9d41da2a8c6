// Inviting, making new links, and taking seats away.

import { requestSeat } from '../../client/dreadtable.js';
import { object, oneOf, select, text } from '../forms/inputs.js';
import { limitedAs } from '../forms/limits.js';
import { namedOptions } from '../forms/options.js';
import { fetchJson, loadSchema } from '../forms/schema.js';
import { onSubmit } from '../lib/attempt.js';
import { copyable } from '../lib/copyable.js';
import { confirm, openDialog } from '../lib/dialog.js';
import { button, h, section, svg } from '../lib/dom.js';
import { live } from '../lib/view.js';
import { nameOf, t } from '../lib/i18n.js';
import { presence } from './character-list.js';

/** @import { CreateSeatRequest, Input, Seat } from '../../client/api.js' */
/** @import { Schema } from '../forms/schema.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** Scanners need a light margin of this many modules. */
const QUIET_ZONE = 4;

/** @param {string[]} rows */
function qrCode(rows) {
  const d = rows
    .flatMap((row, y) => [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`))
    .join('');
  const side = rows.length + 2 * QUIET_ZONE;
  return svg(
    'svg',
    {
      class: 'qr',
      viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`,
      role: 'img',
      'aria-label': t('seats-qr-code'),
    },
    svg('path', { d }),
  );
}

/** Its token is in the URL's fragment, which browsers send to no server or proxy. @param {TableStore} store @param {string} token */
export async function linkOf({ table: { address } }, token, page = '') {
  // The token cannot be shown again, so the link must appear even if this request fails.
  const { url, reachable = true, inContainer = false } = await fetchJson(address, 'api/address').catch(() => ({}));
  return { link: `${url ?? address}/${page}#token=${encodeURIComponent(token)}`, reachable, inContainer };
}

/** Opens a GM's seat whose token is new, so that the page asks them to save it. @param {string} token */
export const takeSeat = (token) => (location.hash = `token=${encodeURIComponent(token)}&new`);

/** @param {TableStore} store @param {string} name @param {string} token */
export async function showLink(store, name, token) {
  const { address } = store.table;
  const { link, reachable, inContainer } = await linkOf(store, token);
  const rows = await fetchJson(address, 'api/qr-code', { method: 'POST', body: link }).catch(() => undefined);
  openDialog(store, t('seats-link-title', { name }), () => [
    h('p', {}, t('seats-link-warning')),
    !reachable &&
      h(
        'p',
        { class: 'warning' },
        inContainer
          ? t('seats-container-link-warning')
          : [t('seats-local-link-warning'), ' ', h('code', {}, 'serve --open')],
      ),
    rows && qrCode(rows),
    copyable(t('seats-link'), link),
  ]);
}

/** @param {TableStore} store @param {Input<CreateSeatRequest>} seat @param {string[]} characters */
async function invite(store, seat, characters) {
  const { seatId, token } = await store.table.call('seat.create', seat);
  try {
    for (const character of characters) await store.table.call('character.update', { character, owner: seatId });
  } finally {
    await showLink(store, seat.name ?? '', token);
  }
}

/** The new token is in hand before the old one ends, since the socket may be closed before the answer comes. @param {TableStore} store */
async function renewOwnLink({ table }) {
  const { token, claim } = await requestSeat(table.address, table.id);
  const renewed = table.call('seat.renew', { seat: table.seat.id, claim });
  await renewed.catch((error) => error.reason === 'BAD_TOKEN' || Promise.reject(error));
  takeSeat(token);
}

/** @param {TableStore} store @param {Seat} seat */
function seatView(store, seat) {
  const { id, name, role } = seat;
  const characters = store.characters.filter(({ owner }) => owner === id);
  const revoke = () => store.table.call('seat.revoke', { seat: id });
  const isOwn = id === store.table.seat.id;
  const renew = async () => showLink(store, name, (await store.table.call('seat.renew', { seat: id })).token);
  /** @param {string} label @param {string} warning @param {() => Promise<unknown>} work */
  const confirmedButton = (label, warning, work) =>
    button(label, () => confirm(store, label, warning, work), { class: 'small', 'aria-label': `${label}: ${name}` });
  return h(
    'li',
    { class: 'row', 'data-key': id },
    h(
      'div',
      {},
      h('strong', {}, name),
      ' ',
      presence(store, id),
      h(
        'small',
        {},
        [nameOf(role.replace('ROLE_', '').toLowerCase()), ...characters.map((who) => who.name)].join(' · '),
      ),
    ),
    store.isGm &&
      (isOwn
        ? confirmedButton(t('seats-replace-own-link'), t('seats-replace-own-link-warning'), () => renewOwnLink(store))
        : [
            confirmedButton(t('seats-new-link'), t('seats-new-link-warning', { name }), renew),
            confirmedButton(t('seats-revoke'), t('seats-revoke-warning', { name }), revoke),
          ]),
  );
}

/** @param {TableStore} store */
export const unownedCharacters = (store) =>
  store.characters.filter(({ npc, owner }) => !npc && !store.table.get('seat', owner));

/** @param {TableStore} store @param {Schema} schema */
function invitationForm(store, schema) {
  const roles = ['player', 'spectator', 'gm'].map((key) => ({ key, label: nameOf(key) }));
  const container = h('div');
  const resetFields = () => {
    const free = namedOptions(unownedCharacters(store)).map((option) => ({
      ...option,
      about: () => store.table.get('sheet', option.key)?.notes,
    }));
    const character = free.length > 0 && {
      character: oneOf(t('seats-plays'), [...free, { key: '', label: t('seats-their-own-character') }], free[0].key),
    };
    const fields = object({
      name: limitedAs(text(t('seats-their-name')), schema, 'CreateSeatRequest.name'),
      ...character,
      role: select(nameOf('role'), roles, 'player'),
    });
    container.replaceChildren(fields.node);
    return fields;
  };
  let fields = resetFields();
  const submit = async () => {
    const { character, role, name = store.characterName(character) } = fields.read();
    await invite(store, { name, role }, character && role === 'player' ? [character] : []);
    fields = resetFields();
  };
  return h(
    'form',
    { onsubmit: onSubmit(submit) },
    container,
    h('div', { class: 'submit' }, h('button', { class: 'primary' }, t('seats-make-a-link'))),
  );
}

/** @param {TableStore} store */
export async function openSeats(store) {
  const schema = await loadSchema(store.table.address);
  openDialog(store, t('common-seats'), () => [
    store.isGm && section(t('seats-invite-someone'), invitationForm(store, schema)),
    section(
      t('seats-at-the-table'),
      live(() =>
        h(
          'ul',
          { class: 'gear' },
          store.table
            .all('seat')
            .sort((a, b) => a.name.localeCompare(b.name))
            .map((seat) => seatView(store, seat)),
        ),
      ),
    ),
  ]);
}
