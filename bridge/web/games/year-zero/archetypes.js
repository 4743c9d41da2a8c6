// The form for a new Year Zero character: an archetype, its choices, and points to spend.

import { generatedControls } from '../../forms/fields.js';
import { group, object, oneOf, select, text } from '../../forms/inputs.js';
import { entryOptions } from '../../forms/options.js';
import { button, h } from '../../lib/dom.js';
import { nameOf, t } from '../../lib/i18n.js';
import { blankValuesControl } from '../../views/values.js';

/** @import { ArchetypeInfo, PackEntry } from '../../../client/api.js' */
/** @import { Context } from '../../forms/fields.js' */
/** @import { Control } from '../../forms/inputs.js' */
/** @import { Overrides } from '../../lib/game.js' */
/** @import { TableStore } from '../../lib/table-store.js' */

const SUGGESTED = /** @type {const} */ (['agenda', 'darkSecret', 'weakness']);

/** The type of weapon is sent as part of the specialty. @param {TableStore} store @param {ArchetypeInfo} info @returns {Record<string, Control>} */
function specialtyControls({ guide }, info) {
  const options = guide?.specialties.filter(({ key }) => info.specialties.includes(key)) ?? [];
  const specialty = oneOf(nameOf('specialty'), options);
  const weapon = text(t('year-zero-specialist-weapon'));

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

  return {
    node: group(t('year-zero-gear-choices'), h('div', { class: 'fields' }, nodes)),
    read: () => rows.map(({ read }) => read()).filter(Boolean),
  };
}

/** A text that starts as the first suggestion, with a button for each. @param {string} label @param {string[]} suggestions @returns {Control} */
function suggestedText(label, suggestions) {
  const { node, read } = text(label, { value: suggestions[0], isLong: true });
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

/** @param {ArchetypeInfo} info */
function personalityControl({ personality, suggestions }) {
  const controls = SUGGESTED.map((key) => {
    const texts = [personality, ...suggestions].flatMap((it) => it?.[key] || []);
    return [key, suggestedText(nameOf(key), texts)];
  });
  return object(Object.fromEntries(controls));
}

/** What one archetype lets a player choose. @param {TableStore} store @param {ArchetypeInfo} info @param {PackEntry[]} entries @returns {Control} */
function choicesControl(store, info, entries) {
  const { node, read } = object({
    ...specialtyControls(store, info),
    gear: gearControl(info, entries),
    personality: personalityControl(info),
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

/** @param {TableStore} store @param {Context} context @param {ArchetypeInfo[]} archetypes @param {PackEntry[]} entries @returns {Control} */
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
    choices = info ? choicesControl(store, info, entries) : freeChoices();
    node.append(choices.node);
  };
  pick.node.addEventListener('input', showChoices);
  showChoices();

  const read = () => {
    const info = chosen();
    if (!info) return choices?.read();
    return { ...(info.entry ? { archetypeEntry: info.entry } : { archetype: info.archetype }), ...choices?.read() };
  };
  return { node, read };
}

/** @type {Overrides['creationControls']} */
export async function creationControls(store) {
  const { archetypes } = await store.table.call('archetype.list');
  const { attributePoints, skillPoints } = archetypes[0];
  return (context, entries) => ({
    yearZero: archetypeControl(store, context, archetypes, entries),
    values: blankValuesControl(store, [attributePoints, skillPoints]),
  });
}
