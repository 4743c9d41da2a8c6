// Inviting, making new links, and taking seats away.

import { requestSeat } from '../../client/dreadtable.js';
import { object, oneOf, select, text } from '../forms/inputs.js';
import { limitedAs } from '../forms/limits.js';
import { namedOptions } from '../forms/options.js';
import { loadSchema } from '../forms/schema.js';
import { onSubmit } from '../lib/attempt.js';
import { confirm, openDialog } from '../lib/dialog.js';
import { button, h, section } from '../lib/dom.js';
import { live } from '../lib/view.js';
import { nameOf, t } from '../lib/i18n.js';
import { presence } from './character-list.js';
import { guestSwitch, reachOf, showLink } from './links.js';

/** @import { CreateSeatRequest, Input, Seat } from '../../client/api.js' */
/** @import { Schema } from '../forms/schema.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** Opens a GM's seat whose token is new, so that the page asks them to save it. @param {string} token */
export const takeSeat = (token) => (location.hash = `token=${encodeURIComponent(token)}&new`);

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
  const { address } = store.table;
  const [schema, reach] = await Promise.all([loadSchema(address), reachOf(address)]);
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
    store.isGm && guestSwitch(address, reach),
  ]);
}
