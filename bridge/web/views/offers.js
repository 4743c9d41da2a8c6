// Buttons for what a character can do now. The server says what each costs, whom it can be aimed at, or why not.

import { Refusal } from '../../client/dreadtable.js';
import { openForm } from '../forms/form.js';
import { oneOf, required, someOf } from '../forms/inputs.js';
import { attempt } from '../lib/attempt.js';
import { dialogButton, openDialog } from '../lib/dialog.js';
import { button, facts, h, smallFor } from '../lib/dom.js';
import { fillSlot } from '../lib/game.js';
import { errorText, nameOf, t } from '../lib/i18n.js';
import { live } from '../lib/view.js';

/** @import { ActionOffer, ActionRefusal, ActionTarget, Frames } from '../../client/api.js' */
/** @import { FormPlan } from '../forms/form.js' */
/** @import { Control } from '../forms/inputs.js' */
/** @import { Attributes, Content } from '../lib/dom.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** The answer to `action.list` without its targets, once it has arrived. @param {TableStore} store @param {string} character */
function actionList(store, character) {
  const list = store.query('action.list', { character, brief: true });
  return list instanceof Refusal ? undefined : list;
}

/** @param {ActionRefusal} refusal */
const asError = (refusal) => new Refusal({ code: 'FAILED_PRECONDITION', ...refusal });

/** A command's data, with every field written out. @param {ActionOffer} offer @returns {Record<string, any>} */
const dataOf = ({ command = {} }) => Object.values(Object.values(command)[0])[0];

/** What an action is done with, and what it costs. @param {ActionOffer} offer */
const noteOf = ({ detail, cost }) => [detail, cost].filter(Boolean).join(' · ');

/** Leaves out the fields that have their default, so that a form can still offer them. @param {Record<string, any>} data @returns {Record<string, any>} */
function withoutDefaults(data) {
  const given = Object.entries(data).filter(([, it]) => it && it.length !== 0 && !/^[A-Z_]+_UNSPECIFIED$/.test(it));
  const isMessage = (/** @type {unknown} */ it) => typeof it === 'object' && !Array.isArray(it);
  return Object.fromEntries(given.map(([name, it]) => [name, isMessage(it) ? withoutDefaults(it) : it]));
}

/** A fold that says why each of the other targets cannot be chosen. @param {ActionOffer} offer @param {ActionTarget[]} refused */
function refusedTargetsView(offer, refused) {
  const why = (/** @type {ActionTarget} */ { refusal = offer.refusal }) => refusal && errorText(asError(refusal));
  const reasons = facts(
    refused.map((target) => [target.label, why(target)]),
    'definitions',
  );
  return (
    reasons &&
    h('details', { class: 'help' }, h('summary', {}, t('actions-refused-targets', { count: refused.length })), reasons)
  );
}

/** Lists the legal targets. A GM who forces the action chooses among all. @param {ActionOffer} offer @param {boolean} isForced @returns {Control} */
function targetControl(offer, isForced) {
  const { targetField, targets, refusedTargets, untriedTargets, usualTarget } = offer;
  const options = isForced ? [...targets, ...refusedTargets] : targets;
  const label = nameOf(targetField === 'engage' ? 'target' : targetField);
  const { node, read } = Array.isArray(dataOf(offer)[targetField])
    ? someOf(label, options, [usualTarget])
    : required(oneOf(label, options, usualTarget), t('actions-choose-a-target'));

  const notes = [
    !isForced && refusedTargetsView(offer, refusedTargets),
    untriedTargets > 0 && h('p', { class: 'faint' }, t('actions-untried-targets', { count: untriedTargets })),
  ];
  return { node: h('div', {}, node, notes), read };
}

/** @param {TableStore} store @param {string} character @param {ActionOffer} offer @param {boolean} isForced @returns {FormPlan} */
function offerPlan(store, character, offer, isForced) {
  const { key, label, about, group, openFields, targetField } = offer;
  const given = Object.entries(withoutDefaults(dataOf(offer)));
  const examples = Object.fromEntries(given.filter(([name]) => openFields.includes(name)));

  return {
    fixed: Object.fromEntries(given.filter(([name]) => !openFields.includes(name))),
    // The example of "Other action" is only its label.
    values: key === 'act' ? {} : examples,
    primary: openFields,
    controls: () => (targetField ? { [targetField]: targetControl(offer, isForced) } : {}),
    title: `${label}: ${store.characterName(character)}`,
    submitLabel: key.includes('/') && !group ? undefined : label,
    introduction: [about, noteOf(offer)].map((text) => text && h('p', { class: 'faint' }, text)),
    isForced,
    ...fillSlot('offerPlan', store, character, offer).find(Boolean),
  };
}

/**
 * Sends the command, or opens its form if there is something to choose. Either way a refusal is thrown.
 * @param {TableStore} store @param {string} character @param {ActionOffer} shown @param {FormPlan} plan @param {boolean} [force]
 */
async function take(store, character, shown, plan, force) {
  const verb = /** @type {keyof Frames} */ (shown.verb);
  if (!shown.targetField && shown.openFields.length === 0) {
    return store.send(verb, withoutDefaults(dataOf(shown)), force);
  }

  // The button knows no targets, and may be older than the last commit.
  const { actions } = await store.table.call('action.list', { character });
  const offer = actions.find(({ key }) => key === shown.key) ?? shown;
  if (offer.refusal && !force) throw asError(offer.refusal);
  return openForm(store, verb, { ...offerPlan(store, character, offer, force ?? false), ...plan });
}

/**
 * What cannot be done now is dimmed and not disabled, so that a tap can say why.
 * @param {TableStore} store @param {string} character @param {ActionOffer} offer
 * @param {{ label: string, note: string, attributes: Attributes, plan?: FormPlan }} look
 */
function offerButton(store, character, offer, { label, note, attributes, plan = {} }) {
  const description = [note, offer.refusal && t('actions-not-now')].filter(Boolean).join(', ');
  return button(
    [label, ' ', note && h('small', { 'aria-hidden': true }, note)],
    (event) => attempt(event.currentTarget, (force) => take(store, character, offer, plan, force), store),
    { 'aria-description': description || undefined, 'data-dimmed': Boolean(offer.refusal), ...attributes },
  );
}

/**
 * The small button beside an item, a spell or an ability, if the server lists an action for it.
 * @param {TableStore} store @param {string} character @param {string} key Such as `reload/<id>`.
 * @param {{ label: string, thing: string, plan?: FormPlan }} look
 */
export function listedOfferButton(store, character, key, { label, thing, plan }) {
  const offer = actionList(store, character)?.actions.find((it) => it.key === key);
  const visibleText = [label, offer?.cost].filter(Boolean).join(' ');
  const attributes = { ...smallFor(visibleText, thing), class: 'small offer' };
  return offer && offerButton(store, character, offer, { label, note: offer.cost, attributes, plan });
}

/** One of a group, with what it does, or why it cannot be done now. @param {TableStore} store @param {string} character @param {ActionOffer} offer */
function choiceButton(store, character, offer) {
  const { key, label, about, refusal } = offer;
  const text = refusal ? errorText(asError(refusal)) : about;
  const note = noteOf(offer) && h('span', { class: 'tag' }, noteOf(offer));
  const choose = (/** @type {boolean | undefined} */ force) => take(store, character, offer, {}, force);
  const attributes = { 'data-key': key, 'data-dimmed': Boolean(refusal) };
  return dialogButton(store, [h('strong', {}, label), note, ' ', h('small', {}, text)], choose, attributes);
}

/**
 * Opens the actions of a group, such as the forms of a rite. Those that are possible come first.
 * @param {TableStore} store @param {string} character @param {string} group @param {string} title
 */
export function openOfferGroup(store, character, group, title) {
  const choices = () => {
    const offers = actionList(store, character)?.actions.filter((it) => it.group === group) ?? [];
    offers.sort((a, b) => Number(Boolean(a.refusal)) - Number(Boolean(b.refusal)));
    const buttons = offers.map((offer) => choiceButton(store, character, offer));
    return [fillSlot('groupNotice', store, character, group), h('div', { class: 'choices' }, buttons)];
  };
  openDialog(store, `${title}: ${store.characterName(character)}`, () => live(choices));
}

/** @param {TableStore} store @param {string} character @param {ActionOffer[]} offers All of one group. */
function groupButton(store, character, offers) {
  const [{ group, groupLabel }] = offers;
  const isDimmed = offers.every(({ refusal }) => refusal);
  return button(groupLabel, () => openOfferGroup(store, character, group, groupLabel), {
    class: 'offer',
    'aria-description': isDimmed ? t('actions-not-now') : undefined,
    'data-key': group,
    'data-dimmed': isDimmed,
  });
}

/** The actions that are left, the main buttons, and a fold with the others. @param {TableStore} store @param {string} character @returns {Content} */
export function offersView(store, character) {
  const { actions = [], actionsLeft } = actionList(store, character) ?? {};
  const view = (/** @type {ActionOffer} */ offer) => {
    const { key, label, group, refusal } = offer;
    if (group) {
      const members = actions.filter((it) => it.group === group);
      return offer === members[0] && groupButton(store, character, members);
    }
    const attributes = { class: key === 'attack' && !refusal ? 'offer primary' : 'offer', 'data-key': key };
    return offerButton(store, character, offer, { label, note: noteOf(offer), attributes });
  };
  const row = (/** @type {ActionOffer[]} */ offers) => h('div', { class: 'row offers' }, offers.map(view));

  const others = actions.filter(({ main }) => !main);
  return h(
    'div',
    { 'data-key': 'offers' },
    actionsLeft && h('p', { class: 'actions-left' }, actionsLeft),
    row(actions.filter(({ main }) => main)),
    others.length > 0 && h('details', { class: 'help' }, h('summary', {}, t('actions-others')), row(others)),
  );
}
