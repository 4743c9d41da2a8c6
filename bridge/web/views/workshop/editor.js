// The form for one entry. The server reads it back in words as it is typed, and names all of its faults at once.

import { Refusal } from '../../../client/dreadtable.js';
import { messageControl } from '../../forms/fields.js';
import { formContext } from '../../forms/form.js';
import { checkbox, object, picture } from '../../forms/inputs.js';
import { entryKey } from '../../forms/options.js';
import { withoutDefaults } from '../../forms/picked-fields.js';
import { attempt, onSubmit } from '../../lib/attempt.js';
import { openDialog } from '../../lib/dialog.js';
import { button, h } from '../../lib/dom.js';
import { FieldFaults } from '../../lib/faults.js';
import { nameOf, t } from '../../lib/i18n.js';
import { forecastView } from '../forecast.js';
import { OWN_PACK, inTheWorkshop, kindOf } from './kinds.js';

/** @import { EntryVerdict, PackEntry } from '../../../client/api.js' */
/** @import { Kind } from './kinds.js' */
/** @import { TableStore } from '../../lib/table-store.js' */

/** How long typing must pause before the entry is read back, in milliseconds. */
const PAUSE_MS = 300;
const FIELD_OR_ROW = '[data-field], .entry';

/** The control for a path such as `rules[0].effect.wounds`, or the nearest around it. @param {HTMLElement} root @param {string} path */
function controlAt(root, path) {
  let node = root;
  for (const step of path.split(/[.[\]]+/).filter(Boolean)) {
    const all = /** @type {HTMLElement[]} */ ([...node.querySelectorAll(FIELD_OR_ROW)]);
    const parts = all.filter(
      (it) => !all.includes(/** @type {HTMLElement} */ (it.parentElement?.closest(FIELD_OR_ROW))),
    );
    node = (/^\d+$/.test(step) ? parts[Number(step)] : parts.find(({ dataset }) => dataset.field === step)) ?? node;
  }
  return node;
}

/** @param {HTMLElement} fields @param {HTMLElement} whole @param {EntryVerdict} verdict */
function showInWords(fields, whole, { summary, rules, about, faults }) {
  rules.forEach((sentence, index) => {
    const fault = faults.find(({ field }) => field.startsWith(`rules[${index}]`));
    const place = controlAt(fields, `rules[${index}]`).querySelector(':scope > .fields > .in-words');
    if (place) place.textContent = fault ? t('workshop-rule-unfinished') : sentence;
  });
  whole.textContent = [summary, about].filter(Boolean).join('\n');
}

/** A listing has no bodies, so the entry is asked for. @param {TableStore} store @param {PackEntry} entry */
export async function wholeEntry({ table }, entry) {
  const { entries } = await table.call('pack.list', { kind: entry.kind, search: entry.name });
  return entries.find((it) => entryKey(it) === entryKey(entry)) ?? entry;
}

/** Opens an entry of the table's own pack, or a copy of any other. @param {TableStore} store @param {PackEntry} entry @param {boolean} [asCopy] */
export async function openEditor(store, entry, asCopy = entry.pack !== OWN_PACK) {
  const kind = /** @type {Kind} */ (kindOf(entry));
  const body = (await wholeEntry(store, entry))[kind.field];
  return edit(store, kind, { id: entry.id, body, asCopy });
}

/** @param {TableStore} store @param {Kind} kind */
export const openNew = (store, kind) => edit(store, kind, {});

/** @param {TableStore} store @param {Kind} kind @param {{ id?: string, body?: object, asCopy?: boolean }} source */
async function edit(store, kind, { id, body, asCopy }) {
  const { context, followers } = await formContext(store);
  /** @type {Record<string, any>} */
  const values = body ? withoutDefaults(context.schema, kind.message, body) : kind.blank;
  const name = asCopy ? t('workshop-copy-of', { name: values.name }) : values.name;
  const fields = messageControl(inTheWorkshop(context), kind.message, { ...values, name });

  const pictureField = kind.picture?.field ?? '';
  const extras = object({
    ...(kind.picture && { file: picture(nameOf(pictureField), kind.picture.use) }),
    ...(values[pictureField] && { removePicture: checkbox(nameOf('removePicture')) }),
    ...(asCopy && { replaces: checkbox(t('workshop-replaces', { name: values.name })) }),
  });
  const read = () => {
    const { replaces, removePicture } = extras.read() ?? {};
    const entry = { ...fields.read(), ...(removePicture && { [pictureField]: '' }) };
    return { id: asCopy && !replaces ? undefined : id, draft: { [kind.field]: entry } };
  };

  const inWords = h('p', { class: 'about', role: 'status' });
  const check = async () => {
    const verdict = await store.table.call('entry.check', read());
    showInWords(fields.node, inWords, verdict);
    return verdict.faults;
  };
  const requireSound = async () => {
    const faults = (await check()).map(({ field, text }) => ({
      node: controlAt(fields.node, field),
      text,
      isForceable: false,
    }));
    if (faults.length > 0) throw new FieldFaults(faults);
  };

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let pause;
  const oninput = () => {
    followers.report(() => fields.read()?.map ?? {});
    clearTimeout(pause);
    // Whatever stops the reading back is shown when the entry is saved.
    pause = setTimeout(() => check().catch((error) => error instanceof Refusal || reportError(error)), PAUSE_MS);
  };
  oninput();

  const forecast = h('div', { class: 'forecast' });
  const simulate = async () => {
    await requireSound();
    const result = await store.table.call('table.simulate', { foes: [{ foe: read().draft.foe }] });
    forecast.replaceChildren(h('h3', {}, t('workshop-against-the-party')), forecastView(store, result));
    forecast.scrollIntoView({ block: 'start' });
  };
  const onSimulate = (/** @type {Event & { currentTarget: HTMLElement }} */ { currentTarget }) =>
    attempt(/** @type {HTMLElement} */ (currentTarget.closest('form')), simulate);

  openDialog(store, id && !asCopy ? values.name : kind.newLabel(), (close) => {
    const save = async () => {
      await requireSound();
      await store.send('gm.save-entry', { ...read(), file: await extras.read()?.file });
      close();
    };
    const canSimulate = kind.field === 'foe' && store.game.hasFoes !== false;
    return h(
      'form',
      { class: 'workshop', novalidate: true, onsubmit: onSubmit(save), oninput },
      fields.node,
      extras.node,
      inWords,
      forecast,
      h(
        'div',
        { class: 'submit' },
        canSimulate && button(t('common-simulate'), onSimulate),
        h('button', { class: 'primary' }, t('common-save')),
      ),
    );
  });
}
