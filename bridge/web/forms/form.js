// A form for any command. The primary fields come first, and the rest are folded under "More options".

import { Refusal } from '../../client/dreadtable.js';
import { attempt, onSubmit } from '../lib/attempt.js';
import { openDialog } from '../lib/dialog.js';
import { button, h } from '../lib/dom.js';
import { live } from '../lib/view.js';
import { errorText, nameOf, t } from '../lib/i18n.js';
import { oddsLine } from '../views/odds.js';
import { fieldsOf, generatedControls } from './fields.js';
import { verbHint, verbWarning } from './hints.js';
import { object } from './inputs.js';
import { limited } from './limits.js';
import { fieldOptions, loadEntries } from './options.js';
import { RULE_CONTROLS } from './rules.js';
import { loadSchema } from './schema.js';
import { Followers, tableControls } from './table-controls.js';

/** @import { Frames, PackEntry } from '../../client/api.js' */
/** @import { TableStore } from '../lib/table-store.js' */
/** @import { Attributes, Content } from '../lib/dom.js' */
/** @import { Context } from './fields.js' */
/** @import { Control } from './inputs.js' */
/**
 * @typedef {object} FormPlan
 * @property {Record<string, any>} [fixed] Values that are sent and not shown.
 * @property {Record<string, any>} [values] The values that the fields start with.
 * @property {string[] | 'all'} [primary] The fields that are not folded away. By default all, unless there are `controls`.
 * @property {string[]} [omit] Fields that are neither shown nor sent.
 * @property {string[]} [only] Omits all other fields. In these three lists, `yearZero.stress` is a field of a field.
 * @property {(context: Context, entries: PackEntry[]) => Record<string, Control>} [controls] Replace generated controls, and come first.
 * @property {string} [title]
 * @property {string} [submitLabel] By default "Save", or the verb's name.
 * @property {Content} [introduction] Shown above the fields.
 * @property {boolean} [isForced] Whether the GM has already chosen "Do it anyway".
 * @property {(answer: any) => unknown} [next] Called with the answer once the command has succeeded.
 */

/** The verbs whose button says "Save". */
const SAVING_VERBS = /\.(set|configure|update|create|write|save)/;

/** Whether a list of a plan names a field, or the message that it is in. @param {string[]} list @param {string} path Such as `dice` or `yearZero.stress`. */
const names = (list, path) => list.includes(path) || list.includes(path.split('.')[0]);

/**
 * The controls for the fields that `isWanted` accepts by their paths. A message that the plan reaches into is split.
 * @param {Context} context @param {string} message @param {FormPlan} plan @param {(path: string) => boolean} isWanted
 */
function wantedControls(context, message, { values, primary, omit = [], only = [] }, isWanted) {
  const paths = [primary ?? [], omit, only].flat();
  const isSplit = (/** @type {string} */ name) => paths.some((path) => path.startsWith(`${name}.`));
  const controls = generatedControls(context, message, (name) => !isSplit(name) && isWanted(name), values);

  for (const { name, type } of fieldsOf(context, message).filter(({ name }) => isSplit(name))) {
    const inner = generatedControls(context, type, (field) => isWanted(`${name}.${field}`), values?.[name]);
    if (Object.keys(inner).length > 0) controls[name] = object(inner);
  }
  return controls;
}

/** @param {Context} context @param {PackEntry[]} entries @param {string} message @param {FormPlan} plan */
function arrangeControls(context, entries, message, plan) {
  const { fixed = {}, primary, omit = [], only, controls } = plan;
  const custom = controls?.(context, entries) ?? {};
  for (const field of fieldsOf(context, message)) {
    if (field.name in custom) limited(custom[field.name], field, context.gameKey);
  }

  const left = [...Object.keys({ ...fixed, ...custom }), ...omit];

  const isGenerated = (/** @type {string} */ path) => !names(left, path) && (!only || names(only, path));
  const isPrimary = (/** @type {string} */ path) => primary === 'all' || (primary ? names(primary, path) : !controls);

  const shown = wantedControls(context, message, plan, (path) => isGenerated(path) && isPrimary(path));
  const folded = wantedControls(context, message, plan, (path) => isGenerated(path) && !isPrimary(path));
  return { shown: { ...custom, ...shown }, folded };
}

/** Joins the two halves of a form, and those of a message that is split between them. @param {Record<string, any>} [shown] @param {Record<string, any>} [folded] */
function joinValues(shown = {}, folded = {}) {
  const split = Object.keys(folded).filter((name) => name in shown);
  const joined = split.map((name) => [name, { ...shown[name], ...folded[name] }]);
  return { ...shown, ...folded, ...Object.fromEntries(joined) };
}

/** A file's control reads as a promise. @param {Record<string, unknown>} data */
async function awaitValues(data) {
  const entries = Object.entries(data).map(async ([name, value]) => [name, await value]);
  return Object.fromEntries(await Promise.all(entries));
}

/** What the controls of a form at this table are made from. @param {TableStore} store @param {string} [actor] A character's id. */
export async function formContext(store, actor = '') {
  const [schema, entries] = await Promise.all([loadSchema(store.table.address), loadEntries(store)]);
  const followers = new Followers();
  /** @type {Context} */
  const context = {
    schema,
    gameKey: store.gameKey,
    leftOut: [store.guide?.foreignFields ?? [], store.guide?.unusable ?? []].flat(),
    explanations: store.guide?.explanations,
    optionsFor: fieldOptions(store, entries, actor),
    controlFor: tableControls(store, (name, listener) => followers.add(name, listener)),
    messageControls: RULE_CONTROLS,
  };
  return { context, entries, followers };
}

/** @param {TableStore} store @param {keyof Frames} type @param {FormPlan} [plan] */
export async function openForm(store, type, plan = {}) {
  if (type === 'gm.set-scene') await store.refreshGuide();
  const { context, entries, followers } = await formContext(store, plan.fixed?.character ?? plan.values?.character);
  const { schema } = context;
  const { takes } = schema.frames[type];

  const controls = arrangeControls(context, entries, takes, plan);
  const shown = object(controls.shown);
  const folded = Object.keys(controls.folded).length > 0 ? object(controls.folded) : undefined;
  const read = () => ({ ...joinValues(shown.read(), folded?.read()), ...plan.fixed });

  const update = () => {
    followers.report(read);
    store.redraw();
  };
  update();

  const title = plan.title ?? [nameOf(type), store.characterName(plan.fixed?.character)].filter(Boolean).join(': ');
  const submitLabel = plan.submitLabel ?? (SAVING_VERBS.test(type) ? t('common-save') : nameOf(type));
  const showsEveryField = plan.primary === 'all' || (!plan.controls && !plan.primary && !plan.only);
  const oddsField = schema.messages.GetOdds.find((field) => field.type === takes)?.name;

  openDialog(store, title, (close) => {
    /** @param {HTMLFormElement} _ @param {boolean} [force] */
    const submit = async (_, force) => {
      const answer = await store.send(type, await awaitValues(read()), force ?? plan.isForced);
      await plan.next?.(answer);
      close();
    };
    return h(
      'form',
      { novalidate: true, onsubmit: onSubmit(submit, store), oninput: update },
      showsEveryField && h('p', { class: 'faint' }, verbHint(type, store.gameKey)),
      plan.introduction,
      shown.node,
      folded && h('details', {}, h('summary', {}, t('common-more-options')), folded.node),
      verbWarning(type) && h('p', { class: 'warning' }, verbWarning(type)),
      h(
        'div',
        { class: 'submit' },
        oddsField && liveOdds(oddsField, read),
        h('button', { class: 'primary' }, submitLabel),
      ),
    );
  });
}

/** The odds of the command as it is filled in, or the rule that would refuse it. @param {string} field @param {() => object} read */
function liveOdds(field, read) {
  const node = live((store) => {
    const odds = store.query('odds.get', { [field]: read() });
    if (!(odds instanceof Refusal)) return odds && oddsLine(store, odds);
    return odds.metadata.forceable && errorText(odds);
  });
  node.role = 'status';
  return node;
}

/**
 * A button that opens a form, if the game has the verb and the seat may send it.
 * @param {TableStore} store @param {keyof Frames} type @param {FormPlan} [plan] @param {Content} [label] @param {Attributes} [attributes]
 */
export const formButton = (store, type, plan, label = nameOf(type), attributes = {}) =>
  store.hasVerb(type) &&
  button(label, (event) => attempt(event.currentTarget, () => openForm(store, type, plan)), {
    'data-key': type,
    ...attributes,
  });
