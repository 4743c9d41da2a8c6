// Notes and handouts: their list, reading one, and showing one to others.

import { formButton } from '../../forms/form.js';
import { recipientOptions } from '../../forms/options.js';
import { commandButton } from '../../lib/attempt.js';
import { confirm, openDialog } from '../../lib/dialog.js';
import { button, h, section, smallFor } from '../../lib/dom.js';
import { formattedView } from '../../lib/formatted.js';
import { nameOf, t } from '../../lib/i18n.js';
import { pictureView } from '../../lib/pictures.js';
import { live } from '../../lib/view.js';

/** @import { Commit, Note } from '../../../client/api.js' */
/** @import { FormPlan } from '../../forms/form.js' */
/** @import { TableStore } from '../../lib/table-store.js' */

/** @param {TableStore} store @param {Note} note */
const isOwn = ({ table, isGm }, { author }) => (author ? author === table.seat.id : isGm);

/** @param {TableStore} store @param {Note} note */
const isUnread = (store, note) => !isOwn(store, note) && !store.preferences.readNotes.includes(note.id);

/** @param {TableStore} store */
export const hasUnreadNotes = (store) => store.table.all('note').some((note) => isUnread(store, note));

/** The other seats, by whether they may read a note. @param {TableStore} store @param {Note} note */
function readersOf(store, { readers }) {
  const mayRead = (/** @type {{ key: string }} */ { key }) =>
    readers?.everyone ||
    readers?.seats.includes(key) ||
    (!readers?.withoutGm && store.table.get('seat', key)?.role === 'ROLE_GM');
  const seats = recipientOptions(store);
  return { readers: seats.filter(mayRead), others: seats.filter((seat) => !mayRead(seat)) };
}

/** Who has written a note, or for the seat's own who may read it. @param {TableStore} store @param {Note} note */
function status(store, note) {
  if (!isOwn(store, note)) {
    const author = store.table.get('seat', note.author)?.name;
    return author ? t('story-note-from', { name: author }) : t('story-handout');
  }
  if (note.readers?.everyone) return t('story-shown-to-everyone');

  const names = readersOf(store, note).readers.map(({ label }) => label);
  return names.length > 0 ? t('story-shown-to', { names: names.join(', ') }) : t('story-only-you');
}

/** A button for each seat that cannot read it yet, and one for all. @param {TableStore} store @param {Note} note */
function showButtons(store, note) {
  const { readers, others } = readersOf(store, note);
  /** @param {string} label @param {object} data */
  const show = (label, data) =>
    commandButton(
      store,
      label,
      'story.show-note',
      { note: note.id, ...data },
      { ...smallFor(label, note.name), 'data-key': label },
    );

  return [
    !note.readers?.everyone && show(t('story-show-everyone'), {}),
    others.map(({ key }) =>
      show(t('story-show-to', { name: store.table.get('seat', key)?.name ?? '' }), { to: [key] }),
    ),
    store.isGm && store.table.all('seat').length === 1 && h('small', {}, t('story-invite-to-show')),
    (readers.length > 0 || note.readers?.everyone) && show(t('story-hide-again'), { hide: true }),
  ];
}

/** @param {Note} [note] The one to change. @returns {FormPlan} */
const writePlan = (note) => ({
  fixed: { note: note?.id },
  values: { name: note?.name, text: note?.text },
  omit: note?.picture ? [] : ['removePicture'],
  title: note ? t('story-change-note') : undefined,
});

/** @param {TableStore} store @param {Note} note @param {() => void} close */
function noteTools(store, note, close) {
  const remove = () => store.send('story.remove-note', { note: note.id }).then(close);
  const askToRemove = () =>
    confirm(store, nameOf('story.remove-note'), t('story-remove-note-warning', { name: note.name }), remove);
  return h(
    'div',
    { class: 'row actions' },
    isOwn(store, note) && showButtons(store, note),
    isOwn(store, note) && formButton(store, 'story.write-note', writePlan(note), t('story-edit'), { class: 'small' }),
    (isOwn(store, note) || store.isGm) && button(t('common-remove'), askToRemove, { class: 'small' }),
  );
}

/** @param {TableStore} store @param {string} id */
function openNote(store, id) {
  const known = store.preferences.readNotes.filter((read) => read !== id && store.table.get('note', read));
  store.prefer({ readNotes: [...known, id] });
  store.redraw();

  const content = (/** @type {() => void} */ close) =>
    live(() => {
      const note = store.table.get('note', id);
      if (!note) return h('p', {}, t('story-note-gone'));
      return [
        h('p', { class: 'faint' }, status(store, note)),
        pictureView(store, note.picture, 'picture', note.name),
        formattedView(note.formatted, 'read-aloud'),
        noteTools(store, note, close),
      ];
    });
  openDialog(store, store.table.get('note', id)?.name ?? '', content).classList.add('note');
}

/** @param {TableStore} store @param {Note} note */
export const noteRow = (store, note) =>
  h(
    'li',
    { class: 'row note-row', 'data-key': note.id },
    button(
      [h('strong', {}, isUnread(store, note) && '● ', note.name), h('small', {}, status(store, note))],
      () => openNote(store, note.id),
      { class: 'open' },
    ),
    store.isGm && isOwn(store, note) && showButtons(store, note),
  );

/** @param {TableStore} store @param {string[]} [shownElsewhere] The ids of notes to leave out. */
export function notesView(store, shownElsewhere = []) {
  const notes = store.table.all('note').filter(({ id }) => !shownElsewhere.includes(id));
  const rows = notes
    .sort((a, b) => a.written - b.written || a.name.localeCompare(b.name))
    .map((it) => noteRow(store, it));
  const write = formButton(store, 'story.write-note', writePlan(), undefined, { class: 'small' });
  return (rows.length > 0 || write) && section(t('story-notes'), h('ul', { class: 'gear' }, rows), write);
}

/** Opens the notes that someone else has just shown to this seat. @param {TableStore} store @param {Commit} commit */
export function openShownNotes(store, { seat, events }) {
  const shown = events.filter(({ kind }) => kind === 'note-shown' && seat !== store.table.seat.id);
  for (const note of shown.flatMap(({ words }) => store.table.get('note', words.note) ?? [])) {
    // A player's note only waits in the list, so that nobody can keep covering another's screen.
    if (!note.author && !store.isGm) openNote(store, note.id);
  }
}
