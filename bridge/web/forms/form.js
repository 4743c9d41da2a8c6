// A dialog for any command. What is most often needed stands first, and the rest is folded away.

import { Refusal } from '../../client/dreadtable.js';
import { attempt, onSubmit } from '../lib/attempt.js';
import { openDialog } from '../lib/dialog.js';
import { button, h } from '../lib/dom.js';
import { live } from '../lib/view.js';
import { explain, nameOf, t } from '../lib/words.js';
import { oddsLine } from '../views/odds.js';
import { fieldControl, fieldsOf, hintOf } from './fields.js';
import { object } from './inputs.js';
import { knownAt, loadEntries } from './known.js';
import { loadSchema } from './schema.js';

/** @import { Frames, PackEntry } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */
/** @import { Attributes, Content } from '../lib/dom.js' */
/** @import { Context } from './fields.js' */
/** @import { Control } from './inputs.js' */
/**
 * @typedef {object} Plan
 * @property {Record<string, any>} [fixed] Sent, and not shown.
 * @property {Record<string, any>} [values] Shown at first.
 * @property {string[]} [lead] The fields that are not folded away. All if left out.
 * @property {string[]} [without] Fields that are neither shown nor sent.
 * @property {(context: Context, entries: PackEntry[]) => Record<string, Control>} [controls] Made for the purpose. They lead.
 * @property {string} [title]
 * @property {string} [deed] What its button says, where the verb's name would not do.
 * @property {Content} [about] Stands above the fields.
 * @property {(answer: any) => unknown} [next] Follows once the command has been taken.
 */

/** Verbs that write something down, and are no deed. */
const SAVED = /\.(set|configure|update|create)/;

/** @param {Desk} desk @param {keyof Frames} type @param {Plan} [plan] */
export async function openForm(desk, type, plan = {}) {
  const { fixed = {}, values = {}, lead, without = [], controls, title } = plan;
  const [schema, entries] = await Promise.all([loadSchema(desk.table.address), loadEntries(desk)]);
  const { takes, about } = schema.frames[type];
  const actor = fixed.character ?? values.character ?? '';
  const context = { schema, foreign: desk.guide?.foreignFields ?? [], known: knownAt(desk, entries, actor) };
  const [first, folded] = [controls?.(context, entries) ?? {}, /** @type {Record<string, Control>} */ ({})];
  for (const field of fieldsOf(context, takes)) {
    if (field.name in fixed || field.name in first || without.includes(field.name)) continue;
    const leads = lead ? lead.includes(field.name) : !controls;
    (leads ? first : folded)[field.name] = fieldControl(context, takes, field, values[field.name]);
  }
  const parts = [object(first), object(folded)];
  const read = () => ({ ...parts[0].read(), ...parts[1].read(), ...fixed });
  const oddsField = schema.messages.GetOdds.find((field) => field.type === takes)?.name;
  const heading = title ?? [nameOf(type), desk.nameOf(fixed.character)].filter(Boolean).join(': ');

  openDialog(desk, heading, (close) => {
    /** @param {HTMLFormElement} _ @param {boolean} [force] */
    const submit = async (_, force) => {
      const data = await Promise.all(Object.entries(read()).map(async ([name, value]) => [name, await value]));
      const answer = await desk.send(type, Object.fromEntries(data), force);
      await plan.next?.(answer);
      close();
    };
    return h(
      'form',
      { onsubmit: onSubmit(submit, desk), oninput: () => desk.changed() },
      !controls && !lead && h('p', { class: 'faint' }, hintOf(about, context.foreign)),
      plan.about,
      parts[0].node,
      Object.keys(folded).length > 0 && h('details', {}, h('summary', {}, t('More options')), parts[1].node),
      h(
        'div',
        { class: 'submit' },
        oddsField && forecast(oddsField, read),
        h('button', { class: 'primary' }, plan.deed ?? (SAVED.test(type) ? t('Save') : nameOf(type))),
      ),
    );
  });
}

/** The odds of the form as it stands, or the rule that is in its way. @param {string} field @param {() => object} read */
function forecast(field, read) {
  const node = live((desk) => {
    const odds = desk.ask('odds.get', { [field]: read() });
    if (!(odds instanceof Refusal)) return odds && oddsLine(desk, odds);
    return odds.metadata.forceable && explain(odds);
  });
  node.role = 'status';
  return node;
}

/**
 * A button that opens a form, if the game has the verb and the seat may send it.
 * @param {Desk} desk @param {keyof Frames} type @param {Plan} [plan] @param {Content} [label] @param {Attributes} [attributes]
 */
export const formButton = (desk, type, plan, label = nameOf(type), attributes = {}) =>
  desk.offers(type) &&
  button(label, (event) => attempt(event.currentTarget, () => openForm(desk, type, plan)), {
    'data-key': type,
    ...attributes,
  });
