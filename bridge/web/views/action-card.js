// What one action did, for the log, a phone's preview of it, and Foundry's chat.

import { h } from '../lib/dom.js';
import { t } from '../lib/i18n.js';
import { diceView, modifiersView, resultView } from './dice.js';

/** @import { Event } from '../../client/api.js' */

/** In a group's test, the card's title says what these would say in every row. */
const OPENING_KINDS = ['confronted', 'confronted-dread'];

/** @param {Event} event */
export const isGrave = ({ moment }) => Boolean(moment) && moment !== 'MOMENT_UNSPECIFIED';

/** An event's sentence without its dice. @param {Event} event */
export const shortText = ({ headline, text }) => headline || text;

/** @param {Event} event */
const secretTag = ({ audience }) => !audience?.everyone && h('span', { class: 'tag' }, t('common-secret'));

/** The sentences of a roll and of the throws that it has replaced, oldest first. @param {Event} event @param {Event[]} all @returns {string[]} */
function throwsOf(event, all) {
  const earlier =
    event.roll?.replaces && all.find(({ roll }) => roll?.id === event.roll?.replaces && roll !== event.roll);
  return [...(earlier ? throwsOf(earlier, all.slice(0, all.indexOf(earlier))) : []), event.text];
}

/** A roll shows its outcome and its dice, and the arithmetic on a tap. @param {Event} event @param {Event[]} all */
function eventView(event, all) {
  const { roll } = event;
  const attributes = { class: 'event', 'data-kind': event.kind, 'data-grave': isGrave(event) };
  if (!roll) return h('div', attributes, h('p', {}, secretTag(event), event.text));

  const outcome = h('span', { class: 'outcome' }, h('span', {}, secretTag(event), shortText(event)), resultView(roll));
  const arithmetic = throwsOf(event, all).map((text) => h('p', { class: 'faint' }, text));
  return h('details', attributes, h('summary', {}, outcome, diceView(roll), modifiersView(roll)), arithmetic);
}

/** Leaves out questions, which are shown while they wait, and throws that a later one has replaced. @param {Event[]} events */
function withoutSuperseded(events) {
  const replaced = new Set(events.map(({ roll }) => roll?.replaces));
  return events.filter(({ kind, roll }) => kind !== 'prompted' && !(roll && replaced.has(roll.id)));
}

/** Each member's roll, if several characters have rolled the same thing, and not against each other. @param {Event[]} events */
export function groupRolls(events) {
  const rolls = withoutSuperseded(events).filter(({ roll, character }) => roll && character);
  const label = events.find(({ roll }) => roll)?.roll?.label;
  const members = new Map(rolls.filter(({ roll }) => roll?.label === label).map((event) => [event.character, event]));
  const isOpposed = events.some(({ character, other }) => members.has(character) && members.has(other));
  return members.size > 1 && !isOpposed ? members : undefined;
}

/** One member's outcome and what came of it. A tap shows their dice. @param {Event} rolled @param {Event[]} own @param {Event[]} all @param {string} name */
function memberRow(rolled, own, all, name) {
  const effects = own.filter((event) => event !== rolled && (!event.roll || isGrave(event)));
  const summary = h(
    'summary',
    {},
    h('span', { class: 'outcome' }, h('strong', {}, secretTag(rolled), name), rolled.roll && resultView(rolled.roll)),
    effects.map((event) =>
      h('span', { class: 'effect', 'data-grave': isGrave(event) }, secretTag(event), shortText(event), ' '),
    ),
  );
  const rolls = own.filter(({ roll }) => roll).map((event) => eventView(event, all));
  return h('details', { class: 'member', 'data-key': rolled.character }, summary, rolls);
}

/** @param {Event[]} events @param {Map<string, Event>} members @param {(id: string) => string} nameOf */
function groupView(events, members, nameOf) {
  const opening = events.filter(({ kind }) => OPENING_KINDS.includes(kind));
  const rest = withoutSuperseded(events).filter(
    (event) => event.kind !== 'confronted' || !members.has(event.character),
  );
  const isInRow = (/** @type {Event} */ { character, kind }) => members.has(character) && kind !== 'turn-began';

  const [first] = members.values();
  const horrors = new Set(opening.map(({ words }) => words.horror));
  const subject = [...horrors, first.roll?.remark].filter(Boolean).join(', ');
  const title = h('p', { class: 'group-title' }, first.roll?.label, subject && `: ${subject}`);

  const rows = [...members].map(([id, rolled]) => {
    const own = rest.filter((event) => event.character === id && isInRow(event));
    return memberRow(rolled, own, events, nameOf(id) || shortText(rolled));
  });
  const start = rest.findIndex(isInRow);
  const others = (/** @type {Event[]} */ part) => part.filter((it) => !isInRow(it)).map((it) => eventView(it, events));
  return [others(rest.slice(0, start)), title, rows, others(rest.slice(start))];
}

/** Events one under the other. @param {Event[]} events */
export const eventsView = (events) => withoutSuperseded(events).map((event) => eventView(event, events));

/** All events of an action. A group's test gets a row for each member. @param {Event[]} events @param {(id: string) => string} nameOf A character's name. */
export function actionView(events, nameOf) {
  const members = groupRolls(events);
  return members ? groupView(events, members, nameOf) : eventsView(events);
}
