// Foundry's chat.

import { ID, isV14 } from './world.js';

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

/**
 * Every client holds the whole of a message, so all of this must be public.
 * @param {{ commit: string, content: HTMLElement, rolls: object[], rollAndPromptIds: string[], alias: string, author?: string }} card
 */
export async function postCard({ commit, content, rolls, rollAndPromptIds, alias, author }) {
  await ChatMessage.create({
    // Foundry would roll a `[[1d6]]` in a name and link an `@UUID[…]`. An invisible joiner keeps them text.
    content: new XMLSerializer().serializeToString(content).replace(/\[(?=\[)|@/g, '$&\u2060'),
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    author: game.users.has(author ?? '') ? author : game.user.id,
    speaker: { alias },
    whisper: [],
    flags: { [ID]: { commit, about: rollAndPromptIds } },
  });
}

/** @param {(rollAndPromptIds: string[]) => HTMLElement} rollOptions */
export function onCardShown(rollOptions) {
  Hooks.on('renderChatMessageHTML', (message, html) => {
    const ids = message.getFlag(ID, 'about');
    if (Array.isArray(ids) && ids.length > 0) html.querySelector('.dt-card')?.append(rollOptions(ids));
  });
}

/** Has Dice So Nice, if it is there, animate a roll on this screen alone. @param {object} roll */
export function showDice(roll) {
  Reflect.get(game, 'dice3d')?.showForRoll(Roll.fromJSON(JSON.stringify(roll)), game.user, false);
}
