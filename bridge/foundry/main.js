// The module's entry point, which registers its hooks and publishes its API for macros and other modules.

import '../web/games/index.js';
import { setLanguage } from '../web/lib/i18n.js';
import { openShownNotes } from '../web/views/story/notes.js';
import { hudButtons, runCommand, notifyOnError } from './actions.js';
import { completeCard } from './cards.js';
import { prepareDocument } from './documents.js';
import { onCardShown, onCommand } from './host/chat.js';
import { onChange, onTrackerClick, sortByPlace } from './host/combat.js';
import { onHiddenOrRevealed, onHud } from './host/tokens.js';
import {
  callCommitHook,
  credentials,
  language,
  me,
  onStart,
  publish,
  registerSettings,
  setting,
} from './host/world.js';
import { listenForJoining, offerToJoin } from './joining.js';
import { store, connectToTable, onStoreChange, requireStore } from './connection.js';
import { openSetup } from './setup.js';
import { commandFor, followTracker } from './tracker.js';
import { openSheet, showSecrets } from './windows.js';
import { asWriter, sync, startWriting } from './writer.js';

/** @import { Table } from '../client/dreadtable.js' */

/** @param {string | { uuid: string, actor?: { uuid: string } | null }} actor An actor, a token or an actor's UUID. */
const characterOf = (actor) => store?.characterOf(typeof actor === 'string' ? actor : (actor.actor ?? actor).uuid);

const api = {
  get table() {
    return store?.table;
  },
  /** @type {Table['call']} */
  call: async (type, data, options) => requireStore().table.call(type, data, options),
  characterOf,
  /** @param {Parameters<typeof characterOf>[0]} actor */
  async openSheet(actor) {
    const who = characterOf(actor);
    if (who) await openSheet(who);
  },
  run: runCommand,
};

function subscribeToTable() {
  const current = store;
  if (!current) return;
  // Asks for the guide, which says what a token's HUD offers.
  current.watch(() => current.guide);
  current.table.on('snapshot', sync);
  current.table.on('commit', (commit) => {
    if (commit.removed.includes('initiative')) current.wasFightUndone = commit.undoes > 0;
    sync();
    notifyOnError(() => showSecrets(current, commit));
    openShownNotes(current, commit);
    callCommitHook(commit, current.table);
  });
  sync();
}

function reconnect() {
  connectToTable();
  if (setting('table') && !credentials()) offerToJoin();
}

function register() {
  registerSettings(reconnect);
  publish(api);
  onCommand(runCommand);
  onCardShown(completeCard);
  onHud(hudButtons);
  onTrackerClick((encounter, click) => {
    const command = store?.table.status === 'open' && commandFor(store, encounter, click);
    if (command) notifyOnError(command);
    return Boolean(command);
  });
  onChange((fight, change, uuid) =>
    asWriter((store) => notifyOnError(() => followTracker(store, fight, change, uuid))),
  );
  onHiddenOrRevealed(sync);
}

function ready() {
  setLanguage(language());
  prepareDocument(document);
  onStoreChange(subscribeToTable);
  listenForJoining();
  startWriting();
  reconnect();
  if (!setting('table') && me().isGm) openSetup();
}

onStart(register, sortByPlace, ready);
