// Which actions stand undone, worked out from the commits that a reader has met.

/** @import { Commit } from '../../client/api.js' */

export class UndoneActions {
  /** By the action's number. @type {Map<number, boolean>} */
  #isUndone = new Map();

  /** For a commit that is later than all so far. @param {Commit} commit */
  noteNewer({ undoes, redoes }) {
    if (undoes || redoes) this.#isUndone.set(undoes || redoes, undoes > 0);
  }

  /** For a commit that is earlier than all so far. @param {Commit} commit */
  noteOlder(commit) {
    if (!this.#isUndone.has(commit.undoes || commit.redoes)) this.noteNewer(commit);
  }

  /** @param {number} action */
  has(action) {
    return this.#isUndone.get(action) ?? false;
  }
}
