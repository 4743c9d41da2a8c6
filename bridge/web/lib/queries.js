// The answers to the queries that views show. One is asked again only when what it rests on has changed.

/** @import { Table } from '../../client/dreadtable.js' */

/** @typedef {{ ids: string[], isAction: boolean }} Change What one commit has done. */

/**
 * @typedef {object} Entry
 * @property {any} [answer] A result or a refusal.
 * @property {unknown} [cacheKey]
 * @property {boolean} isStale
 * @property {Change[]} [missed] While it is being asked: the commits that its answer may not know of.
 */

const MAX_QUERIES = 200;

/** An answer that does not say what it rests on may rest on anything but talk. @param {Change} change @param {string[]} [restsOn] */
function touches({ ids, isAction }, restsOn) {
  if (!restsOn?.length) return ids.length > 0 || isAction;
  return ids.some((id) => restsOn.some((name) => id === name || (name.endsWith('/') && id.startsWith(name))));
}

export class Queries {
  /** In order of use, so that the first is the one to drop. @type {Map<string, Entry>} */
  #entries = new Map();
  #table;
  #onAnswer;

  /** @param {Table} table @param {() => void} onAnswer */
  constructor(table, onAnswer) {
    this.#table = table;
    this.#onAnswer = onAnswer;

    table.on('snapshot', () => this.#entries.forEach((entry) => (entry.isStale = true)));
    table.on('commit', ({ changed, removed, action }) => {
      const change = { ids: [...Object.keys(changed), ...removed], isAction: action > 0 };
      for (const entry of this.#entries.values()) {
        if (entry.missed) entry.missed.push(change);
        else this.#note(entry, change);
      }
    });
  }

  /** @param {Entry} entry @param {Change} change */
  #note(entry, change) {
    entry.isStale ||= entry.cacheKey === undefined && touches(change, entry.answer?.restsOn);
  }

  /** The latest answer, if one has come. With a `cacheKey`, it is asked again when that changes, and not after commits. @param {any} type @param {any} data @param {unknown} [cacheKey] */
  get(type, data, cacheKey) {
    const key = JSON.stringify([type, data]);
    const entry = this.#entries.get(key) ?? { isStale: true };
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    if (this.#entries.size > MAX_QUERIES) this.#entries.delete(this.#entries.keys().next().value ?? '');

    const isDue = entry.isStale || entry.cacheKey !== cacheKey;
    if (isDue && !entry.missed && this.#table.status === 'open') this.#ask(entry, type, data, cacheKey);
    return entry.answer;
  }

  /** @param {Entry} entry @param {any} type @param {any} data @param {unknown} cacheKey */
  async #ask(entry, type, data, cacheKey) {
    /** @type {Change[]} */
    const missed = [];
    Object.assign(entry, { missed, isStale: false });
    const answer = await this.#table.call(type, data).catch((error) => error);

    Object.assign(entry, { answer, cacheKey, missed: undefined });
    entry.isStale ||= answer.reason === 'NO_ANSWER';
    for (const change of missed) this.#note(entry, change);
    this.#onAnswer();
  }

  /** Puts in an answer that was asked for elsewhere. @param {string} type @param {object} data @param {unknown} answer */
  set(type, data, answer) {
    Object.assign(this.#entries.get(JSON.stringify([type, data])) ?? {}, { answer });
  }
}
