// The seats that this browser has taken, so that it finds its tables again.

const KEY = 'dreadtable.seats';

/** @typedef {{ id: string, token: string, table: string, story?: string, name: string, seen: number }} SavedSeat */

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

/** @param {SavedSeat} seat */
export const saveSeat = (seat) => write([seat, ...savedSeats().filter(({ id }) => id !== seat.id)]);

/** @param {string} id */
export const forgetSeat = (id) => write(savedSeats().filter((seat) => seat.id !== id));
