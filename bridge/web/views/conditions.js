// A character's conditions: tags for their card and their sheet, and the dialog that explains one.

import { openForm } from '../forms/form.js';
import { dialogButton, openDialog } from '../lib/dialog.js';
import { button, facts, h } from '../lib/dom.js';
import { duration, t } from '../lib/i18n.js';

/** @import { Condition } from '../../client/api.js' */
/** @import { TableStore } from '../lib/table-store.js' */
/** @typedef {Condition & { isHidden: boolean }} KnownCondition */

/** Only the GM is sent the hidden ones. @param {TableStore} store @param {string} id @returns {KnownCondition[]} */
const knownConditions = ({ table }, id) => [
  ...(table.get('conditions', id)?.conditions ?? []).map((it) => ({ ...it, isHidden: false })),
  ...(table.get('hidden-conditions', id)?.conditions ?? []).map((it) => ({ ...it, isHidden: true })),
];

/** @param {TableStore} store @param {number | undefined} seconds A time on the table's clock. */
export function timeUntil({ table }, seconds) {
  return seconds === undefined ? '' : duration(seconds - (table.get('clock')?.seconds ?? 0));
}

/** @param {Condition} condition */
const nameWithLevel = ({ label, level }) => (level > 1 ? `${label} ${level}` : label);

/** The next death save, and then the healing time, which alone would read as time to spare. @param {TableStore} store @param {Condition} condition */
function lethalTimes(store, { dueAt, endsAt }) {
  const untilSave = timeUntil(store, dueAt);
  const untilHealed = timeUntil(store, endsAt);
  return [
    untilSave ? t('sheet-death-save-in', { time: untilSave }) : t('sheet-death-save-now'),
    untilHealed && t('sheet-heals-in', { time: untilHealed }),
  ];
}

/** @param {TableStore} store @param {KnownCondition} condition */
function tagText(store, condition) {
  const parts = [
    nameWithLevel(condition),
    ...(condition.lethal ? lethalTimes(store, condition) : [timeUntil(store, condition.endsAt)]),
    condition.treatedAt !== undefined && t('sheet-under-treatment'),
    condition.isHidden && t('table-hidden'),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** @param {KnownCondition} condition */
const tagAttributes = ({ key, number, isHidden, dangerous }) => ({
  class: dangerous ? 'tag condition dangerous' : 'tag condition',
  title: dangerous ? t('sheet-condition-dangerous') : undefined,
  'data-key': `${key} ${number}`,
  'data-hidden': isHidden,
});

/** @param {TableStore} store @param {string} character @param {Condition} condition */
function gmButtons(store, character, { key, level, number }) {
  const fixed = { character, condition: key };
  const count = knownConditions(store, character).filter((it) => it.key === key).length;
  const end = (/** @type {boolean | undefined} */ force) =>
    store.send('combat.set-condition', { ...fixed, level: 0, ...(count > 1 && { number: number ?? 0 }) }, force);
  const change = () => openForm(store, 'combat.set-condition', { fixed, values: { level } });

  return h(
    'div',
    { class: 'row actions' },
    dialogButton(store, t('sheet-end-condition'), end, { class: 'primary' }),
    dialogButton(store, t('sheet-change-condition'), change),
  );
}

/** @param {TableStore} store @param {string} character @param {KnownCondition} condition */
function openCondition(store, character, condition) {
  // Release 0.1.0 stored its conditions without this text, and a player's guide lacks those of packs.
  const about = store.guide?.conditions.find(({ key }) => key === condition.key)?.about || condition.about;

  /** @type {[string, string][]} */
  const times = [
    [t('sheet-condition-ends'), timeUntil(store, condition.endsAt)],
    [condition.lethal ? t('sheet-condition-death-save') : t('sheet-condition-due'), timeUntil(store, condition.dueAt)],
    [t('sheet-condition-treated'), timeUntil(store, condition.treatedAt)],
  ];

  openDialog(store, `${store.characterName(character)}: ${nameWithLevel(condition)}`, () => [
    condition.isHidden && h('p', { class: 'warning' }, t('sheet-condition-is-hidden')),
    condition.dangerous && h('p', { class: 'warning' }, t('sheet-condition-dangerous')),
    h('p', {}, about),
    facts(times.filter(([, time]) => time)),
    store.hasVerb('combat.set-condition') && gmButtons(store, character, condition),
  ]);
}

/** @param {TableStore} store @param {string} id */
export const conditionButtons = (store, id) =>
  knownConditions(store, id).map((it) =>
    button(tagText(store, it), () => openCondition(store, id, it), { ...tagAttributes(it), 'aria-haspopup': 'dialog' }),
  );
