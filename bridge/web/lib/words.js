// The page's own words. English is written where it is used, and is the key to the German.

import { Refusal } from '../../client/dreadtable.js';
import { NAMES } from '../german/names.js';
import { PAGE } from '../german/page.js';
import { REFUSALS } from '../german/refusals.js';

/** @type {'en' | 'de'} */
export let language = navigator.language.startsWith('de') ? 'de' : 'en';

/** @param {'en' | 'de'} chosen */
export function speak(chosen) {
  language = chosen;
}

/** @param {string} text @param {Record<string, string | number>} values */
const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @param {string} english @param {Record<string, string | number>} [values] */
export const t = (english, values = {}) => fill((language === 'de' && PAGE[english]) || english, values);

/** Names from the API that do not read well as they are. @type {Record<string, string>} */
const PLAINER = {
  'gm.set': 'Edit values',
  'gm.award': 'Award',
  'character.import': 'Import a character',
  'character.finish': 'Finish the character',
  'character.give-item': 'Hand an item over',
  'character.add-vehicle': 'Add a vehicle or mount',
  'combat.expose': 'Hazard',
  'combat.extinguish': 'Put out a fire',
  'combat.board': 'Get in or on',
  'combat.alight': 'Get out or off',
  'chase.start': 'Start a chase',
  'chase.choose': 'Choose a maneuver',
  'chase.end': 'End the chase',
  'journey.set-map': 'Size of the travel map',
  'journey.paint': 'Paint hexes',
  'journey.start': 'Start a journey',
  'journey.update': 'Change the journey',
  'journey.plan': 'Pick a task',
  'journey.play-shift': 'Play the shift',
  'journey.spring-mishap': 'Spring the mishap',
  'journey.end': 'End the journey',
  'make-cold-camp': 'Make camp with no fire',
  'magic.learn': 'Learn a spell',
  'magic.modify': 'Improve a spell',
  'magic.forget': 'Forget a spell',
  'magic.dismiss': 'End a spell',
  'magic.redirect': 'Redirect a spell',
  'magic.duel': 'Magical duel',
  'magic.take-over': 'Take over a spell',
  'magic.store': 'Store arcana',
  'magic.draw': 'Draw arcana',
  'magic.rite': 'Perform a rite',
  'gm.configure': 'Settings',
  'character.create': 'New character',
  'character.update': 'Rename or hand over',
  'character.remove': 'Remove a character',
  'combat.start': 'Start a fight',
  'combat.end': 'End the fight',
  'combat.join': 'Join the fight',
  'combat.leave': 'Leave the fight',
  'combat.act': 'Other action',
  'combat.ready': 'Ready an item',
  'horror.stress': 'Give stress',
  'horror.calm': 'Calm down',
  'roll.check': 'Roll a check',
  'roll.formula': 'Roll a formula',
  'roll.table': 'Roll on a table',
  'roll.supply': 'Supply roll',
  'roll.spend': 'Change a roll',
  'prompt.set-orders': 'Standing orders',
  'phase-six': 'Phase Six',
  'year-zero': 'Year Zero',
  phaseSix: 'Phase Six',
  yearZero: 'Year Zero',
  npc: 'NPC',
  vttId: 'VTT id',
  gm: 'GM',
  en: 'English',
  de: 'Deutsch',
};

/** The name of a verb, a field or an enum's value. One that is new has a name at once. @param {string} key */
export function nameOf(key) {
  const words = key.replace(/^\w+\./, '').replace(/[A-Z]|-./g, (start) => ` ${start.slice(-1).toLowerCase()}`);
  return (language === 'de' && NAMES[key]) || PLAINER[key] || words.charAt(0).toUpperCase() + words.slice(1);
}

/** The name of an enum's value, after a prefix of so many words. @param {string} value @param {number} words */
export const choiceName = (value, words) => nameOf(value.toLowerCase().split('_').slice(words).join('-'));

/** A sure thing is told from a nearly sure one. @param {number} chance */
export function percent(chance) {
  const whole = Math.round(chance * 100);
  const shown = whole === 100 && chance < 1 - 1e-9 ? '>99' : whole === 0 && chance > 1e-9 ? '<1' : whole;
  return t('{chance}%', { chance: shown });
}

/** @param {number} value */
export const decimal = (value) => value.toLocaleString(language, { maximumFractionDigits: 2 });

/** @param {number} value */
export const signed = (value) => (value > 0 ? `+${value}` : String(value).replace('-', '−'));

/** @param {string | undefined} time */
export const timeOfDay = (time) => new Date(time ?? 0).toLocaleTimeString(language, { timeStyle: 'short' });

/** The two largest units of a span. @param {number} seconds */
export function duration(seconds) {
  const units = {
    day: seconds / 86_400,
    hour: (seconds / 3600) % 24,
    minute: (seconds / 60) % 60,
    second: seconds % 60,
  };
  const parts = Object.entries(units).filter(([, count]) => count >= 1);
  return parts
    .slice(0, 2)
    .map(([unit, count]) => Math.floor(count).toLocaleString(language, { style: 'unit', unit }))
    .join(' ');
}

/** A refusal names the verb to use, and a player knows it by its button. */
const VERB_TO_USE = /(?<=\b(?:[Uu]se|with) )(?:roll|combat|horror|character|magic|chase|journey|gm)\.[a-z-]+/g;

/** The server refuses in English. What players often meet is said again in German. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Refusal)) return error instanceof Error ? error.message : String(error);
  const isFilled = (/** @type {string} */ text) => !fill(text, error.metadata).includes('undefined');
  const german = language === 'de' && [REFUSALS[error.reason] ?? []].flat().find(isFilled);
  return german ? fill(german, error.metadata) : error.message.replace(VERB_TO_USE, (verb) => `“${nameOf(verb)}”`);
}
