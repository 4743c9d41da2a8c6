// Saving a GM's preparation as a file, and beginning a table from one.

import { formButton } from '../../forms/form.js';
import { checkbox, object, text } from '../../forms/inputs.js';
import { limitedAs } from '../../forms/limits.js';
import { loadSchema } from '../../forms/schema.js';
import { onSubmit } from '../../lib/attempt.js';
import { openDialog } from '../../lib/dialog.js';
import { download, h } from '../../lib/dom.js';
import { nameOf, t } from '../../lib/i18n.js';
import { OWN_PACK } from '../workshop/kinds.js';

/** @import { TableStore } from '../../lib/table-store.js' */

/** @param {TableStore} store */
export async function openSaveAdventure(store) {
  const schema = await loadSchema(store.table.address);
  const story = store.table.get('story');
  const name = text(nameOf('name'), { value: story?.title ?? store.table.get('table')?.name });
  const opening = text(nameOf('opening'), { value: story?.text, isLong: true });
  const fields = object({
    name: limitedAs(name, schema, 'ExportAdventure.name'),
    opening: limitedAs(opening, schema, 'ExportAdventure.opening'),
    withCharacters: checkbox(t('story-with-characters'), !story),
  });

  openDialog(store, t('story-save-adventure'), (close) => {
    const save = async () => {
      const { fileName, text } = await store.table.call('adventure.export', fields.read());
      download(fileName, [text], 'application/toml');
      close();
    };
    return h(
      'form',
      { novalidate: true, onsubmit: onSubmit(save) },
      h('p', { class: 'faint' }, t('story-save-adventure-help')),
      fields.node,
      h('div', { class: 'submit' }, h('button', { class: 'primary' }, t('story-download'))),
    );
  });
}

/** Only a table with nothing in it yet can be begun from a file. @param {TableStore} store */
export const beginButton = (store) =>
  store.charactersAndVehicles.length === 0 &&
  !store.table.get('pack', OWN_PACK) &&
  formButton(store, 'story.begin', { omit: ['text'] });
