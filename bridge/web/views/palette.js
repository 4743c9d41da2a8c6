// Every command that the seat can send, by name.

import { openForm } from '../forms/form.js';
import { loadSchema } from '../forms/schema.js';
import { choice, openDialog } from '../lib/dialog.js';
import { h, morph } from '../lib/dom.js';
import { language, nameOf, t } from '../lib/words.js';

/** @import { Frames } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */

/** @param {Desk} desk @param {string} [character] The id of whom a form is for at first. */
export async function openPalette(desk, character = desk.character?.id) {
  const { frames } = await loadSchema(desk.table.address);
  const verbs = (desk.guide?.verbs ?? [])
    .filter((verb) => verb in frames)
    .map((verb) => {
      const about = language === 'en' ? frames[verb].about.replace(/ GM only\.|`/g, '') : '';
      return { verb: /** @type {keyof Frames} */ (verb), name: nameOf(verb), about };
    });
  const values = character && desk.controls(character) ? { character } : {};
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
    const found = verbs.filter(({ verb, name, about }) => has(`${name} ${verb} ${about}`));
    found.sort((a, b) => Number(has(b.name)) - Number(has(a.name)) || a.name.localeCompare(b.name));
    const entry = (/** @type {typeof verbs[0]} */ { verb, name, about }) =>
      choice(desk, [h('strong', {}, name), ' ', h('small', {}, about)], () => openForm(desk, verb, { values }), {
        'data-key': verb,
      });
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
