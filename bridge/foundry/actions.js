// What users do from the chat and from a token's HUD.

import { openForm } from '../web/forms/form.js';
import { CANCELLED } from '../web/lib/attempt.js';
import { openDialog } from '../web/lib/dialog.js';
import { h } from '../web/lib/dom.js';
import { errorText, nameOf, t } from '../web/lib/i18n.js';
import { checkPlan } from '../web/views/sheet-actions.js';
import { openConfront } from '../web/views/gm-tools.js';
import { openPalette } from '../web/views/palette.js';
import { openRecap } from '../web/views/recap/index.js';
import { openRites } from '../web/games/phase-six/rites.js';
import { openSeats, showLink } from '../web/views/seats.js';
import { castPlan } from '../web/games/phase-six/spells.js';
import { openLinking } from './linking.js';
import { ownActor, selected, targeted } from './host/tokens.js';
import { credentials, notify } from './host/world.js';
import { askToJoin } from './joining.js';
import { store, requireStore } from './connection.js';
import { openSetup } from './setup.js';
import { openSheet, openTable } from './windows.js';

/** @import { Character } from '../client/api.js' */
/** @import { TokenInfo, HudButton } from './host/tokens.js' */

/** Foundry does not wait for a hook, so whatever fails becomes a notice. @param {() => unknown} work */
export async function notifyOnError(work) {
  try {
    await work();
  } catch (error) {
    if (error !== CANCELLED) notify('error', errorText(error));
  }
}

/** @param {TokenInfo} tokenInfo */
function characterOf({ uuid, name }) {
  const who = requireStore().characterOf(uuid);
  if (!who) throw new Error(t('foundry-token-not-linked', { name }));
  return who;
}

/** The selected token's character, or else the user's own. */
function actingCharacter() {
  const store = requireStore();
  const [tokenInfo, ...more] = selected();
  if (more.length > 0) throw new Error(t('foundry-select-only-one-token'));
  const who = tokenInfo
    ? characterOf(tokenInfo)
    : (store.characterOf(ownActor()) ?? store.characters.find(({ owner }) => owner === store.table.seat.id));
  if (!who) throw new Error(t('foundry-select-a-token-first'));
  return who;
}

/** The acting character's id, or nothing if there is none whom the user controls. */
function actingCharacterId() {
  try {
    const { id } = actingCharacter();
    return requireStore().mayControl(id) ? id : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} formula */
const roll = (formula) => requireStore().send('roll.formula', { formula, character: actingCharacterId() });

/** @param {Character} who @param {string} [typed] Such as `first aid +2`. */
function check(who, typed = '') {
  if (!typed) return openForm(requireStore(), 'roll.check', checkPlan(requireStore(), who));
  const [, trait, sign = '+', count = '0', remark] = /^(.*?)(?:\s*([+−-])\s*(\d+))?\s*(?:#(.*))?$/s.exec(typed) ?? [];
  const modifier = Number(count) * (sign === '+' ? 1 : -1);
  const isWill = [t('common-will'), 'will'].some((name) => name.toLowerCase() === trait.toLowerCase());
  return requireStore().send('roll.check', {
    character: who.id,
    remark,
    ...(isWill ? { fright: { modifier } } : { trait, dice: modifier }),
  });
}

/** @param {Character} who */
function attack(who) {
  const [target] = targeted();
  const values = { target: target && characterOf(target).id };
  return openForm(requireStore(), 'combat.attack', {
    fixed: { character: who.id },
    values,
    primary: ['target', 'weapon'],
  });
}

/** @param {Character} who @param {string} [spell] Its name. If it is given, the spell is cast at once. */
function castSpell(who, spell) {
  const store = requireStore();
  const targets = targeted().map((tokenInfo) => characterOf(tokenInfo).id);
  if (spell) return store.send('magic.cast', { character: who.id, spell, targets });
  if (!knowsSpells(who)) throw new Error(t('foundry-no-spells', { name: who.name }));
  return openForm(store, 'magic.cast', castPlan(store, who, undefined, targets));
}

/** @param {Character} who */
const knowsSpells = (who) => Boolean(requireStore().table.get('spells', who.id)?.spells.length);

/** @param {Character} who */
function rite(who) {
  if (!requireStore().hasVerb('magic.rite')) throw new Error(t('foundry-no-pantheon'));
  openRites(requireStore(), who);
}

/** @param {TokenInfo[]} tokenInfos None means the group. */
async function confrontTokens(tokenInfos) {
  if (!requireStore().isGm) throw new Error(t('foundry-gm-only'));
  openConfront(
    requireStore(),
    tokenInfos.length > 0 ? tokenInfos.map((tokenInfo) => characterOf(tokenInfo).id) : undefined,
  );
}

/** The commands after `/dt`, each with its line of help. @returns {Record<string, [string, (rest: string) => unknown]>} */
const commands = () => ({
  roll: [t('foundry-help-roll'), roll],
  check: [t('foundry-help-check'), (rest) => check(actingCharacter(), rest)],
  attack: [t('foundry-help-attack'), () => attack(actingCharacter())],
  cast: [t('foundry-help-cast'), (rest) => castSpell(actingCharacter(), rest)],
  rite: [t('foundry-help-rite'), () => rite(actingCharacter())],
  sheet: [t('foundry-help-sheet'), () => openSheet(actingCharacter())],
  table: [t('foundry-help-table'), () => requireStore() && openTable()],
  do: [t('foundry-help-do'), () => openPalette(requireStore(), actingCharacterId())],
  evening: [t('foundry-help-evening'), () => openRecap(requireStore())],
  join: [t('foundry-help-join'), askToJoin],
  page: [
    t('foundry-help-page'),
    () => showLink(requireStore(), requireStore().table.seat.name, credentials()?.token ?? ''),
  ],
  confront: [t('foundry-help-confront'), () => confrontTokens(selected())],
  link: [t('foundry-help-link'), () => openLinking(requireStore(), selected())],
  undo: [t('foundry-help-undo'), () => requireStore().table.call('gm.undo')],
  seats: [t('foundry-help-seats'), () => openSeats(requireStore())],
  setup: [t('foundry-help-setup'), openSetup],
  help: [t('foundry-help-help'), help],
});

function help() {
  const line = (/** @type {[string, [string, unknown]]} */ [name, [helpText]]) =>
    h('div', {}, h('dt', {}, h('code', {}, `/dt ${name}`)), h('dd', {}, helpText));
  openDialog(undefined, 'Dreadtable', () => h('dl', { class: 'definitions' }, Object.entries(commands()).map(line)));
}

/** @param {string} typed What follows `/dt`. */
export function runCommand(typed) {
  const [, word, rest] = /^(\S*)\s*(.*)$/s.exec(typed) ?? [];
  const all = commands();
  const name = word.toLowerCase() || 'help';
  return notifyOnError(async () => {
    // Waits a tick, or the Enter key that sent the command would submit the dialog that it opens.
    if (name === 'setup' || name === 'do') await new Promise((resolve) => setTimeout(resolve));
    if (Object.hasOwn(all, name)) return all[name][1](rest);
    if (/^\p{L}{3,}$/u.test(name)) throw new Error(t('foundry-unknown-command', { name }));
    return roll(typed);
  });
}

/** The buttons on a token's HUD. They act for that token, even if another is selected. @param {TokenInfo} tokenInfo @returns {HudButton[]} */
export function hudButtons(tokenInfo) {
  const who = store?.characterOf(tokenInfo.uuid);
  const withSelected = () => (selected().some(({ uuid }) => uuid === tokenInfo.uuid) ? selected() : [tokenInfo]);
  const isOwn = who && store?.mayControl(who.id);
  /** @type {[unknown, string, string, () => unknown][]} */
  const buttons = [
    [who, t('common-sheet'), 'address-card', () => openSheet(characterOf(tokenInfo))],
    [isOwn, t('common-roll'), 'dice', () => check(characterOf(tokenInfo))],
    [
      isOwn && store?.hasVerb('combat.attack'),
      nameOf('combat.attack'),
      'crosshairs',
      () => attack(characterOf(tokenInfo)),
    ],
    [isOwn && knowsSpells(who), nameOf('magic.cast'), 'wand-sparkles', () => castSpell(characterOf(tokenInfo))],
    [isOwn && store?.hasVerb('magic.rite'), nameOf('magic.rite'), 'hands-praying', () => rite(characterOf(tokenInfo))],
    [who && store?.isGm, nameOf('horror.confront'), 'ghost', () => confrontTokens(withSelected())],
    [!who && store?.isGm, t('foundry-link-to-a-character'), 'link', () => openLinking(requireStore(), withSelected())],
  ];
  return buttons
    .filter(([isShown]) => isShown)
    .map(([, label, icon, work]) => ({ label: `Dreadtable: ${label}`, icon, run: () => notifyOnError(work) }));
}
