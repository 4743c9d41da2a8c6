// How the adventure and its current scene begin, as the players see it.

import { button, h } from '../../lib/dom.js';
import { formattedView } from '../../lib/formatted.js';
import { t } from '../../lib/i18n.js';
import { pictureView } from '../../lib/pictures.js';

/** @import { CurrentScene } from '../../../client/api.js' */
/** @import { TableStore } from '../../lib/table-store.js' */

/** @param {TableStore} store @param {Pick<CurrentScene, 'name' | 'picture' | 'formatted'>} scene */
export const sceneOpening = (store, { name, picture, formatted }) => [
  pictureView(store, picture, 'picture', name),
  formattedView(formatted, 'read-aloud'),
];

/** What a player has yet to read stands above their sheet. @param {TableStore} store */
export function unreadOpening(store) {
  const { readStory, readScene } = store.preferences;
  const story = store.table.get('story');
  const scene = store.table.get('scene');
  const isStoryNew = Boolean(story?.text) && story?.title !== readStory;
  const isSceneNew = scene && scene.opened !== readScene;
  if (store.isGm || !(isStoryNew || isSceneNew)) return undefined;

  const dismiss = () => {
    store.prefer({ readStory: story?.title ?? '', readScene: scene?.opened });
    store.redraw();
  };
  return h(
    'section',
    { class: 'opening', 'data-key': 'opening' },
    isStoryNew && [h('h2', {}, story?.title), h('p', { class: 'read-aloud' }, story?.text)],
    isSceneNew && [h('h2', {}, scene.name), sceneOpening(store, scene)],
    button(isStoryNew ? t('story-begin') : t('common-go-on'), dismiss),
  );
}

/** Where anyone can read the adventure's opening again. @param {TableStore} store @param {boolean} isOpen At first. */
export function storyFold({ table }, isOpen) {
  const story = table.get('story');
  const attributes = { 'data-key': 'opening', open: isOpen };
  return (
    story?.text && h('details', attributes, h('summary', {}, story.title), h('p', { class: 'read-aloud' }, story.text))
  );
}
