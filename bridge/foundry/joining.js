// Asking for a seat, and admitting. Only a claim crosses Foundry's socket: the token never leaves the asker's browser.

import { requestSeat } from '../client/dreadtable.js';
import { dialogButton, openDialog } from '../web/lib/dialog.js';
import { h } from '../web/lib/dom.js';
import { t } from '../web/lib/i18n.js';
import { playerOfActor } from './host/tokens.js';
import {
  gmsOnline,
  saveCredentials,
  credentials,
  me,
  notify,
  onMessage,
  seats,
  setSeat,
  setting,
  sendMessage,
} from './host/world.js';
import { checkAddress, store, connectToTable, onStoreChange } from './connection.js';

/** @import { Person } from './host/world.js' */
/** @import { FoundryStore } from './connection.js' */

/** The open requests, by user. @type {Map<string, HTMLDialogElement>} */
const requests = new Map();

function sendClaim() {
  const claim = credentials()?.claim;
  if (claim && gmsOnline().length > 0) sendMessage({ kind: 'ask', claim }, gmsOnline());
}

export async function askToJoin() {
  if (store) throw new Error(t('foundry-already-seated'));
  if (!setting('table')) throw new Error(t('foundry-no-table'));
  if (credentials() && !credentials()?.claim) return connectToTable();
  checkAddress(setting('address'));
  if (!credentials()) await saveCredentials(await requestSeat(setting('address'), setting('table')));
  sendClaim();
  notify('info', t('foundry-join-requested'));
}

/** @type {HTMLDialogElement | undefined} */
let offer;

export function offerToJoin() {
  offer?.close();
  offer = openDialog(undefined, 'Dreadtable', () => [
    h('p', {}, t('foundry-join-offer')),
    dialogButton(undefined, t('foundry-ask-to-join'), askToJoin, { class: 'primary' }),
  ]);
}

/** @param {FoundryStore['table']} table @param {string} name */
function freeName(table, name) {
  const taken = table.all('seat').map((seat) => seat.name.toLowerCase());
  const names = [name, ...taken.map((_, index) => `${name} ${index + 2}`)];
  return names.find((name) => !taken.includes(name.toLowerCase()));
}

/** A user who asks again has lost their browser's credentials, so their seat gets the new token. @param {FoundryStore} store @param {Person} user @param {string} claim */
async function admit({ table, characters }, user, claim) {
  const old = table.all('seat').find(({ id }) => id === seats()[user.id] && id !== table.seat.id);
  const theirs = [];
  for (const who of characters) {
    const isFree = !who.npc && !table.get('seat', who.owner);
    if (isFree && who.vttId && (await playerOfActor(who.vttId)) === user.id) theirs.push(who.id);
  }

  const role = user.isGm ? 'gm' : 'player';
  if (old) {
    // The role changes first, so that the new token never has more than it should.
    await table.call('seat.update', { seat: old.id, role });
    await table.call('seat.renew', { seat: old.id, claim });
  }
  const seatId = old?.id ?? (await table.call('seat.create', { name: freeName(table, user.name), role, claim })).seatId;
  await setSeat(user.id, seatId);
  sendMessage({ kind: 'admitted', user: user.id });
  for (const character of theirs) await table.call('character.update', { character, owner: seatId });
}

/** @param {FoundryStore} store @param {Person} user @param {string} claim */
function askGmToAdmit(store, user, claim) {
  const question = user.isGm
    ? t('foundry-join-request-gm', { name: user.name })
    : t('foundry-join-request', { name: user.name });
  const decline = async () => sendMessage({ kind: 'declined', user: user.id });
  requests.get(user.id)?.close();
  const dialog = openDialog(store, 'Dreadtable', () => [
    h('p', {}, question),
    h(
      'div',
      { class: 'row' },
      dialogButton(store, t('foundry-admit'), () => admit(store, user, claim), { class: 'primary' }),
      dialogButton(store, t('foundry-decline'), decline),
    ),
  ]);
  requests.set(user.id, dialog);
}

export function listenForJoining() {
  onMessage(async ({ kind, user, claim }, sender) => {
    if (kind === 'ask' && store?.isGm && typeof claim === 'string') askGmToAdmit(store, sender, claim);
    if (!sender.isGm) return;
    if (kind === 'seated') sendClaim();
    if (kind !== 'admitted' && kind !== 'declined') return;
    requests.get(user)?.close();
    if (user !== me().id || store) return;
    if (kind === 'admitted') return connectToTable();
    if (credentials()?.claim) await saveCredentials(undefined);
    notify('warn', t('foundry-not-admitted'));
  });
  // Whoever asked while no GM was there asks again.
  onStoreChange(() => store?.isGm && sendMessage({ kind: 'seated' }));
  sendClaim();
}
