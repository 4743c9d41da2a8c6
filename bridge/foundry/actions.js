// What users do from the chat and from a token's HUD.

import { openForm } from '../web/forms/form.js';
import { CANCELLED } from '../web/lib/attempt.js';
import { openDialog } from '../web/lib/dialog.js';
import { facts, h, section } from '../web/lib/dom.js';
import { errorText, nameOf, t } from '../web/lib/i18n.js';
import { checkPlan } from '../web/views/sheet-actions.js';
import { openConfront } from '../web/views/gm-tools.js';
import { openPalette } from '../web/views/palette.js';
import { openPrograms } from '../web/views/programs.js';
import { openRecap } from '../web/views/recap/index.js';
import { openRites } from '../web/games/phase-six/rites.js';
import { showLink } from '../web/views/links.js';
import { openSeats } from '../web/views/seats.js';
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

/** Has the server read a line. The selected and the targeted tokens stand in where it names nobody. @param {string} line */
function runLine(line) {
  const store = requireStore();
  const targets = targeted().flatMap(({ uuid }) => store.characterOf(uuid)?.id ?? []);
  return store.send('text.run', { line, character: actingCharacterId(), targets: [...new Set(targets)] });
}

/** @param {Character} who */
const check = (who) => openForm(requireStore(), 'roll.check', checkPlan(requireStore(), who));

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

/** @param {Character} who */
function castSpell(who) {
  const store = requireStore();
  const targets = targeted().map((tokenInfo) => characterOf(tokenInfo).id);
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

/** The words that open something when they stand alone after `/dt`, each with its line of help. @returns {Record<string, [string, () => unknown]>} */
const commands = () => ({
  check: [t('foundry-help-check'), () => check(actingCharacter())],
  attack: [t('foundry-help-attack'), () => attack(actingCharacter())],
  cast: [t('foundry-help-cast'), () => castSpell(actingCharacter())],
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
  seats: [t('foundry-help-seats'), () => openSeats(requireStore())],
  programs: [t('foundry-help-programs'), () => openPrograms(requireStore())],
  setup: [t('foundry-help-setup'), openSetup],
  help: [t('foundry-help-help'), help],
});

/** The server says which lines it takes from this seat just now. */
async function help() {
  const asked = store?.table.status === 'open' && store.table.call('text.complete', { character: actingCharacterId() });
  const lines = (asked ? (await asked).completions : []).map(({ label, about }) => [label, about]);
  const windows = Object.entries(commands()).map(([name, [about]]) => [name, about]);

  /** @param {string} title @param {string[][]} rows */
  const list = (title, rows) =>
    rows.length > 0 &&
    section(
      title,
      facts(
        rows.map(([name, about]) => [h('code', {}, `/dt ${name}`), about]),
        'definitions',
      ),
    );
  openDialog(undefined, 'Dreadtable', () => [
    list(t('foundry-help-lines'), lines),
    list(t('foundry-help-windows'), windows),
  ]);
}

/** @param {string} typed What follows `/dt`. */
export function runCommand(typed) {
  const all = commands();
  const name = typed.trim().toLowerCase() || 'help';
  return notifyOnError(async () => {
    // Waits a tick, or the Enter key that sent the command would submit the dialog that it opens.
    if (name === 'setup' || name === 'do') await new Promise((resolve) => setTimeout(resolve));
    return Object.hasOwn(all, name) ? all[name][1]() : runLine(typed);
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
