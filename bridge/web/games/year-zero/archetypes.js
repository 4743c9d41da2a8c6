// The form for a new Year Zero character: an archetype, its choices, and points to spend.

import { fieldsOf, generatedControls } from '../../forms/fields.js';
import { group, object, oneOf, required, select, text } from '../../forms/inputs.js';
import { limited } from '../../forms/limits.js';
import { entryOptions } from '../../forms/options.js';
import { button, h } from '../../lib/dom.js';
import { addCheck } from '../../lib/faults.js';
import { nameOf, t } from '../../lib/i18n.js';
import { startingValuesControl } from './starting-values.js';

/** @import { ArchetypeInfo, PackEntry } from '../../../client/api.js' */
/** @import { Context } from '../../forms/fields.js' */
/** @import { Control } from '../../forms/inputs.js' */
/** @import { Field } from '../../forms/schema.js' */
/** @import { Overrides } from '../../lib/game.js' */
/** @import { TableStore } from '../../lib/table-store.js' */

const SUGGESTED = ['agenda', 'darkSecret', 'weakness'];
const GEAR_CHOICES = 2;

/** The limits of creation are rules of the game, so the GM may set them aside. */
const RULE = { isForceable: true };

/** The type of weapon is sent as part of the specialty. @param {TableStore} store @param {ArchetypeInfo} info @returns {Record<string, Control>} */
function specialtyControls({ guide }, info) {
  const options = guide?.specialties.filter(({ key }) => info.specialties.includes(key)) ?? [];
  const specialty = oneOf(nameOf('specialty'), options);
  const weapon = text(t('year-zero-specialist-weapon'));
  addCheck(specialty.node, () => !specialty.read() && t('forms-choose-one'), RULE);

  const read = () => specialty.read() && [[specialty.read(), weapon.read()].filter(Boolean).join(':')];
  return {
    specialties: { ...specialty, read },
    ...(info.specialties.includes('weapon-specialist') && { weapon: { ...weapon, read: () => undefined } }),
  };
}

/** @param {ArchetypeInfo} info @param {PackEntry[]} entries @returns {Control} */
function gearControl(info, entries) {
  const option = (/** @type {string} */ key) => {
    const named = entries.filter(({ id, name }) => key === id || key === name);
    const [found] = entryOptions(named, /WEAPON|ARMOUR|ITEM/);
    return { ...found, key, label: found?.label ?? key };
  };
  const rows = info.gear.map((row, index) =>
    select(t('year-zero-gear-choice', { number: index + 1 }), row.entries.map(option)),
  );
  const nodes = rows.map(({ node }) => node);

  const node = group(t('year-zero-gear-choices'), h('div', { class: 'fields' }, nodes));
  const read = () => rows.map(({ read }) => read()).filter(Boolean);
  addCheck(node, () => read().length !== GEAR_CHOICES && t('forms-gear-choices', { count: read().length }), RULE);
  return { node, read };
}

/** A text that starts as the first suggestion, with a button for each. @param {Context} context @param {Field} field @param {string[]} suggestions @returns {Control} */
function suggestedText({ gameKey }, field, suggestions) {
  const { node, read } = limited(text(nameOf(field.name), { value: suggestions[0], isLong: true }), field, gameKey);
  const take = (/** @type {string} */ value) => Object.assign(node.querySelector('textarea') ?? {}, { value });

  const buttons = suggestions.map((suggestion) => button(suggestion, () => take(suggestion)));
  const fold = h(
    'details',
    { class: 'help' },
    h('summary', {}, t('year-zero-suggestions')),
    h('div', { class: 'choices' }, buttons),
  );
  return { node: h('div', {}, node, suggestions.length > 1 && fold), read };
}

/** In a Flick, a player's form has no agenda, since the GM hands those out. @param {Context} context @param {ArchetypeInfo} info */
function personalityControl(context, { personality, suggestions }) {
  const fields = fieldsOf(context, 'Personality').filter(({ name }) => SUGGESTED.includes(name));
  const controls = fields.map((field) => {
    const texts = [personality, ...suggestions].flatMap((it) => Reflect.get(it ?? {}, field.name) || []);
    return [field.name, suggestedText(context, field, texts)];
  });
  return object(Object.fromEntries(controls));
}

/** What one archetype lets a player choose. @param {TableStore} store @param {Context} context @param {ArchetypeInfo} info @param {PackEntry[]} entries @returns {Control} */
function choicesControl(store, context, info, entries) {
  const { node, read } = object({
    ...specialtyControls(store, info),
    gear: gearControl(info, entries),
    personality: personalityControl(context, info),
  });

  const label = (/** @type {string} */ key) => store.guide?.sheet?.traits[key]?.label ?? key;
  const keyTraits = t('year-zero-key-traits', {
    attribute: label(info.keyAttribute),
    skills: info.keySkills.map(label).join(', '),
  });
  return { node: h('div', { class: 'fields' }, h('p', {}, keyTraits), node), read };
}

/** @param {ArchetypeInfo} info */
const keyOf = ({ archetype, entry }) => entry || archetype;

/** @param {TableStore} store @param {Context} context @param {ArchetypeInfo[]} archetypes @param {PackEntry[]} entries @returns {Control & { chosen(): ArchetypeInfo | undefined }} */
function archetypeControl(store, context, archetypes, entries) {
  const options = archetypes.map((info) => ({ key: keyOf(info), label: info.label }));
  const pick = select(nameOf('archetype'), options, store.isGm ? undefined : keyOf(archetypes[0]));
  const node = h('div', { class: 'fields' }, pick.node);

  const chosen = () => archetypes.find((info) => keyOf(info) === pick.read());
  const freeChoices = () => object(generatedControls(context, 'YearZeroCharacter', (name) => name === 'specialties'));

  /** @type {Control | undefined} */
  let choices;
  const showChoices = () => {
    const info = chosen();
    choices?.node.remove();
    choices = info ? choicesControl(store, context, info, entries) : freeChoices();
    node.append(choices.node);
  };
  if (!store.isGm) required(pick, t('forms-choose-one'));
  pick.node.addEventListener('input', showChoices);
  showChoices();

  const read = () => {
    const info = chosen();
    if (!info) return choices?.read();
    return { ...(info.entry ? { archetypeEntry: info.entry } : { archetype: info.archetype }), ...choices?.read() };
  };
  return { node, read, chosen };
}

/** @type {Overrides['creationControls']} */
export async function creationControls(store) {
  const { archetypes } = await store.table.call('archetype.list');
  return (context, entries) => {
    const yearZero = archetypeControl(store, context, archetypes, entries);
    const values = startingValuesControl(store, yearZero.chosen);
    yearZero.node.addEventListener('input', values.restate);
    return { yearZero, values };
  };
}
