// Loading a pack or a result table, saving a character as a file, and giving them a portrait.

import { generatedControls } from '../forms/fields.js';
import { formButton } from '../forms/form.js';
import { actionButton, commandButton } from '../lib/attempt.js';
import { download, h } from '../lib/dom.js';
import { t } from '../lib/i18n.js';

/** @import { Character } from '../../client/api.js' */
/** @import { FormPlan } from '../forms/form.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** The form of `gm.load-pack`. It sends the file's name too, since a result table is named after it. @type {FormPlan} */
export const LOAD_PACK = {
  controls(context) {
    const { file } = generatedControls(context, 'LoadPack', (name) => name === 'file');
    const read = () => file.node.querySelector('input')?.files?.[0]?.name;
    return { file, fileName: { node: h('span', { hidden: true }), read } };
  },
  omit: ['text'],
};

/** @param {TableStore} store @param {Character} who */
async function exportCharacter(store, who) {
  const file = await store.table.call('character.export', { character: who.id });
  download(`${who.name}.json`, [JSON.stringify(file, null, 1)], 'application/json');
}

/** Foes, vehicles and mounts cannot be exported, since they come from packs. @param {TableStore} store @param {Character} who */
export function fileButtons(store, who) {
  if (!store.mayControl(who.id)) return undefined;

  const sheet = store.table.get('sheet', who.id);
  const isPerson = sheet && !sheet.short && who.conveyance === 'CONVEYANCE_UNSPECIFIED';
  const fixed = { character: who.id };
  const small = { class: 'small' };
  return h(
    'div',
    { class: 'row actions', 'data-key': 'files' },
    formButton(store, 'story.set-portrait', { fixed }, undefined, small),
    who.portrait && commandButton(store, t('sheet-remove-portrait'), 'story.set-portrait', fixed, small),
    isPerson && actionButton(t('sheet-export'), () => exportCharacter(store, who), { ...small, 'data-key': 'export' }),
  );
}
