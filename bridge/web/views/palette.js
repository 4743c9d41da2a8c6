// Every command that the seat can send, by name.

import { openForm } from '../forms/form.js';
import { verbHint } from '../forms/hints.js';
import { loadSchema } from '../forms/schema.js';
import { dialogButton, openDialog } from '../lib/dialog.js';
import { h, morph } from '../lib/dom.js';
import { nameOf, t } from '../lib/i18n.js';
import { matcherFor } from '../lib/search.js';

/** @import { Frames } from '../../client/api.js' */
/** @import { Schema } from '../forms/schema.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** @typedef {{ key: string, name: string, hint: string, run(force?: boolean): Promise<unknown> }} PaletteItem */

/** @param {TableStore} store @param {Schema} schema @param {string} [character] @returns {PaletteItem[]} */
function verbItems(store, schema, character) {
  const verbs = store.guide?.verbs ?? [];
  return verbs
    .filter((verb) => verb in schema.frames)
    .map((verb) => ({
      key: verb,
      name: nameOf(verb),
      hint: verbHint(verb, store.gameKey) ?? '',
      run: () => openForm(store, /** @type {keyof Frames} */ (verb), { values: { character } }),
    }));
}

/** @param {TableStore} store @param {string} character @returns {PaletteItem[]} */
const traitItems = (store, character) =>
  Object.entries(store.table.get('sheet', character)?.traits ?? {})
    .filter(([, { kind }]) => kind !== 'TRAIT_KIND_FIGURE')
    .map(([trait, { label }]) => ({
      key: trait,
      name: label,
      hint: t('table-roll-it-for', { name: store.characterName(character) }),
      run: (force) => store.send('roll.check', { character, trait }, force),
    }));

/** Matches in the name come first. Traits appear only once something is typed. @param {string} typed @param {PaletteItem[]} verbs @param {PaletteItem[]} traits */
function findItems(typed, verbs, traits) {
  const matches = matcherFor(typed);
  const found = [
    ...verbs.filter(({ key, name, hint }) => matches(`${name} ${key} ${hint}`)),
    ...traits.filter(({ name }) => typed && matches(name)),
  ];
  return found.sort((a, b) => Number(matches(b.name)) - Number(matches(a.name)) || a.name.localeCompare(b.name));
}

/** @param {TableStore} store @param {string} [character] The id of the character whom the forms start with. */
export async function openPalette(store, character = store.selected?.id) {
  const actor = character && store.mayControl(character) ? character : undefined;
  const verbs = verbItems(store, await loadSchema(store.table.address), actor);
  const traits = actor ? traitItems(store, actor) : [];

  const list = h('div', { class: 'choices' });
  const search = h('input', {
    type: 'search',
    'aria-label': t('common-search'),
    placeholder: t('common-search'),
    autofocus: true,
  });
  const showFound = () => {
    const buttons = findItems(search.value, verbs, traits).map(({ key, name, hint, run }) =>
      dialogButton(store, [h('strong', {}, name), ' ', h('small', {}, hint)], run, { 'data-key': key }),
    );
    morph(list, buttons.length > 0 ? buttons : h('p', { class: 'faint' }, t('table-nothing-is-called-that')));
  };
  search.addEventListener('input', showFound);
  showFound();

  const runFirst = (/** @type {Event} */ event) => {
    event.preventDefault();
    list.querySelector('button')?.click();
  };
  const dialog = openDialog(store, t('table-all-actions'), () => [
    h('form', { class: 'row', onsubmit: runFirst }, search),
    list,
  ]);
  dialog.classList.add('tall');
}
