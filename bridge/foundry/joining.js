// Asking for a seat, and admitting. Only a claim crosses Foundry's socket: the token never leaves the asker's browser.

import { requestSeat } from '../client/dreadtable.js';
import { choice, openDialog } from '../web/lib/dialog.js';
import { h } from '../web/lib/dom.js';
import { t } from '../web/lib/words.js';
import { playerOfActor } from './host/tokens.js';
import { gmsOnline, keepKey, key, me, notify, onMessage, seats, setSeat, setting, tell } from './host/world.js';
import { checkAddress, desk, dial, onDesk } from './link.js';

/** @import { Person } from './host/world.js' */
/** @import { LinkedDesk } from './link.js' */

/** The open requests, by user. @type {Map<string, HTMLDialogElement>} */
const requests = new Map();

function sendClaim() {
  const claim = key()?.claim;
  if (claim && gmsOnline().length > 0) tell({ kind: 'ask', claim }, gmsOnline());
}

export async function askToJoin() {
  if (desk) throw new Error(t('You have a seat already.'));
  if (!setting('table')) throw new Error(t('This world has no table yet. The GM types /dt setup.'));
  if (key() && !key()?.claim) return dial();
  checkAddress(setting('address'));
  if (!key()) await keepKey(await requestSeat(setting('address'), setting('table')));
  sendClaim();
  notify('info', t('You have asked to join. A GM who has a seat will admit you.'));
}

/** @type {HTMLDialogElement | undefined} */
let offer;

export function offerToJoin() {
  offer?.close();
  offer = openDialog(undefined, 'Dreadtable', () => [
    h('p', {}, t('This world’s horror is refereed by Dreadtable. You need a seat at its table.')),
    choice(undefined, t('Ask to join'), askToJoin, { class: 'primary' }),
  ]);
}

/** A user who asks again has lost their browser's key, so the new seat takes the old one's place. @param {LinkedDesk} desk @param {Person} user @param {string} claim */
async function admit({ table, cast }, user, claim) {
  const old = table.all('seat').find(({ id }) => id === seats()[user.id] && id !== table.seat.id);
  const theirs = [];
  for (const who of cast) {
    const isFree = !who.npc && !table.get('seat', who.owner);
    if (who.owner === old?.id || (isFree && who.vttId && (await playerOfActor(who.vttId)) === user.id))
      theirs.push(who.id);
  }
  const taken = table
    .all('seat')
    .filter((seat) => seat !== old)
    .map(({ name }) => name.toLowerCase());
  const names = [user.name, ...taken.map((_, index) => `${user.name} ${index + 2}`)];
  if (old) await table.call('seat.revoke', { seat: old.id });
  const name = names.find((name) => !taken.includes(name.toLowerCase()));
  const { seatId } = await table.call('seat.create', { name, role: user.isGm ? 'gm' : 'player', claim });
  await setSeat(user.id, seatId);
  tell({ kind: 'admitted', user: user.id });
  for (const character of theirs) await table.call('character.update', { character, owner: seatId });
}

/** @param {LinkedDesk} desk @param {Person} user @param {string} claim */
function consider(desk, user, claim) {
  const question = user.isGm
    ? t('{name} asks to join as a GM.', { name: user.name })
    : t('{name} asks to join.', { name: user.name });
  const decline = async () => tell({ kind: 'declined', user: user.id });
  requests.get(user.id)?.close();
  const dialog = openDialog(desk, 'Dreadtable', () => [
    h('p', {}, question),
    h(
      'div',
      { class: 'row' },
      choice(desk, t('Admit'), () => admit(desk, user, claim), { class: 'primary' }),
      choice(desk, t('Decline'), decline),
    ),
  ]);
  requests.set(user.id, dialog);
}

export function listenForJoining() {
  onMessage(async ({ kind, user, claim }, sender) => {
    if (kind === 'ask' && desk?.isGm && typeof claim === 'string') consider(desk, sender, claim);
    if (!sender.isGm) return;
    if (kind === 'seated') sendClaim();
    if (kind !== 'admitted' && kind !== 'declined') return;
    requests.get(user)?.close();
    if (user !== me().id || desk) return;
    if (kind === 'admitted') return dial();
    if (key()?.claim) await keepKey(undefined);
    notify('warn', t('The GM has not admitted you.'));
  });
  // Whoever asked while no GM was there asks again.
  onDesk(() => desk?.isGm && tell({ kind: 'seated' }));
  sendClaim();
}
