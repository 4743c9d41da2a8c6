// The story's pane. The GM's is built around a scene. A player's has its opening, the open clocks and their notes.

import { Refusal } from '../../../client/dreadtable.js';
import { formButton } from '../../forms/form.js';
import { entryKey } from '../../forms/options.js';
import { actionButton } from '../../lib/attempt.js';
import { button, h } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { View } from '../../lib/view.js';
import { openWorkshop } from '../workshop/index.js';
import { OWN_PACK } from '../workshop/kinds.js';
import { beginButton, openSaveAdventure } from './adventure-files.js';
import { allClocksView, openClocksView } from './clocks.js';
import { notesView } from './notes.js';
import { sceneOpening, storyFold } from './opening.js';
import { callPlan, sceneView } from './scene.js';

/** @import { PackEntry } from '../../../client/api.js' */
/** @import { TableStore } from '../../lib/table-store.js' */

/** @param {TableStore} store */
function forPlayers(store) {
  const scene = store.table.get('scene');
  return [
    scene && h('article', { class: 'current-scene' }, h('h2', {}, scene.name), sceneOpening(store, scene)),
    storyFold(store, !scene),
    openClocksView(store),
    notesView(store),
  ];
}

/** Each is folded, since a player may be looking. A one-shot of release 0.1.0 has all its notes in its briefing. @param {TableStore} store @param {boolean} hasScenes */
function secrets({ table }, hasScenes) {
  const truth = { title: t('story-the-truth'), text: table.get('pack', OWN_PACK)?.text };
  const parts = hasScenes ? [truth] : (table.get('briefing')?.parts ?? [truth]);
  return parts.map(
    ({ title, text }) => text && h('details', { 'data-key': title }, h('summary', {}, title), h('p', {}, text)),
  );
}

/** @param {TableStore} store */
const gmTools = (store) =>
  h(
    'div',
    { class: 'row actions', 'data-key': 'tools' },
    formButton(store, 'story.call-for-roll', callPlan()),
    actionButton(t('workshop-title'), () => openWorkshop(store), { 'data-key': 'workshop' }),
    actionButton(t('story-save-adventure'), () => openSaveAdventure(store), { 'data-key': 'save' }),
    beginButton(store),
  );

class StoryPane extends View {
  /** The key of the scene that the GM has turned to, which need not be the one that is being played. */
  #viewed = '';
  #current = '';

  /** @param {TableStore} store @param {PackEntry[]} scenes @param {PackEntry | undefined} shown */
  #sceneList(store, scenes, shown) {
    const turnTo = (/** @type {PackEntry} */ entry) => () => {
      this.#viewed = entryKey(entry);
      this.draw(store);
    };
    const buttons = scenes.map((entry, index) =>
      button(`${entryKey(entry) === this.#current ? '▸ ' : ''}${index + 1}. ${entry.name}`, turnTo(entry), {
        class: 'small',
        'data-key': entryKey(entry),
        'aria-current': entry === shown,
      }),
    );
    return (
      buttons.length > 0 &&
      h('div', { class: 'row scene-list', role: 'group', 'aria-label': t('story-scenes') }, buttons)
    );
  }

  /** @override @param {TableStore} store */
  render = (store) => {
    if (!store.isGm) return forPlayers(store);

    const progress = store.table.get('scenes');
    if ((progress?.current ?? '') !== this.#current) this.#viewed = this.#current = progress?.current ?? '';
    const listed = store.query('pack.list', { kind: 'scene' }, store.contentKey);
    const scenes = listed instanceof Refusal ? [] : (listed?.entries ?? []);
    const shown = scenes.find((entry) => entryKey(entry) === this.#viewed) ?? scenes.at(0);

    return [
      storyFold(store, (progress?.opened.length ?? 0) <= 1),
      secrets(store, scenes.length > 0),
      this.#sceneList(store, scenes, shown),
      shown
        ? sceneView(store, shown, entryKey(shown) === this.#current)
        : h('p', { class: 'faint' }, t('story-no-scenes')),
      gmTools(store),
      allClocksView(store, shown?.scene?.clocks ?? []),
      notesView(store, shown?.scene?.handouts),
    ];
  };
}

customElements.define('dt-story', StoryPane);
