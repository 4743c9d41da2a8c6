// A form for any command. The primary fields come first, and the rest are folded under "More options".

import { Refusal } from '../../client/dreadtable.js';
import { attempt, onSubmit } from '../lib/attempt.js';
import { openDialog } from '../lib/dialog.js';
import { button, h } from '../lib/dom.js';
import { live } from '../lib/view.js';
import { errorText, nameOf, t } from '../lib/i18n.js';
import { oddsLine } from '../views/odds.js';
import { generatedControls } from './fields.js';
import { verbHint } from './hints.js';
import { object } from './inputs.js';
import { fieldOptions, loadEntries } from './options.js';
import { loadSchema } from './schema.js';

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
 * @property {(context: Context, entries: PackEntry[]) => Record<string, Control>} [controls] Replace generated controls, and come first.
 * @property {string} [title]
 * @property {string} [submitLabel] By default "Save", or the verb's name.
 * @property {Content} [introduction] Shown above the fields.
 * @property {(answer: any) => unknown} [next] Called with the answer once the command has succeeded.
 */

/** The verbs whose button says "Save". */
const SAVING_VERBS = /\.(set|configure|update|create)/;

/** @param {Context} context @param {PackEntry[]} entries @param {string} message @param {FormPlan} plan */
function arrangeControls(context, entries, message, { fixed = {}, values, primary, omit = [], controls }) {
  const custom = controls?.(context, entries) ?? {};
  const isGenerated = (/** @type {string} */ name) => !(name in fixed || name in custom || omit.includes(name));
  const isPrimary = (/** @type {string} */ name) => primary === 'all' || (primary?.includes(name) ?? !controls);

  const shown = generatedControls(context, message, (name) => isGenerated(name) && isPrimary(name), values);
  const folded = generatedControls(context, message, (name) => isGenerated(name) && !isPrimary(name), values);
  return {
    shown: object({ ...custom, ...shown }),
    folded: Object.keys(folded).length > 0 ? object(folded) : undefined,
  };
}

/** A file's control reads as a promise. @param {Record<string, unknown>} data */
async function awaitValues(data) {
  const entries = Object.entries(data).map(async ([name, value]) => [name, await value]);
  return Object.fromEntries(await Promise.all(entries));
}

/** @param {TableStore} store @param {keyof Frames} type @param {FormPlan} [plan] */
export async function openForm(store, type, plan = {}) {
  const [schema, entries] = await Promise.all([loadSchema(store.table.address), loadEntries(store)]);
  const { takes } = schema.frames[type];
  const actor = plan.fixed?.character ?? plan.values?.character ?? '';
  const context = {
    schema,
    gameKey: store.gameKey,
    otherGamesFields: store.guide?.foreignFields ?? [],
    optionsFor: fieldOptions(store, entries, actor),
  };

  const { shown, folded } = arrangeControls(context, entries, takes, plan);
  const read = () => ({ ...shown.read(), ...folded?.read(), ...plan.fixed });

  const title = plan.title ?? [nameOf(type), store.characterName(plan.fixed?.character)].filter(Boolean).join(': ');
  const submitLabel = plan.submitLabel ?? (SAVING_VERBS.test(type) ? t('common-save') : nameOf(type));
  const showsEveryField = plan.primary === 'all' || (!plan.controls && !plan.primary);
  const oddsField = schema.messages.GetOdds.find((field) => field.type === takes)?.name;

  openDialog(store, title, (close) => {
    /** @param {HTMLFormElement} _ @param {boolean} [force] */
    const submit = async (_, force) => {
      const answer = await store.send(type, await awaitValues(read()), force);
      await plan.next?.(answer);
      close();
    };
    return h(
      'form',
      { onsubmit: onSubmit(submit, store), oninput: () => store.redraw() },
      showsEveryField && h('p', { class: 'faint' }, verbHint(type, store.gameKey)),
      plan.introduction,
      shown.node,
      folded && h('details', {}, h('summary', {}, t('common-more-options')), folded.node),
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
