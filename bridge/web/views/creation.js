// Creating and importing characters.

import { generatedControls } from '../forms/fields.js';
import { formButton, openForm } from '../forms/form.js';
import { text } from '../forms/inputs.js';
import { actionButton } from '../lib/attempt.js';
import { h } from '../lib/dom.js';
import { nameOf } from '../lib/i18n.js';
import { blankValuesControl } from './values.js';

/** @import { Commit } from '../../client/api.js' */
/** @import { FormPlan } from '../forms/form.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** The id of the character whom a commit has added. @param {Commit} commit */
export function newCharacterId({ changed }) {
  const record = Object.keys(changed).find((id) => id.startsWith('character/'));
  return record?.split('/')[1] ?? '';
}

/** @param {TableStore} store @param {Commit} commit */
async function showNewCharacter(store, commit) {
  const id = newCharacterId(commit);
  store.selectedId = id;
  store.redraw();
  await store.game.afterCreation?.(store, id);
}

/** @param {TableStore} store @param {{ name?: string, owner?: string, vttId?: string }} [known] */
export async function openCreation(store, { name, ...fixed } = {}) {
  const gameControls = await store.game.creationControls?.(store);
  const asksForOwner = store.isGm && !fixed.owner;

  /** @type {FormPlan['controls']} */
  const controls = (context, entries) => ({
    name: text(nameOf('name'), { autofocus: true, value: name }),
    ...generatedControls(context, 'CreateCharacter', (field) => asksForOwner && field === 'owner'),
    ...(gameControls?.(context, entries) ?? { values: blankValuesControl(store) }),
  });

  await openForm(store, 'character.create', {
    fixed: Object.fromEntries(Object.entries(fixed).filter(([, value]) => value)),
    controls,
    next: (commit) => showNewCharacter(store, commit),
    omit: ['vttId'],
  });
}

/** @param {TableStore} store @param {string} [style] */
export const creationButton = (store, style = 'small') =>
  store.hasVerb('character.create') &&
  h(
    'div',
    { class: 'row' },
    actionButton(nameOf('character.create'), () => openCreation(store), { class: style }),
    formButton(
      store,
      'character.import',
      { omit: ['text'], next: (commit) => showNewCharacter(store, commit) },
      undefined,
      { class: 'small' },
    ),
  );
