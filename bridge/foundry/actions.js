// What users do from the chat and from a token's HUD.

import { openForm } from '../web/forms/form.js';
import { CANCELLED } from '../web/lib/attempt.js';
import { openDialog } from '../web/lib/dialog.js';
import { h } from '../web/lib/dom.js';
import { explain, nameOf, t } from '../web/lib/words.js';
import { attackPlan, checkPlan } from '../web/views/deeds.js';
import { confront } from '../web/views/gm.js';
import { openPalette } from '../web/views/palette.js';
import { openRecap } from '../web/views/recap.js';
import { openRites } from '../web/views/rites.js';
import { openSeats, showLink } from '../web/views/seats.js';
import { castPlan } from '../web/views/spells.js';
import { openLinking } from './characters.js';
import { ownActor, selected, targeted } from './host/tokens.js';
import { key, notify } from './host/world.js';
import { askToJoin } from './joining.js';
import { desk, seated } from './link.js';
import { openSetup } from './setup.js';
import { openSheet, openTable } from './windows.js';

/** @import { Character } from '../client/api.js' */
/** @import { Figure, HudButton } from './host/tokens.js' */

/** Foundry does not wait for a hook, so whatever fails becomes a notice. @param {() => unknown} work */
export async function tryTo(work) {
  try {
    await work();
  } catch (error) {
    if (error !== CANCELLED) notify('error', explain(error));
  }
}

/** @param {Figure} figure */
function characterOf({ uuid, name }) {
  const who = seated().characterOf(uuid);
  if (!who) throw new Error(t('{name} has no character yet. The GM links one with /dt link.', { name }));
  return who;
}

/** The selected token's character, or else the user's own. */
function speaker() {
  const [desk, [figure, ...more]] = [seated(), selected()];
  if (more.length > 0) throw new Error(t('Select only one token.'));
  const who = figure
    ? characterOf(figure)
    : (desk.characterOf(ownActor()) ?? desk.cast.find(({ owner }) => owner === desk.table.seat.id));
  if (!who) throw new Error(t('Select a token first.'));
  return who;
}

/** A formula needs no character, but takes one's name and values if there is one. */
function anySpeaker() {
  try {
    const { id } = speaker();
    return seated().controls(id) ? id : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} formula */
const roll = (formula) => seated().send('roll.formula', { formula, character: anySpeaker() });

/** @param {Character} who @param {string} [typed] Such as `first aid +2`. */
function check(who, typed = '') {
  if (!typed) return openForm(seated(), 'roll.check', checkPlan(seated(), who));
  const [, trait, sign = '+', count = '0', remark] = /^(.*?)(?:\s*([+−-])\s*(\d+))?\s*(?:#(.*))?$/s.exec(typed) ?? [];
  const modifier = Number(count) * (sign === '+' ? 1 : -1);
  const isWill = [t('Will'), 'will'].some((name) => name.toLowerCase() === trait.toLowerCase());
  return seated().send('roll.check', {
    character: who.id,
    remark,
    ...(isWill ? { fright: { modifier } } : { trait, dice: modifier }),
  });
}

/** @param {Character} who */
function attack(who) {
  const [target] = targeted();
  return openForm(seated(), 'combat.attack', attackPlan(seated(), who, target && characterOf(target).id));
}

/** @param {Character} who @param {string} [spell] Its name. If it is given, the spell is cast at once. */
function cast(who, spell) {
  const [desk, targets] = [seated(), targeted().map((figure) => characterOf(figure).id)];
  if (spell) return desk.send('magic.cast', { character: who.id, spell, targets });
  if (!knowsSpells(who)) throw new Error(t('{name} knows no spells.', { name: who.name }));
  return openForm(desk, 'magic.cast', castPlan(desk, who, undefined, targets));
}

/** @param {Character} who */
const knowsSpells = (who) => Boolean(seated().table.get('spells', who.id)?.spells.length);

/** @param {Character} who */
function rite(who) {
  if (!seated().offers('magic.rite')) throw new Error(t('This table does not play with the Pantheon.'));
  openRites(seated(), who);
}

/** @param {Figure[]} figures None means the group. */
async function confrontTokens(figures) {
  if (!seated().isGm) throw new Error(t('Only the GM can do that.'));
  confront(seated(), figures.length > 0 ? figures.map((figure) => characterOf(figure).id) : undefined);
}

/** Each with its help. @returns {Record<string, [string, (rest: string) => unknown]>} */
const commands = () => ({
  roll: [t('Rolls a formula. /dt 2d6+1 does too.'), roll],
  check: [t('Rolls a skill: /dt check courage +1'), (rest) => check(speaker(), rest)],
  attack: [t('Attacks the targeted token.'), () => attack(speaker())],
  cast: [t('Casts a spell on the targeted tokens: /dt cast witchfire'), (rest) => cast(speaker(), rest)],
  rite: [t('Prays, blesses or holds a service.'), () => rite(speaker())],
  sheet: [t('Opens the sheet.'), () => openSheet(speaker())],
  table: [t('Opens your log, which has your secrets too, and the GM’s tools.'), () => seated() && openTable()],
  do: [t('Lists every other action.'), () => openPalette(seated(), anySpeaker())],
  evening: [t('Shows the evening’s chart, recap and log.'), () => openRecap(seated())],
  join: [t('Asks the GM for a seat.'), askToJoin],
  page: [
    t('Shows your link to the table page.'),
    () => showLink(seated(), seated().table.seat.name, key()?.token ?? ''),
  ],
  confront: [t('GM: confronts the selected tokens, or the group.'), () => confrontTokens(selected())],
  link: [t('GM: links the selected tokens to characters.'), () => openLinking(seated(), selected())],
  undo: [t('GM: takes back the latest action.'), () => seated().table.call('gm.undo')],
  seats: [t('GM: lists and revokes seats.'), () => openSeats(seated())],
  setup: [t('GM: makes or joins a table.'), openSetup],
  help: [t('Shows this list.'), help],
});

function help() {
  const line = (/** @type {[string, [string, unknown]]} */ [name, [about]]) =>
    h('div', {}, h('dt', {}, h('code', {}, `/dt ${name}`)), h('dd', {}, about));
  openDialog(undefined, 'Dreadtable', () => h('dl', { class: 'nature' }, Object.entries(commands()).map(line)));
}

/** @param {string} typed What follows `/dt`. */
export function runCommand(typed) {
  const [, word, rest] = /^(\S*)\s*(.*)$/s.exec(typed) ?? [];
  const [all, name] = [commands(), word.toLowerCase() || 'help'];
  return tryTo(async () => {
    // The Enter that sent it would also submit a dialog that opens with a field.
    if (name === 'setup' || name === 'do') await new Promise((resolve) => setTimeout(resolve));
    if (Object.hasOwn(all, name)) return all[name][1](rest);
    if (/^\p{L}{3,}$/u.test(name)) throw new Error(t('There is no /dt {name}. Type /dt help.', { name }));
    return roll(typed);
  });
}

/** They act for the token that the HUD is on, whichever is selected. @param {Figure} figure @returns {HudButton[]} */
export function hudButtons(figure) {
  const who = desk?.characterOf(figure.uuid);
  const withSelected = () => (selected().some(({ uuid }) => uuid === figure.uuid) ? selected() : [figure]);
  const isOwn = who && desk?.controls(who.id);
  /** @type {[unknown, string, string, () => unknown][]} */
  const buttons = [
    [who, t('Sheet'), 'address-card', () => openSheet(characterOf(figure))],
    [isOwn, t('Roll'), 'dice', () => check(characterOf(figure))],
    [isOwn && desk?.offers('combat.attack'), nameOf('combat.attack'), 'crosshairs', () => attack(characterOf(figure))],
    [isOwn && knowsSpells(who), nameOf('magic.cast'), 'wand-sparkles', () => cast(characterOf(figure))],
    [isOwn && desk?.offers('magic.rite'), nameOf('magic.rite'), 'hands-praying', () => rite(characterOf(figure))],
    [who && desk?.isGm, nameOf('horror.confront'), 'ghost', () => confrontTokens(withSelected())],
    [!who && desk?.isGm, t('Link to a character'), 'link', () => openLinking(seated(), withSelected())],
  ];
  return buttons
    .filter(([isShown]) => isShown)
    .map(([, label, icon, work]) => ({ label: `Dreadtable: ${label}`, icon, run: () => tryTo(work) }));
}
