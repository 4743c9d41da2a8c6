// The kinds of entry that the workshop edits, and the short form of each.

import { fieldControl, fieldsOf, messageControl } from '../../forms/fields.js';
import { object, rows } from '../../forms/inputs.js';
import { pickedFields } from '../../forms/picked-fields.js';
import { RULE_CONTROLS } from '../../forms/rules.js';
import { t } from '../../lib/i18n.js';

/** @import { PackEntry } from '../../../client/api.js' */
/** @import { Context } from '../../forms/fields.js' */
/** @import { Control } from '../../forms/inputs.js' */
/**
 * @typedef {object} Kind
 * @property {'foe' | 'item' | 'condition' | 'table' | 'scene'} field Its field in `EntryDraft` and in `PackEntry`.
 * @property {string} message
 * @property {RegExp} entryKinds
 * @property {() => string} heading
 * @property {() => string} newLabel
 * @property {object} blank What a new one starts with.
 * @property {{ field: string, use: 'portrait' | 'handout' }} [picture]
 */

export const OWN_PACK = '~own';

/** @type {Kind[]} */
export const KINDS = [
  {
    field: 'scene',
    message: 'AdventureScene',
    entryKinds: /SCENE/,
    heading: () => t('story-scenes'),
    newLabel: () => t('workshop-new-scene'),
    blank: {},
    picture: { field: 'picture', use: 'handout' },
  },
  {
    field: 'foe',
    message: 'Foe',
    entryKinds: /FOE/,
    heading: () => t('workshop-foes'),
    newLabel: () => t('workshop-new-foe'),
    blank: { attacks: [{}] },
    picture: { field: 'portrait', use: 'portrait' },
  },
  {
    field: 'item',
    message: 'Item',
    entryKinds: /WEAPON|ARMOUR|ITEM/,
    heading: () => t('workshop-items'),
    newLabel: () => t('workshop-new-item'),
    blank: {},
  },
  {
    field: 'condition',
    message: 'ConditionEntry',
    entryKinds: /CONDITION/,
    heading: () => t('workshop-conditions'),
    newLabel: () => t('workshop-new-condition'),
    blank: {},
  },
  {
    field: 'table',
    message: 'ResultTable',
    entryKinds: /TABLE/,
    heading: () => t('workshop-tables'),
    newLabel: () => t('workshop-new-table'),
    blank: { formula: '1d6', rows: [{ from: 1 }] },
  },
];

/** @param {PackEntry} entry */
export const kindOf = (entry) => KINDS.find(({ entryKinds }) => entryKinds.test(entry.kind));

/** The fields that each message's form always shows, as far as the game has them. @type {Record<string, string[]>} */
const USUAL = {
  AdventureScene: ['name', 'text', 'notes', 'foes', 'horrors', 'rolls'],
  Armour: ['protection', 'rating'],
  CallForRoll: ['check'],
  ConditionEntry: ['name', 'text', 'rules'],
  Foe: ['name', 'health', 'protection', 'passed', 'failed', 'stress', 'attacks', 'rules'],
  Fright: ['monster'],
  Horror: ['passed', 'failed', 'stress'],
  Item: ['name', 'text'],
  Map: ['zones', 'borders', 'partyZone'],
  ResultRow: ['from', 'text'],
  ResultTable: ['name', 'formula', 'rows'],
  RollCheck: ['trait', 'remark'],
  Weapon: ['wounds', 'damage'],
};

/** What a scene or a pack cannot know in advance, and the ids of pictures, which are chosen as files. */
const LEFT_OUT = [
  'AdventureScene.picture',
  'CallForRoll.characters',
  'Foe.portrait',
  'Fright.threat',
  'Horror.name',
  'RollCheck.character',
  'RollCheck.group',
];

/** A foe's attack is an item, of which only the name and the weapon's dice and damage matter at first. @param {Context} context @param {Record<string, any>} [values] @returns {Control} */
function attackControl(context, { name, weapon, ...rest } = {}) {
  const nameField = fieldsOf(context, 'Item').filter((field) => field.name === 'name')[0];
  const { node, read } = object({
    name: fieldControl(context, 'Item', nameField, name),
    weapon: pickedFields(context, 'Weapon', weapon, { usual: ['dice', ...USUAL.Weapon] }),
  });
  return { node, read: () => read() && { ...rest, ...read() } };
}

/** One name serves for the button and for what the characters face. @param {Context} context @param {Record<string, any>} [values] @returns {Control} */
function sceneHorrorControl(context, { label, confront = {} } = {}) {
  const isFright = confront.fright || !fieldsOf(context, 'Confront').some(({ name }) => name === 'horrors');
  const [first, ...more] = confront.horrors ?? [];
  const name = fieldControl(context, 'SceneHorror', fieldsOf(context, 'SceneHorror')[0], label);
  const values = messageControl(context, isFright ? 'Fright' : 'Horror', isFright ? confront.fright : first);

  const read = () => {
    const renamed = name.read() !== label && { [isFright ? 'threat' : 'name']: name.read() };
    const horror = { ...values.read(), ...renamed };
    const part = isFright ? { fright: horror } : { horrors: [horror, ...more] };
    return (name.read() || values.read()) && { label: name.read(), confront: { ...confront, ...part } };
  };
  return { node: object({ label: name, confront: values }).node, read };
}

/** Gives a form's context the workshop's short forms. @param {Context} context @returns {Context} */
export function inTheWorkshop(context) {
  const short = Object.entries(USUAL).map(([message, usual]) => [
    message,
    (/** @type {Context} */ inner, /** @type {object} */ values) => pickedFields(inner, message, values, { usual }),
  ]);
  const messageControls = { ...RULE_CONTROLS, ...Object.fromEntries(short), SceneHorror: sceneHorrorControl };

  /** @type {Context} */
  const inner = {
    ...context,
    leftOut: [...context.leftOut, ...LEFT_OUT],
    messageControls,
    controlFor: (message, name, field) =>
      message === 'Foe' && name === 'attacks'
        ? rows(field.label, (/** @type {object | undefined} */ it) => attackControl(inner, it), field.value ?? [])
        : context.controlFor?.(message, name, field),
  };
  return inner;
}
