// Foundry's chat.

import { actorOf, tokensOf } from './tokens.js';
import { ID, isV14, withoutEnrichment } from './world.js';

/**
 * @typedef {object} Card
 * @property {string} commit The table's id and the commit's version.
 * @property {string} action The table's id and the action's number.
 * @property {HTMLElement} content
 * @property {object[]} rolls
 * @property {string[]} rollAndPromptIds
 * @property {string} alias
 * @property {string} actor The UUID of the actor whom it is about, or nothing.
 * @property {string} [author] A user's id.
 */

/** The chat's roll mode, in the names that v14 and Dreadtable share. @returns {'public' | 'gm' | 'blind' | 'self'} */
export function rollMode() {
  const settings = /** @type {{ get(scope: string, name: string): string }} */ (game.settings);
  const mode = settings.get('core', isV14() ? 'messageMode' : 'rollMode').replace(/roll$/, '');
  if (mode === 'public' || mode === 'ic') return 'public';
  // A mode that another module has added is taken to be a private one.
  return mode === 'blind' || mode === 'self' ? mode : 'gm';
}

/** A chat message as plain text. In v14 what a user types arrives as HTML, and what a macro sends does not. @param {string} message */
function plainText(message) {
  if (!message.startsWith('<p>')) return message;
  const spaced = message.replace(/<br ?\/?>|<\/p>/g, ' ');
  return new DOMParser().parseFromString(spaced, 'text/html').body.textContent ?? '';
}

/** @param {(rest: string) => void} run Gets what follows `/dt`. */
export function onCommand(run) {
  Hooks.on('chatMessage', (_, message) => {
    const command = /^\/dt(?:\s+(.*))?$/is.exec(plainText(message).trim());
    if (command) run(command[1] ?? '');
    return !command;
  });
}

/** @param {string} commit */
export const hasCard = (commit) => game.messages.some((message) => message.getFlag(ID, 'commit') === commit);

/** With these ids, other modules find a message's portrait and its token. @param {string} uuid An actor's, or nothing. */
async function speakerIds(uuid) {
  const actor = uuid ? await actorOf(uuid) : undefined;
  const [token] = actor ? tokensOf(actor) : [];
  return { actor: actor?.id, token: token?.id, scene: token?.parent?.id };
}

/** Every client holds the whole of a message, so all of this must be public. @param {Card} card */
export async function postCard({ commit, action, content, rolls, rollAndPromptIds, alias, actor, author }) {
  await ChatMessage.create({
    content: withoutEnrichment(new XMLSerializer().serializeToString(content)),
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    author: game.users.has(author ?? '') ? author : game.user.id,
    speaker: { alias, ...(await speakerIds(actor)) },
    whisper: [],
    flags: { [ID]: { commit, action, about: rollAndPromptIds } },
  });
}

/** @param {string} action @param {boolean} isUndone */
export async function markCards(action, isUndone) {
  for (const message of game.messages.filter((it) => it.getFlag(ID, 'action') === action)) {
    if (Boolean(message.getFlag(ID, 'isUndone')) !== isUndone) await message.setFlag(ID, 'isUndone', isUndone);
  }
}

/** @param {(card: Element, rollAndPromptIds: string[], isUndone: boolean) => void} complete */
export function onCardShown(complete) {
  Hooks.on('renderChatMessageHTML', (message, html) => {
    const ids = message.getFlag(ID, 'about');
    const card = html.querySelector('.dt-card');
    if (card && Array.isArray(ids)) complete(card, ids, Boolean(message.getFlag(ID, 'isUndone')));
  });
}

/** Has Dice So Nice, if it is there, animate a roll on this screen alone. @param {object} roll */
export function showDice(roll) {
  Reflect.get(game, 'dice3d')?.showForRoll(Roll.fromJSON(JSON.stringify(roll)), game.user, false);
}
