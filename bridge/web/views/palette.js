// Every command that the seat can send, by name.

import { hintOf } from '../forms/fields.js';
import { openForm } from '../forms/form.js';
import { loadSchema } from '../forms/schema.js';
import { choice, openDialog } from '../lib/dialog.js';
import { h, morph } from '../lib/dom.js';
import { nameOf, t } from '../lib/words.js';

/** @import { Frames } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */

/** @param {Desk} desk @param {string} [character] The id of whom a form is for at first. */
export async function openPalette(desk, character = desk.character?.id) {
  const { frames } = await loadSchema(desk.table.address);
  const values = character && desk.controls(character) ? { character } : {};
  const verbs = (desk.guide?.verbs ?? [])
    .filter((verb) => verb in frames)
    .map((verb) => ({
      key: verb,
      name: nameOf(verb),
      about: hintOf(frames[verb].about, desk.guide?.foreignFields ?? []),
      work: () => openForm(desk, /** @type {keyof Frames} */ (verb), { values }),
    }));
  const traits = Object.entries((values.character && desk.table.get('sheet', character)?.traits) || {});
  const rolls = traits
    .filter(([, { kind }]) => kind !== 'TRAIT_KIND_FIGURE')
    .map(([trait, { label }]) => ({
      key: trait,
      name: label,
      about: t('Roll it for {name}', { name: desk.nameOf(character ?? '') }),
      work: (/** @type {boolean | undefined} */ force) => desk.send('roll.check', { character, trait }, force),
    }));
  const list = h('div', { class: 'choices' });
  const search = h('input', {
    type: 'search',
    'aria-label': t('Search'),
    placeholder: t('Search'),
    autofocus: true,
    oninput: () => show(),
  });
  const show = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    const has = (/** @type {string} */ text) => words.every((word) => text.toLowerCase().includes(word));
    const found = [
      ...verbs.filter(({ key, name, about }) => has(`${name} ${key} ${about}`)),
      ...rolls.filter(({ name }) => search.value && has(name)),
    ];
    found.sort((a, b) => Number(has(b.name)) - Number(has(a.name)) || a.name.localeCompare(b.name));
    const entry = (/** @type {typeof found[0]} */ { key, name, about, work }) =>
      choice(desk, [h('strong', {}, name), ' ', h('small', {}, about)], work, { 'data-key': key });
    morph(list, found.length > 0 ? found.map(entry) : h('p', { class: 'faint' }, t('Nothing is called that.')));
  };
  const takeFirst = (/** @type {Event} */ event) => {
    event.preventDefault();
    list.querySelector('button')?.click();
  };
  show();
  openDialog(desk, t('All actions'), () => [
    h('form', { class: 'row', onsubmit: takeFirst }, search),
    list,
  ]).classList.add('tall');
}
