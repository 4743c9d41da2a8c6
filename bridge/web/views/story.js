// A one-shot's opening text, and the GM's notes for it.

import { openDialog } from '../lib/dialog.js';
import { button, h } from '../lib/dom.js';
import { t } from '../lib/i18n.js';

/** @import { TableStore } from '../lib/table-store.js' */

/** It stands above a player's sheet until they have read it. @param {TableStore} store */
export function storyOpening(store) {
  const story = store.table.get('story');
  if (!story || store.isGm || story.title === store.preferences.readStory) return undefined;

  const dismiss = () => {
    store.prefer({ readStory: story.title });
    store.redraw();
  };
  return h(
    'section',
    { class: 'opening', 'data-key': 'opening' },
    h('h2', {}, story.title),
    h('p', {}, story.text),
    button(t('story-begin'), dismiss),
  );
}

/** Where anyone can read the opening again. @param {TableStore} store */
export function storyFold({ table }) {
  const story = table.get('story');
  return story && h('details', {}, h('summary', {}, story.title), h('p', {}, story.text));
}

/** The opening comes first. Each secret is folded, since a player may be looking at the GM's screen. @param {TableStore} store */
function openNotes(store) {
  const story = store.table.get('story');
  const parts = store.table.get('briefing')?.parts ?? [];
  openDialog(store, story?.title ?? '', () => [
    h('h3', {}, t('story-read-aloud')),
    h('p', { class: 'read-aloud' }, story?.text),
    h('h3', {}, t('story-for-the-gm')),
    parts.map(({ title, text }) => h('details', {}, h('summary', {}, title), h('p', {}, text))),
  ]);
}

/** @param {TableStore} store */
export const notesButton = (store) =>
  store.table.get('briefing') && button(t('gm-briefing'), () => openNotes(store), { 'data-key': 'notes' });
