// A character's sheet: that of the attribute `character`, or else the one chosen on the desk.

import { Refusal } from '../../client/dreadtable.js';
import { formButton } from '../forms/form.js';
import { command } from '../lib/attempt.js';
import { facts, h, section, spoken } from '../lib/dom.js';
import { define } from '../lib/view.js';
import { nameOf, percent, signed, t } from '../lib/words.js';
import { careerView, draftNotice } from './builder.js';
import { creationButton } from './creation.js';
import { deeds, gmDeeds } from './deeds.js';
import { gearView } from './gear.js';
import { spellsView } from './spells.js';
import { VITALS, amount, conditions, gauges } from './state.js';

/** @import { Character, Input, RollCheck, Trait } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */
/** @import { Content } from '../lib/dom.js' */

/** @param {Desk} desk @param {Character} who */
function rolls(desk, who) {
  const character = who.id;
  const mayRoll = desk.controls(character);
  const odds = mayRoll ? desk.ask('odds.list', { character }) : undefined;
  /** @param {string} key @param {{ label: string, value: number }} trait @param {Input<RollCheck>} check */
  const tile = (key, { label, value }, check) => {
    const chance = odds instanceof Refusal ? undefined : odds?.success[key];
    const content = [
      h('span', { class: /\p{L}{14}/u.test(label) ? 'long' : undefined }, label),
      ' ',
      h('b', {}, value),
      ' ',
      mayRoll && h('small', {}, chance !== undefined && [percent(chance), spoken(` ${t('to succeed')}`)]),
    ];
    const attributes = { class: 'trait', 'data-key': key };
    return mayRoll
      ? command(desk, content, 'roll.check', { character, ...check }, attributes)
      : h('div', attributes, content);
  };
  const traits = sortedTraits(desk, character);
  const ofKinds = (/** @type {string[]} */ ...kinds) =>
    traits.filter(([, { kind }]) => kinds.includes(kind)).map(([key, trait]) => tile(key, trait, { trait: key }));
  const will = desk.table.get('nerve', character)?.traits;
  const selfControl = Object.entries(will?.selfControl ?? {}).map(([label, value]) =>
    tile(`self ${label}`, { label, value }, { fright: { selfControl: label } }),
  );
  /** @type {[string, HTMLElement[]][]} */
  const groups = [
    [t('Skills'), ofKinds('TRAIT_KIND_SKILL')],
    [t('Knowledge'), ofKinds('TRAIT_KIND_KNOWLEDGE')],
    [t('Attributes'), ofKinds('TRAIT_KIND_ATTRIBUTE', 'TRAIT_KIND_POOL')],
    [t('Nerve'), will ? [tile('will', { label: t('Will'), value: will.will }, { fright: {} }), ...selfControl] : []],
  ];
  return groups.map(([title, tiles]) => tiles.length > 0 && section(title, h('div', { class: 'traits' }, tiles)));
}

/** @param {Desk} desk @param {string} id @returns {[string, Trait][]} */
const sortedTraits = (desk, id) =>
  Object.entries(desk.table.get('sheet', id)?.traits ?? {}).sort(([, a], [, b]) => a.label.localeCompare(b.label));

/** What sets the character apart, secrets too where the seat has them. @param {Desk} desk @param {string} id */
function nature({ table }, id) {
  const [sheet, secrets, nerve] = [table.get('sheet', id), table.get('secrets', id), table.get('nerve', id)];
  const secret = (/** @type {string} */ name) => [nameOf(name), ' ', h('span', { class: 'tag' }, t('Secret'))];
  const marks = Object.entries(nerve?.traits ?? {}).filter(
    ([key, value]) => !['will', 'points', 'fatigueLost'].includes(key) && value && typeof value !== 'object',
  );
  /** @type {[Content, string | number | undefined][]} */
  const pairs = [
    [secret('agenda'), secrets?.agenda],
    [secret('darkSecret'), secrets?.darkSecret],
    [secret('card'), secrets?.card],
    [
      nameOf('specialties'),
      sheet?.yearZero?.specialties.map(({ label, weapon }) => (weapon ? `${label} (${weapon})` : label)).join(', '),
    ],
    ...Object.entries(sheet?.yearZero?.personality ?? {}).map(
      ([key, text]) => /** @type {[string, string]} */ ([nameOf(key), text]),
    ),
    ...(sheet?.quirks ?? []).map(({ name, text }) => /** @type {[string, string]} */ ([name, text || '—'])),
    [
      nameOf('traits'),
      marks.map(([key, value]) => (value === true ? nameOf(key) : `${nameOf(key)} ${value}`)).join(', '),
    ],
    [nameOf('points'), nerve?.traits?.points],
    [nameOf('fatigueLost'), nerve?.traits?.fatigueLost],
    [nameOf('acquired'), nerve?.acquired.map(({ name }) => name).join(', ')],
  ];
  return facts(
    pairs.filter(([, text]) => text),
    'nature',
  );
}

/** @param {Desk} desk @param {Character} who */
function head(desk, who) {
  const { table } = desk;
  const counts = Object.entries(table.get('tracks', who.id)?.tracks ?? {}).filter(
    ([key, { value, max }]) => !VITALS.includes(key) && (value || max),
  );
  const condition = (/** @type {{ key: string, text: string }} */ { key, text }) =>
    formButton(
      desk,
      'combat.set-condition',
      { fixed: { character: who.id }, values: { condition: key, level: 0 } },
      text,
      { class: 'tag condition', 'data-key': key },
    ) || h('span', { class: 'tag condition' }, text);
  const { notes, influences = [], traits = {} } = table.get('sheet', who.id) ?? {};
  const influence = (/** @type {typeof influences[0]} */ { name, modifiers }) => {
    const changes = Object.entries(modifiers).map(([key, by]) => `${traits[key]?.label ?? key} ${signed(by)}`);
    return h('span', { class: 'tag turn' }, [name, ...changes].join(' · '));
  };
  const grace = table.get('faith', who.id)?.grace;
  return h(
    'div',
    { class: 'head' },
    h('h2', {}, who.name),
    notes && h('p', { class: 'notes' }, notes),
    h('div', { class: 'gauges' }, gauges(desk, who.id)),
    h('div', { class: 'tags' }, conditions(desk, who.id).map(condition), influences.map(influence)),
    facts(
      [
        ...counts.sort(([a], [b]) => a.localeCompare(b)).map(([, track]) => track),
        ...(grace === undefined ? [] : [{ label: nameOf('grace'), value: grace }]),
      ].map((track) => [track.label, amount(track)]),
    ),
  );
}

define('dt-sheet', (desk, element) => {
  const asked = element.getAttribute('character');
  const who = asked ? desk.table.get('character', asked) : desk.character;
  const hasNone = desk.table.seat.role === 'ROLE_PLAYER' && !desk.cast.some(({ id }) => desk.controls(id));
  const invitation = h(
    'div',
    { class: 'empty' },
    h(
      'p',
      {},
      hasNone ? t('You have no character yet. Make one, or ask the GM to hand you one.') : t('Nobody is here yet.'),
    ),
    creationButton(desk, 'primary'),
  );
  if (!who || (hasNone && !asked && !desk.chosen)) return invitation;
  const figures = sortedTraits(desk, who.id).filter(
    ([key, { kind }]) => kind === 'TRAIT_KIND_FIGURE' && !key.startsWith('max-'),
  );
  return h(
    'article',
    { 'data-key': who.id, 'aria-label': who.name },
    head(desk, who),
    draftNotice(desk, who),
    desk.controls(who.id) && who.conveyance !== 'CONVEYANCE_VEHICLE' && deeds(desk, who),
    desk.isGm && gmDeeds(desk, who),
    !desk.table.get('tracks', who.id) && h('p', { class: 'faint' }, t('Their sheet is not yours to see.')),
    nature(desk, who.id),
    rolls(desk, who),
    spellsView(desk, who),
    gearView(desk, who),
    careerView(desk, who),
    figures.length > 0 && section(t('Figures'), facts(figures.map(([, { label, value }]) => [label, value]))),
  );
});
