// Bringing a character to the table.

import { fieldControl, fieldsOf } from '../forms/fields.js';
import { formButton, openForm } from '../forms/form.js';
import { group, number, object, oneOf, select, text } from '../forms/inputs.js';
import { action } from '../lib/attempt.js';
import { h } from '../lib/dom.js';
import { nameOf, t } from '../lib/words.js';
import { openBuilder } from './builder.js';
import { valuesControl } from './values.js';

/** @import { ArchetypeInfo, Commit, PackEntry } from '../../client/api.js' */
/** @import { Plan } from '../forms/form.js' */
/** @import { Control } from '../forms/inputs.js' */
/** @import { Desk } from '../lib/desk.js' */

/** What one archetype lets a player choose. @param {Desk} desk @param {ArchetypeInfo} info @param {PackEntry[]} entries @returns {Control} */
function choicesOf({ guide }, info, entries) {
  const trait = (/** @type {string} */ key) => guide?.sheet?.traits[key]?.label ?? key;
  const specialty = oneOf(
    nameOf('specialty'),
    guide?.specialties.filter(({ key }) => info.specialties.includes(key)) ?? [],
  );
  const weapon = text(t('Type of weapon, for a Weapon Specialist'));
  const item = (/** @type {string} */ key) => ({ key, label: entries.find(({ id }) => id === key)?.name ?? key });
  const rows = info.gear.map((row, index) =>
    select(t('Gear, choice {number}', { number: index + 1 }), row.entries.map(item)),
  );
  const gear = {
    node: group(
      t('Make two of these choices'),
      h(
        'div',
        { class: 'fields values' },
        rows.map(({ node }) => node),
      ),
    ),
    read: () => rows.map(({ read }) => read()).filter(Boolean),
  };
  const fields = object({
    specialties: {
      ...specialty,
      read: () => specialty.read() && [[specialty.read(), weapon.read()].filter(Boolean).join(':')],
    },
    ...(info.specialties.includes('weapon-specialist') && { weapon: { ...weapon, read: () => undefined } }),
    gear,
    personality: object(
      Object.fromEntries(
        Object.entries(info.personality ?? {}).map(([key, value]) => [key, text(nameOf(key), { value, isLong: true })]),
      ),
    ),
  });
  const strengths = t('Key attribute: {attribute}. Key skills: {skills}.', {
    attribute: trait(info.keyAttribute),
    skills: info.keySkills.map(trait).join(', '),
  });
  return {
    ...fields,
    node: h(
      'div',
      { class: 'fields' },
      h('p', {}, strengths),

      fields.node,
    ),
  };
}

/** @param {Desk} desk @param {ArchetypeInfo[]} archetypes @param {PackEntry[]} entries @returns {Control} */
function archetypeControl(desk, archetypes, entries) {
  const pick = select(
    nameOf('archetype'),
    archetypes.map(({ archetype, label }) => ({ key: archetype, label })),
    desk.isGm ? undefined : archetypes[0].archetype,
  );
  const node = h('div', { class: 'fields' }, pick.node);
  /** @type {Control | undefined} */
  let choices;
  const show = () => {
    const info = archetypes.find(({ archetype }) => archetype === pick.read());
    choices?.node.remove();
    choices = info && choicesOf(desk, info, entries);
    if (choices) node.append(choices.node);
  };
  pick.node.addEventListener('input', show);
  show();
  return { node, read: () => choices && { archetype: pick.read(), ...choices.read() } };
}

/** Templates, or the values of a paper sheet. @param {Control} values @returns {Record<string, Control>} */
function phaseSixControls(values) {
  const ways = [
    { key: 'templates', label: t('Build them from templates') },
    { key: 'paper', label: t('Enter a paper sheet') },
  ];
  const way = oneOf(t('Begin with'), ways, 'templates');
  const isBuilt = () => way.read() === 'templates';
  values.node.hidden = true;
  way.node.addEventListener('input', () => (values.node.hidden = isBuilt()));
  return {
    phaseSix: { ...way, read: () => (isBuilt() ? {} : undefined) },
    values: { ...values, read: () => (isBuilt() ? undefined : values.read()) },
  };
}

/** Opens a new character's sheet, and the builder for a draft. @param {Desk} desk @param {Commit} commit */
async function welcome(desk, { changed }) {
  const id =
    Object.keys(changed)
      .find((id) => id.startsWith('character/'))
      ?.split('/')[1] ?? '';
  desk.chosen = id;
  desk.changed();
  if (desk.table.get('career', id)?.draft) await openBuilder(desk, id);
}

/** @param {Desk} desk @param {{ name?: string, owner?: string, vttId?: string }} [known] */
export async function openCreation(desk, { name, ...fixed } = {}) {
  const game = desk.table.get('settings')?.game;
  const archetypes = game === 'GAME_YEAR_ZERO' ? (await desk.table.call('archetype.list')).archetypes : undefined;
  /** @type {Plan['controls']} */
  const controls = (context, entries) => {
    const generated = (/** @type {string} */ message, /** @type {(name: string) => boolean} */ isWanted) =>
      Object.fromEntries(
        fieldsOf(context, message)
          .filter(({ name }) => isWanted(name))
          .map((field) => [field.name, fieldControl(context, message, field)]),
      );
    const values = valuesControl(
      desk.guide?.sheet,
      desk.guide?.tracks,
      false,
      archetypes && [archetypes[0].attributePoints, archetypes[0].skillPoints],
    );
    return {
      name: text(nameOf('name'), { autofocus: true, value: name }),
      ...generated('CreateCharacter', (name) => desk.isGm && name === 'owner' && !fixed.owner),
      ...(archetypes && { yearZero: archetypeControl(desk, archetypes, entries) }),
      ...(game === 'GAME_FRIGHT' && {
        fright: object({
          will: number(t('Will'), { value: 10 }),
          ...generated('WillTraits', (name) => name !== 'will'),
        }),
      }),
      ...(game === 'GAME_PHASE_SIX' ? phaseSixControls(values) : { values }),
    };
  };
  await openForm(desk, 'character.create', {
    fixed: Object.fromEntries(Object.entries(fixed).filter(([, value]) => value)),
    controls,
    next: (commit) => welcome(desk, commit),
    without: desk.isGm ? ['vttId'] : ['vttId', 'npc', 'hidden', 'owner'],
  });
}

/** @param {Desk} desk @param {string} [style] */
export const creationButton = (desk, style = 'small') =>
  desk.offers('character.create') &&
  h(
    'div',
    { class: 'row' },
    action(nameOf('character.create'), () => openCreation(desk), { class: style }),
    formButton(
      desk,
      'character.import',
      { without: desk.isGm ? ['text'] : ['text', 'owner'], next: (commit) => welcome(desk, commit) },
      undefined,
      { class: 'small' },
    ),
  );
