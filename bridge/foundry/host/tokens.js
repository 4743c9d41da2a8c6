// Foundry's tokens and actors. An actor is known by its UUID, since unlinked tokens share an id.

import { ID } from './world.js';

/** @typedef {{ uuid: string, name: string, hidden: boolean, player?: string }} TokenInfo */
/** @typedef {{ label: string, icon: string, run(): void }} HudButton */

const STATUS = `${ID}-`;

/** Foundry's own icons, by a part of a condition's key. */
const ICONS = Object.entries({
  dead: 'skull',
  dying: 'skull',
  bleed: 'blood',
  burn: 'fire',
  poison: 'poison',
  unconscious: 'unconscious',
  faint: 'unconscious',
  broken: 'unconscious',
  prone: 'falling',
  hunker: 'falling',
  stun: 'daze',
  shock: 'daze',
  grappl: 'net',
});

/** @param {Actor.Implementation} actor */
const playerOf = (actor) => game.users.find((user) => !user.isGM && actor.testUserPermission(user, 'OWNER'))?.id;

/** @param {TokenDocument.Implementation} token @returns {TokenInfo[]} */
const tokenInfo = ({ actor, name, hidden }) =>
  actor ? [{ uuid: actor.uuid, name, hidden, player: playerOf(actor) }] : [];

export const selected = () => (canvas?.tokens?.controlled ?? []).flatMap((token) => tokenInfo(token.document));
export const targeted = () => [...game.user.targets].flatMap((token) => tokenInfo(token.document));
export const ownActor = () => game.user.character?.uuid;

/** @param {string} uuid */
export async function actorOf(uuid) {
  const found = await fromUuid(uuid).catch(() => null);
  return found instanceof Actor ? found : undefined;
}

/** The id of the user who plays an actor. @param {string} uuid */
export const playerOfActor = (uuid) => actorOf(uuid).then((actor) => actor && playerOf(actor));

/** @param {(tokenInfo: TokenInfo) => HudButton[]} buttons */
export function onHud(buttons) {
  Hooks.on('renderTokenHUD', (hud, html) => {
    const column = html.querySelector('.col.right') ?? html;
    for (const { label, icon, run } of hud.object ? tokenInfo(hud.object.document).flatMap(buttons) : []) {
      const button = Object.assign(document.createElement('button'), {
        type: 'button',
        className: 'control-icon',
        title: label,
        ariaLabel: label,
        onclick: run,
      });
      button.append(Object.assign(document.createElement('i'), { className: `fa-solid fa-${icon}`, inert: true }));
      column.append(button);
    }
  });
}

/** An actor's tokens on the scene in view, or else on any scene. @param {Actor.Implementation} actor */
export function tokensOf(actor) {
  const near = actor.token ? [actor.token] : actor.getActiveTokens(true, true);
  return near.length > 0 ? near : actor.getDependentTokens({ linked: true });
}

/** The token of an actor that has just one. @param {string} uuid */
export async function onlyTokenOf(uuid) {
  const actor = await actorOf(uuid);
  const [token, ...more] = actor ? tokensOf(actor) : [];
  if (!token || more.length > 0) return undefined;
  return { hidden: token.hidden, setHidden: (/** @type {boolean} */ hidden) => token.update({ hidden }) };
}

/** @param {() => void} changed */
export function onHiddenOrRevealed(changed) {
  Hooks.on('updateToken', (_, change) => void ('hidden' in change && changed()));
}

/** Some systems rebuild the list, or make it an object, so it is read again on each call. @param {string} key @param {string} label */
export function declareStatus(key, label) {
  const icon = ICONS.find(([part]) => key.includes(part))?.[1] ?? 'terror';
  const status = { id: STATUS + key, name: label, img: `icons/svg/${icon}.svg`, hud: false };
  const known = CONFIG.statusEffects;
  if (!Array.isArray(known)) Reflect.set(known, status.id, status);
  else if (!known.some(({ id }) => id === status.id)) known.push(status);
}

/** Sets an actor's Dreadtable statuses, and leaves all other statuses alone. @param {string} uuid @param {{ key: string, label: string }[]} conditions */
export async function setStatuses(uuid, conditions) {
  const actor = await actorOf(uuid);
  if (!actor) return;
  const shown = [...actor.statuses].filter((id) => id.startsWith(STATUS)).map((id) => id.slice(STATUS.length));
  const gained = conditions.filter(({ key }) => !shown.includes(key));
  const lost = shown
    .filter((key) => !conditions.some((condition) => condition.key === key))
    .map((key) => ({ key, label: key }));
  for (const condition of [...gained, ...lost]) {
    declareStatus(condition.key, condition.label);
    await actor.toggleStatusEffect(STATUS + condition.key, { active: gained.includes(condition) });
  }
}
