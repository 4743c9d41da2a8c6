// Reads one evening back from the table's history.

import { UndoneActions } from '../../lib/undone.js';

/** @import { Character, Commit, Conditions, Event, Tracks } from '../../../client/api.js' */
/** @import { Table } from '../../../client/dreadtable.js' */
/**
 * How a character went through an evening. A point's step counts the commits back from its end.
 * @typedef {object} Course
 * @property {string} label The charted track's.
 * @property {number} [max]
 * @property {number} [start]
 * @property {{ step: number, value: number }[]} points
 * @property {string[]} [conditions] Their labels, at the evening's end.
 */
/** @typedef {Event & { time?: string, action: number }} TimedEvent */
/**
 * @typedef {object} Evening
 * @property {TimedEvent[]} events Oldest first.
 * @property {Map<string, Character>} cast
 * @property {Map<string, Course>} courses Of the player characters.
 * @property {number} steps How many of its commits have events.
 * @property {boolean} hasEarlier
 */

/** The track that the recap charts: stress, or else health, or else the first. @param {Tracks} tracks */
const chartedTrack = ({ tracks }) => tracks.stress ?? tracks.health ?? Object.values(tracks)[0];

/** @param {{ audience?: { everyone: boolean } }} thing An event or a record. */
export const isPublic = ({ audience }) => Boolean(audience?.everyone);

/**
 * The commits that still stand, newest first, each with how many evenings back it lies. If nothing has happened since
 * the last evening was closed, that one is the latest.
 * @param {Table} table
 */
async function* byEvening(table) {
  const undone = new UndoneActions();
  let back = 0;
  let hasEvents = false;
  for await (const commit of table.history()) {
    undone.noteOlder(commit);
    if (commit.undoes || commit.redoes || undone.has(commit.action)) continue;

    if (hasEvents && commit.events.some(({ kind }) => kind === 'evening-closed')) back++;
    hasEvents ||= commit.events.length > 0;
    yield { commit, back };
  }
}

/** The bodies of one kind of record, by character. @param {[string, Commit['changed'][string]][]} records @param {string} kind @returns {[string, any][]} */
const bodiesOf = (records, kind) =>
  records.filter(([id]) => id.startsWith(`${kind}/`)).map(([id, { body }]) => [id.slice(kind.length + 1), body]);

/** Notes the characters, tracks and conditions among a commit's records. @param {Evening} evening @param {[string, Commit['changed'][string]][]} records @param {boolean} isEarlier Whether the commit lies before the evening. */
function noteRecords({ cast, courses, steps }, records, isEarlier) {
  const courseOf = (/** @type {string} */ id) =>
    courses.get(id) ?? /** @type {Course} */ (courses.set(id, { label: '', points: [] }).get(id));

  for (const [id, who] of bodiesOf(records, 'character')) if (!cast.has(id)) cast.set(id, who);
  for (const [id, body] of bodiesOf(records, 'conditions')) {
    courseOf(id).conditions ??= /** @type {Conditions} */ (body).conditions.map(({ label }) => label);
  }
  for (const [id, body] of bodiesOf(records, 'tracks')) {
    const track = chartedTrack(body);
    if (!track) continue;
    const course = Object.assign(courseOf(id), { label: track.label, max: courseOf(id).max ?? track.max });
    if (isEarlier) course.start ??= track.value;
    else course.points.push({ step: steps, value: track.value });
  }
}

/**
 * @param {Table} table
 * @param {number} wanted How many evenings back it lies.
 * @param {(thing: Event | Commit['changed'][string]) => boolean} [isKept] Which events and records it may be made from.
 */
export async function readEvening(table, wanted, isKept = () => true) {
  /** @type {Evening} */
  const evening = { events: [], cast: new Map(), courses: new Map(), steps: 0, hasEarlier: false };
  const present = new Set();
  const isKnown = (/** @type {string} */ id) =>
    evening.cast.has(id) && (evening.cast.get(id)?.npc || evening.courses.get(id)?.start !== undefined);

  // Earlier evenings are read only until it is known who those of this one are, and how they began it.
  for await (const { commit, back } of byEvening(table)) {
    if (back < wanted) continue;
    const isEarlier = back > wanted;
    evening.hasEarlier ||= isEarlier;
    if (isEarlier && [...present].every(isKnown)) break;

    noteRecords(
      evening,
      Object.entries(commit.changed).filter(([, record]) => isKept(record)),
      isEarlier,
    );
    const events = isEarlier ? [] : commit.events.filter(isKept);
    for (const event of events.toReversed()) {
      evening.events.push({ ...event, time: commit.time, action: commit.action });
      if (event.character) present.add(event.character);
      if (event.kind === 'character-arrived') present.delete(event.character);
    }
    if (events.length > 0) evening.steps++;
  }

  const involved = new Set(evening.events.map(({ character }) => character));
  for (const [id, course] of evening.courses) {
    if (course.start !== undefined) course.points.push({ step: evening.steps, value: course.start });
    course.points.reverse();
    if (!involved.has(id) || evening.cast.get(id)?.npc !== false || course.points.length === 0)
      evening.courses.delete(id);
  }
  evening.events.reverse();
  return evening;
}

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
