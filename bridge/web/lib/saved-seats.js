// The seats that this browser has taken, so that it finds its tables again.

const KEY = 'dreadtable.seats';

/**
 * @typedef {object} Preferences
 * @property {'public' | 'gm' | 'blind' | 'self'} visibility Who sees the seat's dice.
 * @property {boolean} usesOwnDice
 * @property {boolean} hasSound Whether a sound announces the seat's turn.
 * @property {string} readStory The title of the story whose opening has been read.
 * @property {number} [readScene] The version at which the scene was opened whose opening has been read.
 * @property {string[]} readNotes The ids of the notes that have been opened.
 * @property {number} [seenVersion] The table's version up to which all grave moments have been shown.
 */
/**
 * @typedef {object} SavedSeat
 * @property {string} id
 * @property {string} token
 * @property {string} name
 * @property {string} table The table's name.
 * @property {string} [story]
 * @property {number} seen When it was last opened.
 * @property {Partial<Preferences>} [preferences]
 */

/** @type {Preferences} */
const DEFAULTS = { visibility: 'public', usesOwnDice: false, hasSound: true, readStory: '', readNotes: [] };

/** Latest first. @returns {SavedSeat[]} */
export function savedSeats() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '[]').filter(
      (/** @type {SavedSeat} */ seat) => seat.id && seat.token,
    );
  } catch {
    return [];
  }
}

/** Returns false if the browser's storage cannot be written. @param {SavedSeat[]} seats */
function write(seats) {
  try {
    localStorage.setItem(KEY, JSON.stringify(seats));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} id */
const find = (id) => savedSeats().find((seat) => seat.id === id);

/** A seat that was saved before keeps its preferences. @param {SavedSeat} seat */
export const saveSeat = (seat) =>
  write([{ ...find(seat.id), ...seat }, ...savedSeats().filter(({ id }) => id !== seat.id)]);

/** @param {string} id A seat's. @returns {Preferences} */
export const preferencesOf = (id) => ({ ...DEFAULTS, ...find(id)?.preferences });

/** Does nothing for a seat that is not saved. @param {string} id @param {Partial<Preferences>} changes */
export function savePreferences(id, changes) {
  const change = (/** @type {SavedSeat} */ seat) => ({ ...seat, preferences: { ...seat.preferences, ...changes } });
  if (find(id)) write(savedSeats().map((seat) => (seat.id === id ? change(seat) : seat)));
}

/** @param {string} id */
export const forgetSeat = (id) => write(savedSeats().filter((seat) => seat.id !== id));
