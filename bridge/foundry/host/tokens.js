// Foundry's tokens and actors. An actor is known by its UUID, since unlinked tokens share an id.

/** @typedef {{ uuid: string, name: string, hidden: boolean, player?: string }} TokenInfo */
/** @typedef {{ label: string, icon: string, run(): void }} HudButton */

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
        className: 'control-icon dreadtable-control',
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
