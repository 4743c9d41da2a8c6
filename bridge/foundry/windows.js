// The page's elements in Foundry's windows.

import { h } from '../web/lib/dom.js';
import { fillSlot } from '../web/lib/game.js';
import { t } from '../web/lib/i18n.js';
import '../web/views/character-list.js';
import '../web/views/gm-tools.js';
import '../web/views/log.js';
import '../web/views/sheet.js';
import '../web/views/story/index.js';
import '../web/views/story/talk.js';
import { isAsked } from '../web/views/waiting.js';
import { showDice } from './host/chat.js';
import { openWindow } from './host/window.js';
import { store, withStore } from './connection.js';

/** @import { Character, Commit } from '../client/api.js' */
/** @import { FoundryStore } from './connection.js' */

/** @param {Character} who */
export const openSheet = ({ id, name }) =>
  openWindow(`sheet-${id}`, name, 560, () =>
    withStore(() => [h('dt-waiting'), h('dt-sheet', { character: id })], 'dt-window'),
  );

function tableContent() {
  const characters = h('details', {}, h('summary', {}, t('foundry-characters')), h('dt-characters'));
  characters.addEventListener('dt-selected', () => store?.selected && openSheet(store.selected));
  return [
    h('dt-gm'),
    h('dt-waiting'),
    fillSlot('pane'),
    characters,
    h('details', {}, h('summary', {}, t('story-title')), h('dt-story')),
    h('dt-roller'),
    h('dt-log', { tabindex: 0, role: 'group', 'aria-label': t('common-log') }),
  ];
}

export const openTable = () => openWindow('table', 'Dreadtable', 420, () => withStore(tableContent, 'dt-window'));

/** A secret gets no chat card, so a secret roll, question or whisper opens the seat's own log. @param {FoundryStore} store @param {Commit} commit */
export async function showSecrets(store, { events }) {
  const secrets = events.filter(({ audience }) => !audience?.everyone);
  const asks = (/** @type {string} */ id) =>
    store.table.all('prompt').some((prompt) => prompt.id === id && isAsked(store, prompt));
  if (
    secrets.some(({ roll, kind, words }) => roll || ['rolled-blind', 'whispered'].includes(kind) || asks(words.prompt))
  )
    await openTable();
  for (const { foundryRoll } of secrets) if (foundryRoll) showDice(foundryRoll);
}
