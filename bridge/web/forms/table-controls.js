// The fields whose controls are made from what the table has, in whichever form they appear.

import { h } from '../lib/dom.js';
import { addCheck } from '../lib/faults.js';
import { signed, t } from '../lib/i18n.js';
import { FOES, PARTY, sideLabel, sideOf } from '../lib/sides.js';
import * as inputs from './inputs.js';
import { recipientOptions } from './options.js';
import { factsControl } from './rules.js';

/** @import { TableStore } from '../lib/table-store.js' */
/** @import { Context } from './fields.js' */
/** @import { Control, Option } from './inputs.js' */
/**
 * @typedef {object} FieldAtTable
 * @property {TableStore} store
 * @property {Context} context
 * @property {string} label
 * @property {any} value What it starts with.
 * @property {Option[]} options What it can refer to.
 * @property {(name: string, listener: (value: any) => void) => void} follow Reports another field of the form, at once and after each change.
 * @property {() => Control} generate Makes the control that the field would otherwise have.
 */
/** @typedef {(field: FieldAtTable) => Control} ControlMaker */

/** The controls of a form that follow another of its fields. */
export class Followers {
  /** @type {[string, (value: any) => void][]} */
  #all = [];
  /** @type {(() => Record<string, unknown>) | undefined} */
  #read;

  /** A control that is made once the form is open, as in a new row, is told the value at once. @type {FieldAtTable['follow']} */
  add(name, listener) {
    this.#all.push([name, listener]);
    if (this.#read) listener(this.#read()[name]);
  }

  /** @param {() => Record<string, unknown>} read Reads the form. */
  report(read) {
    this.#read = read;
    for (const [name, listener] of this.#all) listener(read()[name]);
  }
}

/** @type {ControlMaker} */
function difficulty({ store, label, value, generate }) {
  const named = store.guide?.difficulties ?? [];
  if (named.length === 0) return generate();

  const describe = store.game.difficultyText ?? ((by) => t('dice-minimum', { count: signed(by) }));
  const options = named.map((it) => ({
    key: String(it.value),
    label: it.value === 0 ? it.label : `${it.label} (${describe(it.value)})`,
  }));
  const { node, read } = inputs.selectOrOther(
    label,
    options,
    String(value ?? 0),
    inputs.number(t('common-as-a-number'), { value }),
  );
  return { node, read: () => Number(read()) || undefined };
}

/** @type {ControlMaker} */
function side({ store, label, value }) {
  const sides = new Set([PARTY, FOES, ...store.charactersAndVehicles.map(sideOf)]);
  const options = [...sides].map((key) => ({ key, label: sideLabel(key) }));
  return inputs.selectOrOther(label, options, value, inputs.text(t('table-side-name')));
}

/** Level 0 ends a condition, for which the page has a button. @type {ControlMaker} */
function conditionLevel({ generate }) {
  const control = generate();
  addCheck(control.node, () => control.read() === 0 && t('forms-end-by-tapping'));
  return control;
}

/** The API takes a list that is left out for everyone, so the user has to say that. An empty `value` does. @type {ControlMaker} */
function someOrEveryone({ label, value, options }) {
  const everyone = { key: '', label: t('common-everyone') };
  const { node, read } = inputs.someOf(label, [everyone, ...options], value?.length === 0 ? [''] : value);

  node.addEventListener('input', ({ target }) => {
    const [all, ...each] = node.querySelectorAll('input');
    for (const other of target === all ? each : [all]) other.checked = false;
  });
  inputs.required({ node, read }, t('common-choose-someone'));
  return { node, read: () => (read()?.includes('') ? undefined : read()) };
}

/** @type {ControlMaker} */
function standingOrders({ store, label, value = {} }) {
  const kinds = store.guide?.prompts ?? [];
  const selects = kinds.map(({ key, label, options }) => [
    key,
    inputs.select(label, [inputs.NO_OPTION, ...options], value[key] ?? inputs.NO_OPTION.key),
  ]);
  const { node, read } = inputs.object(Object.fromEntries(selects));
  return { node: inputs.group(label, node), read };
}

/** @type {ControlMaker} */
function sceneTags({ store, label }) {
  const current = store.table.get('scene-tags')?.tags ?? [];
  const others = inputs.text(t('gm-other-words'));
  const tags = [...new Set([...current, ...(store.guide?.sceneTags ?? [])])].sort();
  const known = inputs.someOf(
    label,
    tags.map((tag) => ({ key: tag, label: tag })),
    current,
  );

  const typed = () =>
    String(others.read() ?? '')
      .split(',')
      .map((word) => word.trim());
  return {
    node: h('div', { class: 'fields' }, tags.length > 0 && known.node, others.node),
    read: () => [...(known.read() ?? []), ...typed().filter(Boolean)],
  };
}

/** The seats to whisper or show something to. @type {ControlMaker} */
const recipients = ({ store, label, value }) => inputs.someOf(label, recipientOptions(store), value);

/** By `Message.field`, or by a field's name in every message. @type {Record<string, ControlMaker>} */
const MAKERS = {
  difficulty,
  side,
  'CallForRoll.characters': someOrEveryone,
  'Confront.characters': someOrEveryone,
  'Expose.characters': someOrEveryone,
  'GiveStress.characters': someOrEveryone,
  'Group.characters': someOrEveryone,
  'Rest.characters': someOrEveryone,
  'RollConcealment.watched': someOrEveryone,
  'StartFight.characters': someOrEveryone,
  'Rule.when': factsControl,
  'Rule.unless': factsControl,
  'Say.to': recipients,
  'SaveEntry.file': ({ label }) => inputs.picture(label, 'handout'),
  'SetPortrait.file': ({ label }) => inputs.picture(label, 'portrait'),
  'ShowNote.to': recipients,
  'WriteNote.file': ({ label }) => inputs.picture(label, 'handout'),
  'SceneTags.tags': sceneTags,
  'SetCondition.level': conditionLevel,
  'SetOrders.answers': standingOrders,
};

/** @param {TableStore} store @param {FieldAtTable['follow']} follow @returns {Context['controlFor']} */
export const tableControls = (store, follow) => (message, name, field) => {
  const id = `${message}.${name}`;
  const make = store.game.fieldControls?.[id] ?? MAKERS[id] ?? MAKERS[name];
  return make?.({ ...field, store, follow });
};
