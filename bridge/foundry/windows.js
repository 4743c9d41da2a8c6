// The page's elements in Foundry's windows.

import { h } from '../web/lib/dom.js';
import { t } from '../web/lib/words.js';
import '../web/views/cast.js';
import '../web/views/chase.js';
import '../web/views/gm.js';
import '../web/views/journey.js';
import '../web/views/log.js';
import '../web/views/sheet.js';
import { isAsked } from '../web/views/waiting.js';
import { showDice } from './host/chat.js';
import { openWindow } from './host/window.js';
import { desk, linked } from './link.js';

/** @import { Character, Commit } from '../client/api.js' */
/** @import { LinkedDesk } from './link.js' */

/** @param {Character} who */
export const openSheet = ({ id, name }) =>
  openWindow(`sheet-${id}`, name, 560, () =>
    linked(() => [h('dt-waiting'), h('dt-sheet', { character: id })], 'dt-window'),
  );

function tableContent() {
  const cast = h('details', {}, h('summary', {}, t('Characters')), h('dt-cast'));
  cast.addEventListener('dt-chosen', () => desk?.character && openSheet(desk.character));
  return [
    h('dt-gm'),
    h('dt-waiting'),
    h('dt-chase'),
    h('dt-journey'),
    cast,
    h('dt-log', { tabindex: 0, role: 'group', 'aria-label': t('Log') }),
  ];
}

export const openTable = () => openWindow('table', 'Dreadtable', 420, () => linked(tableContent, 'dt-window'));

/** A secret gets no chat card, so a secret roll or question opens the seat's own log. @param {LinkedDesk} desk @param {Commit} commit */
export async function showSecrets(desk, { events }) {
  const secrets = events.filter(({ audience }) => !audience?.everyone);
  const asks = (/** @type {string} */ id) =>
    desk.table.all('prompt').some((prompt) => prompt.id === id && isAsked(desk, prompt));
  if (secrets.some(({ roll, kind, words }) => roll || kind === 'rolled-blind' || asks(words.prompt))) await openTable();
  for (const { foundryRoll } of secrets) if (foundryRoll) showDice(foundryRoll);
}
