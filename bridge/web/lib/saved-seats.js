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
 * @property {boolean} mustSaveLink Whether the GM has yet to save the link of a table that they made here.
 * @property {boolean} mustDownload Whether the GM has yet to answer the notice of a table that is nearly full.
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
const DEFAULTS = {
  visibility: 'public',
  usesOwnDice: false,
  hasSound: true,
  readStory: '',
  readNotes: [],
  mustSaveLink: false,
  mustDownload: true,
};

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

/** The seat's own id, unless a copy of its table has taken that here. @param {{ id: string, seat: { id: string } }} table */
export function savedIdOf({ id, seat }) {
  const withTable = `${seat.id}.${id}`;
  const isTaken = find(seat.id)?.token.startsWith(`${id}.`) === false;
  return isTaken || find(withTable) ? withTable : seat.id;
}

/** A seat that was saved before keeps its preferences. @param {SavedSeat} seat */
export const saveSeat = (seat) =>
  write([{ ...find(seat.id), ...seat }, ...savedSeats().filter(({ id }) => id !== seat.id)]);

/** @param {string} id @returns {Preferences} */
export const preferencesOf = (id) => ({ ...DEFAULTS, ...find(id)?.preferences });

/** Does nothing for a seat that is not saved. @param {string} id @param {Partial<Preferences>} changes */
export function savePreferences(id, changes) {
  const change = (/** @type {SavedSeat} */ seat) => ({ ...seat, preferences: { ...seat.preferences, ...changes } });
  if (find(id)) write(savedSeats().map((seat) => (seat.id === id ? change(seat) : seat)));
}

/** By its token, since another tab may have saved a new link for the same seat. @param {string} token */
export const forgetSeat = (token) => write(savedSeats().filter((seat) => seat.token !== token));
