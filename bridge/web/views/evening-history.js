// Reads one evening back from the table's history, for the recap.

import { isPassOrFail, isUndecided } from '../lib/game.js';

/** @import { Commit, Roll, Tracks } from '../../client/api.js' */
/** @import { Table } from '../../client/dreadtable.js' */
/** @typedef {{ label: string, max?: number, start?: number, points: { step: number, value: number }[] }} TrackHistory */
/** @typedef {{ time?: string, character: string, text: string, success?: boolean }} LogLine */

/** The track that the recap charts: stress, or else health, or else the first. @param {Tracks} tracks */
const chartedTrack = ({ tracks }) => tracks.stress ?? tracks.health ?? Object.values(tracks)[0];

/**
 * Reads back to where the GM last closed an evening. If nothing has happened since, it reads that closed evening.
 * Commits that were undone are left out.
 * @param {Table} table
 */
export async function readEvening(table) {
  /** By character. A step counts back from the evening's end. @type {Map<string, TrackHistory>} */
  const histories = new Map(
    table
      .all('character')
      .filter(({ npc }) => !npc)
      .map(({ id }) => [id, { label: '', points: [] }]),
  );
  /** @type {LogLine[]} */
  const lines = [];
  const undone = new Set();
  let steps = 0;
  let isBeforeEvening = false;

  // Newest first. Commits before the evening are read only until every track's starting value is known.
  for await (const commit of table.history()) {
    if (commit.events.some(({ kind }) => kind === 'evening-closed') && steps > 0) isBeforeEvening = true;
    if (isBeforeEvening && [...histories.values()].every(({ start }) => start !== undefined)) break;

    if (commit.undoes) undone.add(commit.undoes);
    if (commit.undoes || undone.has(commit.action)) continue;

    for (const [id, history] of histories) {
      const body = /** @type {Tracks | undefined} */ (commit.changed[`tracks/${id}`]?.body);
      const track = body && chartedTrack(body);
      if (!track) continue;
      Object.assign(history, { label: track.label, max: history.max ?? track.max });
      if (isBeforeEvening) history.start ??= track.value;
      else history.points.push({ step: steps, value: track.value });
    }

    if (isBeforeEvening || commit.events.length === 0) continue;
    lines.push(...logLinesOf(commit).reverse());
    steps++;
  }

  for (const history of histories.values()) {
    if (history.start !== undefined) history.points.push({ step: steps, value: history.start });
    history.points.reverse();
  }
  return { histories, lines: lines.reverse(), steps };
}

/** A check counts once: as it was first rolled, or if it is opposed when that is settled. @param {string} kind The event's. @param {Roll} roll */
const countsAsCheck = (kind, roll) =>
  isPassOrFail(roll) && !isUndecided(roll) && (!roll.replaces || kind === 'roll-opposed');

/** @param {Commit} commit @returns {LogLine[]} */
const logLinesOf = ({ time, events }) =>
  events.map(({ character, kind, text, roll }) => ({
    time,
    character,
    text,
    success: roll && countsAsCheck(kind, roll) ? roll.success : undefined,
  }));

/** The file that `dreadtable export` writes and `dreadtable verify` reads. @param {Table} table */
export async function exportLog(table) {
  const commits = [];
  for await (const commit of table.history()) commits.push(commits.length > 0 ? ',\n' : '', JSON.stringify(commit));
  return [
    `{"table":${JSON.stringify(table.get('table'))},"seat":${JSON.stringify(table.seat)},"commits":[\n`,
    ...commits.reverse(),
    '\n]}\n',
  ];
}
