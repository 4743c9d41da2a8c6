// Inviting, and taking seats away.

import { object, oneOf, select, text } from '../forms/inputs.js';
import { named } from '../forms/known.js';
import { fetchJson } from '../forms/schema.js';
import { attempt, onSubmit } from '../lib/attempt.js';
import { confirm, openDialog } from '../lib/dialog.js';
import { button, h, section, svg } from '../lib/dom.js';
import { live } from '../lib/view.js';
import { nameOf, t } from '../lib/words.js';
import { presence } from './cast.js';

/** @import { CreateSeatRequest, Input, Seat } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */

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
      'aria-label': t('The link as a QR code'),
    },
    svg('path', { d }),
  );
}

/** The token stands in the fragment, which no server and no proxy is sent. @param {Desk} desk @param {string} name @param {string} token */
export async function showLink(desk, name, token) {
  const { address } = desk.table;
  // The token cannot be shown again, so no failure here may keep the link back.
  const { url, reachable = true } = await fetchJson(address, 'api/address').catch(() => ({}));
  const link = `${url ?? address}/#token=${encodeURIComponent(token)}`;
  const rows = await fetchJson(address, 'api/qr-code', { method: 'POST', body: link }).catch(() => undefined);
  /** @type {HTMLInputElement} */
  const field = h('input', { value: link, readonly: true, 'aria-label': t('Link'), onclick: () => field.select() });
  const copy = async (/** @type {HTMLElement} */ cause) => {
    field.select();
    // A page on plain http has no clipboard API.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else document.execCommand('copy');
    cause.textContent = t('Copied');
  };
  openDialog(desk, t('The link for {name}', { name }), () => [
    h('p', {}, t('Whoever opens it sits in this seat. Show it to nobody else.')),
    !reachable &&
      h(
        'p',
        { class: 'warning' },
        t('It works only on this computer. For phones, stop the server and start it again with:'),
        ' ',
        h('code', {}, 'serve --open'),
      ),
    rows && qrCode(rows),
    h(
      'div',
      { class: 'row' },
      field,
      button(t('Copy'), ({ currentTarget }) => attempt(currentTarget, () => copy(currentTarget)), { class: 'primary' }),
    ),
  ]);
}

/** @param {Desk} desk @param {Input<CreateSeatRequest>} seat @param {string[]} characters */
async function invite(desk, seat, characters) {
  const { seatId, token } = await desk.table.call('seat.create', seat);
  try {
    for (const character of characters) await desk.table.call('character.update', { character, owner: seatId });
  } finally {
    await showLink(desk, seat.name ?? '', token);
  }
}

/** @param {Desk} desk @param {Seat} seat */
function seatView(desk, seat) {
  const { id, name, role } = seat;
  const characters = desk.cast.filter(({ owner }) => owner === id);
  const revoke = () => desk.table.call('seat.revoke', { seat: id });
  const renew = () =>
    revoke().then(() =>
      invite(
        desk,
        { name, role },
        characters.map((who) => who.id),
      ),
    );
  /** @param {string} label @param {string} warning @param {() => Promise<unknown>} work */
  const risky = (label, warning, work) =>
    button(label, () => confirm(desk, label, warning, work), { class: 'small', 'aria-label': `${label}: ${name}` });
  return h(
    'li',
    { class: 'row', 'data-key': id },
    h(
      'div',
      {},
      h('strong', {}, name),
      ' ',
      presence(desk, id),
      h(
        'small',
        {},
        [nameOf(role.replace('ROLE_', '').toLowerCase()), ...characters.map((who) => who.name)].join(' · '),
      ),
    ),
    desk.isGm &&
      id !== desk.table.seat.id && [
        risky(t('New link'), t('The old link for {name} stops working. They keep their characters.', { name }), renew),
        risky(t('Revoke'), t('{name} loses their seat at once. Their characters stay.', { name }), revoke),
      ],
  );
}

/** @param {Desk} desk */
const unplayed = (desk) => desk.cast.filter(({ npc, owner }) => !npc && !desk.table.get('seat', owner));

/** @param {Desk} desk */
function invitation(desk) {
  const roles = ['player', 'spectator', 'gm'].map((key) => ({ key, label: nameOf(key) }));
  const place = h('div');
  const fresh = () => {
    const free = named(unplayed(desk));
    const character = free.length > 0 && {
      character: oneOf(t('Plays'), [...free, { key: '', label: t('Their own character') }], free[0].key),
    };
    const fields = object({ name: text(t('Their name')), ...character, role: select(nameOf('role'), roles, 'player') });
    place.replaceChildren(fields.node);
    return fields;
  };
  let fields = fresh();
  const submit = async () => {
    const { character, role, name = desk.nameOf(character) } = fields.read();
    await invite(desk, { name, role }, character && role === 'player' ? [character] : []);
    fields = fresh();
  };
  return h(
    'form',
    { onsubmit: onSubmit(submit) },
    place,
    h('div', { class: 'submit' }, h('button', { class: 'primary' }, t('Make a link'))),
  );
}

/** @param {Desk} desk */
export const openSeats = (desk) =>
  openDialog(desk, t('Seats'), () => [
    desk.isGm && section(t('Invite someone'), invitation(desk)),
    section(
      t('At the table'),
      live(() =>
        h(
          'ul',
          { class: 'gear' },
          desk.table
            .all('seat')
            .sort((a, b) => a.name.localeCompare(b.name))
            .map((seat) => seatView(desk, seat)),
        ),
      ),
    ),
  ]);
