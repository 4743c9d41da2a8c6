// One evening, read back from the history.

/** @import { Commit, Tracks } from '../../client/api.js' */
/** @import { Table } from '../../client/dreadtable.js' */
/** @typedef {{ label: string, max?: number, start?: number, points: { step: number, value: number }[] }} Course */
/** @typedef {{ time?: string, character: string, text: string, success?: boolean }} Moment */

/** A game with no stress is told by its health. @param {Tracks} tracks */
const charted = ({ tracks }) => tracks.stress ?? tracks.health;

/**
 * All since the GM last closed an evening, or the closed one if nothing has happened since. What was undone is left out.
 * @param {Table} table
 */
export async function readEvening(table) {
  /** By character. A step counts back from the evening's end. @type {Map<string, Course>} */
  const courses = new Map(
    table
      .all('character')
      .filter(({ npc }) => !npc)
      .map(({ id }) => [id, { label: '', points: [] }]),
  );
  /** @type {Moment[]} */
  const moments = [];
  const undone = new Set();
  let [steps, isBefore] = [0, false];
  for await (const commit of table.history()) {
    if (commit.events.some(({ kind }) => kind === 'evening-closed') && steps > 0) isBefore = true;
    if (isBefore && [...courses.values()].every(({ start }) => start !== undefined)) break;
    if (commit.undoes) undone.add(commit.undoes);
    if (commit.undoes || undone.has(commit.action)) continue;
    for (const [id, course] of courses) {
      const body = /** @type {Tracks | undefined} */ (commit.changed[`tracks/${id}`]?.body);
      const track = body && charted(body);
      if (!track) continue;
      Object.assign(course, { label: track.label, max: course.max ?? track.max });
      if (isBefore) course.start ??= track.value;
      else course.points.push({ step: steps, value: track.value });
    }
    if (isBefore || commit.events.length === 0) continue;
    moments.push(...momentsOf(commit).reverse());
    steps++;
  }
  for (const course of courses.values()) {
    if (course.start !== undefined) course.points.push({ step: steps, value: course.start });
    course.points.reverse();
  }
  return { courses, moments: moments.reverse(), steps };
}

/** @param {Commit} commit @returns {Moment[]} */
const momentsOf = ({ time, events }) =>
  events.map(({ character, text, roll }) => ({
    time,
    character,
    text,
    success: roll && (roll.needed > 0 || roll.fright) && !roll.replaces ? roll.success : undefined,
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
