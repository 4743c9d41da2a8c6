// The module: what is hooked to what, and its API for macros and other modules.

import { speak } from '../web/lib/words.js';
import { hudButtons, runCommand, tryTo } from './actions.js';
import { offers } from './cards.js';
import { onCardShown, onCommand } from './host/chat.js';
import { onChange, onWish } from './host/combat.js';
import { declareStatus, onHiddenOrRevealed, onHud } from './host/tokens.js';
import { announce, key, language, me, onStart, publish, registerSettings, setting } from './host/world.js';
import { listenForJoining, offerToJoin } from './joining.js';
import { desk, dial, onDesk, seated } from './link.js';
import { openSetup } from './setup.js';
import { commandFor, followTracker } from './tracker.js';
import { openSheet, showSecrets } from './windows.js';
import { asWriter, mirror, startWriting } from './writer.js';

/** @import { Table } from '../client/dreadtable.js' */

/** @param {string | { uuid: string, actor?: { uuid: string } | null }} actor An actor, a token or an actor's UUID. */
const characterOf = (actor) => desk?.characterOf(typeof actor === 'string' ? actor : (actor.actor ?? actor).uuid);

const api = {
  get table() {
    return desk?.table;
  },
  /** @type {Table['call']} */
  call: async (type, data, options) => seated().table.call(type, data, options),
  characterOf,
  /** @param {Parameters<typeof characterOf>[0]} actor */
  async openSheet(actor) {
    const who = characterOf(actor);
    if (who) await openSheet(who);
  },
  run: runCommand,
};

function follow() {
  const current = desk;
  if (!current) return;
  current.watch(() => current.guide?.conditions.forEach(({ key, label }) => declareStatus(key, label)));
  current.table.on('snapshot', mirror);
  current.table.on('commit', (commit) => {
    if (commit.removed.includes('initiative')) current.wasFightUndone = commit.undoes > 0;
    mirror();
    tryTo(() => showSecrets(current, commit));
    announce(commit, current.table);
  });
  mirror();
}

function settle() {
  dial();
  if (setting('table') && !key()) offerToJoin();
}

function register() {
  registerSettings(settle);
  publish(api);
  onCommand(runCommand);
  onCardShown(offers);
  onHud(hudButtons);
  onWish((encounter, wish) => {
    const command = desk?.table.status === 'open' && commandFor(desk, encounter, wish);
    if (command) tryTo(command);
    return Boolean(command);
  });
  onChange((fight, change, uuid) => asWriter((desk) => tryTo(() => followTracker(desk, fight, change, uuid))));
  onHiddenOrRevealed(mirror);
}

function ready() {
  speak(language().startsWith('de') ? 'de' : 'en');
  onDesk(follow);
  listenForJoining();
  startWriting();
  settle();
  if (!setting('table') && me().isGm) openSetup();
}

onStart(register, ready);
