// A character's sheet: the one whose id is in the attribute `character`, or else the selected one.

import { Refusal } from '../../client/dreadtable.js';
import { paragraphs } from '../forms/options.js';
import { commandButton } from '../lib/attempt.js';
import { facts, h, screenReaderText, section } from '../lib/dom.js';
import { fillSlot } from '../lib/game.js';
import { nameOf, percent, signed, t } from '../lib/i18n.js';
import { pictureView } from '../lib/pictures.js';
import { unusualSide } from '../lib/sides.js';
import { define } from '../lib/view.js';
import { abilitiesView, foeRulesView } from './abilities.js';
import { conditionButtons, timeUntil } from './conditions.js';
import { creationButton } from './creation.js';
import { fileButtons } from './files.js';
import { gearView } from './gear.js';
import { gmActions, sheetActions } from './sheet-actions.js';
import { amount, gaugeKeys, gauges } from './status.js';

/** @import { Character, Track, Trait } from '../../client/api.js' */
/** @import { Detail, RollTile } from '../lib/game.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** A label with a word this long gets smaller type. */
const LONG_WORD = /\p{L}{14}/u;

/** @param {TableStore} store @param {string} id @returns {[string, Trait][]} */
const sortedTraits = (store, id) =>
  Object.entries(store.table.get('sheet', id)?.traits ?? {}).sort(([, a], [, b]) => a.label.localeCompare(b.label));

/** A value, which is a button with its odds if the seat may roll it. @param {TableStore} store @param {string} character @param {RollTile} tile */
function tileView(store, character, { key, label, value, check }) {
  const attributes = { class: 'trait', 'data-key': key };
  const content = [
    h('span', { class: LONG_WORD.test(label) ? 'long' : undefined }, label),
    ' ',
    h('b', {}, value),
    ' ',
  ];
  if (!store.mayControl(character)) return h('div', attributes, content);

  const odds = store.query('odds.list', { character });
  const chance = odds instanceof Refusal ? undefined : odds?.success[key];
  const chanceView = h(
    'small',
    {},
    chance !== undefined && [percent(chance), screenReaderText(` ${t('sheet-to-succeed')}`)],
  );
  const look = { ...attributes, 'data-dimmed': odds !== undefined && chance === undefined };
  return commandButton(store, [content, chanceView], 'roll.check', { character, ...check }, look);
}

/** @param {TableStore} store @param {Character} who */
function rollSections(store, who) {
  const traits = sortedTraits(store, who.id);
  const ofKinds = (/** @type {string[]} */ ...kinds) =>
    traits
      .filter(([, { kind }]) => kinds.includes(kind))
      .map(([key, { label, value }]) => ({ key, label, value, check: { trait: key } }));

  const groups = [
    { title: t('common-skills'), tiles: ofKinds('TRAIT_KIND_SKILL') },
    { title: t('sheet-knowledge'), tiles: ofKinds('TRAIT_KIND_KNOWLEDGE') },
    { title: t('common-attributes'), tiles: ofKinds('TRAIT_KIND_ATTRIBUTE', 'TRAIT_KIND_POOL') },
    ...fillSlot('rollGroups', store, who).flat(),
  ];
  const filled = groups.filter(({ tiles }) => tiles.length > 0);
  return filled.map(({ title, tiles }, index) => {
    const hint = index === 0 && store.mayControl(who.id) && h('p', { class: 'faint' }, t('sheet-roll-hint'));
    const views = tiles.map((tile) => tileView(store, who.id, tile));
    return section(title, hint, h('div', { class: 'traits' }, views));
  });
}

/** The text that describes a character, with the secrets that this seat may see. @param {TableStore} store @param {Character} who */
function detailsView(store, who) {
  const secrets = store.table.get('secrets', who.id);
  const quirks = store.table.get('sheet', who.id)?.quirks ?? [];
  const secretTerm = (/** @type {string} */ name) => [
    nameOf(name),
    ' ',
    h('span', { class: 'tag' }, t('common-secret')),
  ];

  /** @type {Detail[]} */
  const details = [
    [secretTerm('agenda'), secrets?.agenda],
    [secretTerm('darkSecret'), secrets?.darkSecret],
    [secretTerm('card'), secrets?.card],
    ...quirks.map(({ name, text, about }) => /** @type {Detail} */ ([name, paragraphs(text, about) || '—'])),
    ...fillSlot('details', store, who).flat(),
  ];
  const filled = details.filter(([, text]) => text);
  return facts(filled, 'definitions');
}

/** What raises or lowers traits for a time. @param {TableStore} store @param {Character} who */
function influenceTags(store, who) {
  const { influences = [], traits = {} } = store.table.get('sheet', who.id) ?? {};
  return influences.map(({ name, modifiers, endsAt }) => {
    const changes = Object.entries(modifiers).map(([key, by]) => `${traits[key]?.label ?? key} ${signed(by)}`);
    return h('span', { class: 'tag turn' }, [name, ...changes, timeUntil(store, endsAt)].filter(Boolean).join(' · '));
  });
}

/** A fold that says what values are for. @param {TableStore} store @param {[string, { label: string }][]} values */
function valuesHelp(store, values) {
  const texts = values.map(([key, { label }]) => /** @type {Detail} */ ([label, store.guide?.values[key]?.about]));
  const list = facts(
    texts.filter(([, about]) => about),
    'definitions',
  );
  return list && h('details', { class: 'help' }, h('summary', {}, t('sheet-what-values-mean')), list);
}

/** The tracks that are not drawn as gauges, and what all tracks are for. @param {TableStore} store @param {Character} who */
function countersView(store, who) {
  const drawn = gaugeKeys(store, who.id);
  // A counter at 0 is shown too, unless it has no room for more. The actions that are left stand above their buttons.
  const isInUse = (/** @type {string} */ key, /** @type {Track} */ { value, max }) =>
    !key.endsWith('-left') && (value !== 0 || max !== 0);
  const tracks = Object.entries(store.table.get('tracks', who.id)?.tracks ?? {})
    .filter(([key, track]) => isInUse(key, track))
    .sort(([a], [b]) => Number(drawn.includes(b)) - Number(drawn.includes(a)) || a.localeCompare(b));

  const undrawn = tracks.filter(([key]) => !drawn.includes(key)).map(([, track]) => track);
  const counters = [...undrawn, ...fillSlot('counters', store, who).flat()];
  return [facts(counters.map((counter) => [counter.label, amount(counter)])), valuesHelp(store, tracks)];
}

/** @param {TableStore} store @param {Character} who */
function headView(store, who) {
  const notes = store.table.get('sheet', who.id)?.notes;
  const side = unusualSide(who) && h('span', { class: 'tag' }, unusualSide(who));
  return h(
    'div',
    { class: 'head' },
    h('h2', {}, pictureView(store, who.portrait, 'portrait'), who.name),
    notes && h('p', { class: 'notes' }, notes),
    h('div', { class: 'gauges' }, gauges(store, who.id)),
    h('div', { class: 'tags' }, side, conditionButtons(store, who.id), influenceTags(store, who)),
    countersView(store, who),
  );
}

/** The values that are not rolled. A maximum is left out, since its track shows it. @param {TableStore} store @param {Character} who */
function figuresView(store, who) {
  const figures = sortedTraits(store, who.id).filter(
    ([key, { kind }]) => kind === 'TRAIT_KIND_FIGURE' && !key.startsWith('max-'),
  );
  const list = facts(figures.map(([, { label, value }]) => [label, value]));
  return list && section(t('common-figures'), list, valuesHelp(store, figures));
}

/** @param {TableStore} store @param {Character} who */
const sheetView = (store, who) =>
  h(
    'article',
    { 'data-key': who.id, 'aria-label': who.name },
    headView(store, who),
    fillSlot('sheetNotice', store, who),
    store.mayControl(who.id) && who.conveyance !== 'CONVEYANCE_VEHICLE' && sheetActions(store, who),
    store.isGm && gmActions(store, who),
    !store.table.get('tracks', who.id) && h('p', { class: 'faint' }, t('sheet-not-visible')),
    foeRulesView(store, who),
    abilitiesView(store, who),
    detailsView(store, who),
    rollSections(store, who),
    fillSlot('beforeGear', store, who),
    gearView(store, who),
    fillSlot('afterGear', store, who),
    figuresView(store, who),
    fileButtons(store, who),
  );

define('dt-sheet', (store, element) => {
  const requested = element.getAttribute('character');
  const who = requested ? store.table.get('character', requested) : store.selected;
  const isPlayer = store.table.seat.role === 'ROLE_PLAYER';
  const needsCharacter = isPlayer && !store.characters.some(({ id }) => store.mayControl(id));
  if (who && (!needsCharacter || requested || store.selectedId)) return sheetView(store, who);

  const text = needsCharacter ? t('sheet-no-character') : t('sheet-nobody-is-here-yet');
  return h('div', { class: 'empty' }, h('p', {}, text), creationButton(store, 'primary'));
});
