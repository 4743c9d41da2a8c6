// The form for a new Year Zero character: an archetype, its choices, and points to spend.

import { group, object, oneOf, select, text } from '../../forms/inputs.js';
import { h } from '../../lib/dom.js';
import { nameOf, t } from '../../lib/i18n.js';
import { blankValuesControl } from '../../views/values.js';

/** @import { ArchetypeInfo, PackEntry } from '../../../client/api.js' */
/** @import { Control } from '../../forms/inputs.js' */
/** @import { Overrides } from '../../lib/game.js' */
/** @import { TableStore } from '../../lib/table-store.js' */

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
  const option = (/** @type {string} */ key) => ({ key, label: entries.find(({ id }) => id === key)?.name ?? key });
  const rows = info.gear.map((row, index) =>
    select(t('year-zero-gear-choice', { number: index + 1 }), row.entries.map(option)),
  );
  const nodes = rows.map(({ node }) => node);

  return {
    node: group(t('year-zero-gear-choices'), h('div', { class: 'fields values' }, nodes)),
    read: () => rows.map(({ read }) => read()).filter(Boolean),
  };
}

/** @param {ArchetypeInfo} info */
function personalityControl(info) {
  const suggestions = Object.entries(info.personality ?? {});
  return object(
    Object.fromEntries(suggestions.map(([key, value]) => [key, text(nameOf(key), { value, isLong: true })])),
  );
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

/** @param {TableStore} store @param {ArchetypeInfo[]} archetypes @param {PackEntry[]} entries @returns {Control} */
function archetypeControl(store, archetypes, entries) {
  const options = archetypes.map(({ archetype, label }) => ({ key: archetype, label }));
  const pick = select(nameOf('archetype'), options, store.isGm ? undefined : archetypes[0].archetype);
  const node = h('div', { class: 'fields' }, pick.node);

  /** @type {Control | undefined} */
  let choices;
  const showChoices = () => {
    const info = archetypes.find(({ archetype }) => archetype === pick.read());
    choices?.node.remove();
    choices = info && choicesControl(store, info, entries);
    if (choices) node.append(choices.node);
  };
  pick.node.addEventListener('input', showChoices);
  showChoices();

  return { node, read: () => choices && { archetype: pick.read(), ...choices.read() } };
}

/** @type {Overrides['creationControls']} */
export async function creationControls(store) {
  const { archetypes } = await store.table.call('archetype.list');
  const { attributePoints, skillPoints } = archetypes[0];
  return (_, entries) => ({
    yearZero: archetypeControl(store, archetypes, entries),
    values: blankValuesControl(store, [attributePoints, skillPoints]),
  });
}
