// A scene as the GM sees it: what to read out, the secret notes, and a button for all that it may need.

import { formButton } from '../../forms/form.js';
import { entryKey } from '../../forms/options.js';
import { actionButton, commandButton } from '../../lib/attempt.js';
import { h, section } from '../../lib/dom.js';
import { formattedView } from '../../lib/formatted.js';
import { nameOf, t } from '../../lib/i18n.js';
import { openEditor } from '../workshop/editor.js';
import { clockRow } from './clocks.js';
import { noteRow } from './notes.js';
import { sceneOpening } from './opening.js';

/** @import { AdventureScene, BringFoes, CallForRoll, EntryList, PackEntry } from '../../../client/api.js' */
/** @import { FormPlan } from '../../forms/form.js' */
/** @import { TableStore } from '../../lib/table-store.js' */

/** The form of a call for a roll. @param {CallForRoll} [call] One that a scene has prepared. @returns {FormPlan} */
export const callPlan = (call) => ({
  values: { ...call, characters: [] },
  primary: ['characters', 'check.trait', 'check.difficulty', 'check.remark', 'secret'],
  omit: ['check.character', 'check.group'],
});

/** It is dimmed until the foes' zone is on the map, and says if they would give a hidden one away. @param {TableStore} store @param {BringFoes} foes @param {AdventureScene['map']} map */
function foesButton(store, foes, map) {
  const known = /** @type {Partial<EntryList> | undefined} */ (
    store.query('pack.list', { kind: 'foe', brief: true }, store.contentKey)
  );
  const name = known?.entries?.find((it) => [it.id, entryKey(it)].includes(foes.entry))?.name ?? foes.entry;
  const zone = store.map?.zones.find((it) => it.name.toLowerCase() === foes.zone.toLowerCase());
  const place = zone?.hidden ? t('story-reveals-zone', { zone: zone.name }) : zone?.name;
  const label = [t('story-bring-in', { name, count: foes.count || 1 }), place && ` (${place})`];
  if (zone || !foes.zone || !map) return commandButton(store, label, 'story.bring-foes', foes);

  return actionButton(label, () => Promise.reject(new Error(t('story-lay-out-map-first'))), { 'data-dimmed': true });
}

/** @param {TableStore} store @param {CallForRoll} call */
function rollButton(store, call) {
  const { trait = '', remark } = call.check ?? {};
  const name = store.guide?.sheet?.traits[trait]?.label ?? (trait && trait !== 'will' ? trait : t('common-will'));
  const label = t('story-call-for', { check: remark ? `${name} (${remark})` : name });
  return formButton(store, 'story.call-for-roll', callPlan(call), label, { 'data-key': label });
}

/** @param {TableStore} store @param {string} tag */
function tagButton(store, tag) {
  const all = store.table.get('scene-tags')?.tags ?? [];
  const isOn = all.includes(tag);
  const tags = isOn ? all.filter((other) => other !== tag) : [...all, tag];
  const inWords = { tag: tag.replaceAll('-', ' ') };
  const label = isOn ? t('story-tag-off', inWords) : t('story-tag-on', inWords);
  return commandButton(store, label, 'gm.set-scene', { tags }, { 'data-key': tag, class: isOn ? 'turn' : undefined });
}

/** @param {TableStore} store @param {AdventureScene} scene */
function sceneButtons(store, { map, rolls, horrors, foes, sceneTags }) {
  const names = (/** @type {typeof map} */ it) => String(it?.zones.map(({ name }) => name));
  const buttons = [
    map && names(map) !== names(store.map) && commandButton(store, t('story-lay-out-map'), 'combat.set-map', map),
    ...rolls.map((call) => rollButton(store, call)),
    ...horrors.map(({ label, confront }) =>
      commandButton(store, t('story-confront-with', { label }), 'horror.confront', confront ?? {}),
    ),
    ...foes.map((it) => foesButton(store, it, map)),
    ...sceneTags.map((tag) => tagButton(store, tag)),
  ];
  return buttons.some(Boolean) && section(t('story-in-this-scene'), h('div', { class: 'row cues' }, buttons));
}

/** @param {TableStore} store @param {PackEntry} entry @param {boolean} isCurrent */
export function sceneView(store, entry, isCurrent) {
  const { table } = store;
  const scene = /** @type {AdventureScene} */ (entry.scene);
  const handouts = scene.handouts.flatMap((id) => table.get('note', id) ?? []).map((note) => noteRow(store, note));
  const clocks = scene.clocks.flatMap((id) => table.get('countdown', id) ?? []).map((clock) => clockRow(store, clock));
  const open = { scene: entryKey(entry) };

  return h(
    'article',
    { class: 'current-scene', 'data-key': entryKey(entry), 'aria-label': scene.name },
    h(
      'div',
      { class: 'row' },
      h('h2', {}, scene.name),
      isCurrent
        ? h('span', { class: 'tag turn' }, t('story-being-played'))
        : commandButton(store, nameOf('story.open-scene'), 'story.open-scene', open, { class: 'primary' }),
      actionButton(t('story-edit'), () => openEditor(store, entry), { class: 'small', 'data-key': 'edit' }),
    ),
    (scene.formatted.length > 0 || scene.picture) && section(t('story-read-aloud'), sceneOpening(store, scene)),
    scene.formattedNotes.length > 0 && section(t('story-for-the-gm'), formattedView(scene.formattedNotes)),
    sceneButtons(store, scene),
    handouts.length + clocks.length > 0 && h('ul', { class: 'gear' }, handouts, clocks),
  );
}
