// Shortens an evening's events to an account by scene and by character.

import { isPassOrFail, isUndecided } from '../../lib/game.js';
import { language, t } from '../../lib/i18n.js';
import { isGrave, shortText } from '../action-card.js';
import { outcomeText } from '../dice.js';
import { isPublic } from './history.js';

/** @import { Course, Evening, TimedEvent } from './history.js' */
/** @typedef {{ text: string, isSecret: boolean }} Line */
/** @typedef {{ title: string, time?: string, lines: Line[] }} Scene */

/** The events that begin a scene, and give it their sentence as its title. */
const OPENERS = [
  'story-opened',
  'scene-opened',
  'act-began',
  'fight-started',
  'chase-started',
  'journey-started',
  'time-passed',
];
const CLOSERS = ['fight-ended', 'chase-ended', 'journey-ended'];
/** What is told besides the grave moments. */
const NOTABLE = [
  'character-revealed',
  'note-shown',
  'clock-ran-out',
  'zone-revealed',
  'dread-rolled',
  'quirk-gained',
  'trait-acquired',
  'revived',
  'stabilised',
  'chase-ended',
  'flick-ended',
];
/** Of the rolls that someone has given a remark, a scene tells this many. */
const MAX_REMARKS = 5;

/** @param {Iterable<string>} items */
const listOf = (items) => new Intl.ListFormat(language).format(items);

/** @param {TimedEvent[]} events */
function splitIntoScenes(events) {
  /** @type {TimedEvent[][]} */
  const scenes = [[]];
  for (const event of events) {
    if (OPENERS.includes(event.kind) && isPublic(event)) scenes.push([]);
    scenes.at(-1)?.push(event);
    if (CLOSERS.includes(event.kind)) scenes.push([]);
  }
  return scenes.filter((scene) => scene.length > 0);
}

/** One line for all who face a horror together, at the first of them. @param {TimedEvent} event @param {TimedEvent[]} scene @param {Evening} evening */
function facedText(event, scene, { cast }) {
  const isSame = (/** @type {TimedEvent} */ { action, words }) =>
    action === event.action && words.horror === event.words.horror;
  const together = scene.filter((other) => isSame(other) && isPublic(other) === isPublic(event));
  const names = together.flatMap(({ character }) => cast.get(character)?.name ?? []);
  return names.length > 0
    ? t('recap-faced', { names: listOf(names), count: names.length, horror: event.words.horror })
    : event.text;
}

/** How long a fight took, and who was hurt how much. @param {TimedEvent[]} scene @param {Evening} evening @returns {Line[]} */
function totals(scene, { cast }) {
  const rounds = scene.filter(({ kind }) => kind === 'round-began').length;
  const wounds = scene.filter(({ kind, character }) => kind === 'wounded' && cast.has(character));

  const harm = [...new Set(wounds.map(({ character }) => character))].map((id) => {
    const own = wounds.filter(({ character }) => character === id);
    return `${cast.get(id)?.name} (${own.reduce((sum, { numbers }) => sum + numbers.wounds, 0)})`;
  });
  return [
    ...(harm.length > 0
      ? [{ text: t('recap-harm', { list: harm.join(', ') }), isSecret: !wounds.every(isPublic) }]
      : []),
    ...(rounds > 0 ? [{ text: t('recap-rounds', { count: rounds }), isSecret: false }] : []),
  ];
}

/** @param {TimedEvent[]} scene @param {Evening} evening */
function linesOf(scene, evening) {
  // A rule's own rolls have remarks too, but they never begin an action.
  const remarked = scene.filter(
    ({ roll, action }, index) => roll?.remark && !roll.replaces && action !== scene[index - 1]?.action,
  );
  const told = remarked.slice(0, MAX_REMARKS);

  const textOf = (/** @type {TimedEvent} */ event) => {
    if (event.kind.startsWith('confronted')) return facedText(event, scene, evening);
    if (told.includes(event)) return `${shortText(event)} ${event.roll && outcomeText(event.roll)}`;
    return isGrave(event) || NOTABLE.includes(event.kind) ? shortText(event) : '';
  };
  const lines = new Map(scene.map((event) => [textOf(event), !isPublic(event)]));
  lines.delete('');
  return [...[...lines].map(([text, isSecret]) => ({ text, isSecret })), ...totals(scene, evening)];
}

/** The scenes in which something worth telling happened. @param {Evening} evening @returns {Scene[]} */
export function scenesOf(evening) {
  const scenes = splitIntoScenes(evening.events).map((scene, index) => {
    const [first] = scene;
    const untitled = index === 0 ? t('recap-at-first') : t('recap-afterwards');
    const title =
      OPENERS.includes(first.kind) && isPublic(first)
        ? (first.words.title ?? first.words.name ?? first.text)
        : untitled;
    return { title, time: first.time, lines: linesOf(scene, evening) };
  });
  return scenes.filter(({ lines }) => lines.length > 0);
}

/** @param {Course} course */
export const peak = ({ points }) => points.reduce((most, { value }) => Math.max(most, value), 0);

/** A check counts once: as it was first rolled, or if it is opposed when that is settled. @param {TimedEvent} event */
const isCheck = ({ kind, roll }) =>
  roll && isPassOrFail(roll) && !isUndecided(roll) && (!roll.replaces || kind === 'roll-opposed');

/** @param {Course} course @param {TimedEvent[]} own The events about the character. */
function summary(course, own) {
  const { label, points, conditions = [] } = course;
  const checks = own.filter(isCheck);
  const passed = checks.filter(({ roll }) => roll?.success).length;
  const moments = new Set(own.filter(isGrave).map(({ moment }) => t(moment.toLowerCase().replace('_', '-'))));

  const sentences = [
    t('recap-track-summary', {
      track: label,
      start: points[0].value,
      peak: peak(course),
      end: points.at(-1)?.value ?? 0,
    }),
    checks.length > 0 && t('recap-checks-passed', { passed, all: checks.length }),
    moments.size > 0 && t('recap-went-through', { list: [...moments].join(', ') }),
    conditions.length > 0 && t('recap-ended-with', { list: conditions.join(', ') }),
  ];
  return sentences.filter(Boolean).join(' ');
}

/** What the evening did to each player character. @param {Evening} evening */
export function charactersOf({ cast, courses, events }) {
  const characters = [...courses].map(([id, course]) => {
    const own = events.filter(({ character }) => character === id);
    return { name: cast.get(id)?.name ?? '', course, text: summary(course, own) };
  });
  return characters.sort((a, b) => a.name.localeCompare(b.name, language));
}
