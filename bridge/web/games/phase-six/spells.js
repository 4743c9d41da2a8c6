// A character's spell book.

import { formButton } from '../../forms/form.js';
import { oneOf, someOf } from '../../forms/inputs.js';
import { isCopyOf, entryKey, activeSpells, loadEntries, namedOptions, paragraphs } from '../../forms/options.js';
import { actionButton, commandButton } from '../../lib/attempt.js';
import { openDialog } from '../../lib/dialog.js';
import { h, section, smallFor } from '../../lib/dom.js';
import { choiceName, duration, nameOf, t } from '../../lib/i18n.js';
import { listedOfferButton } from '../../views/offers.js';
import { listEntry, balance, packBrowser } from '../../views/pack-browser.js';
import { amount } from '../../views/status.js';

/** @import { ActiveSpell, Character, Item, PackEntry, Spell } from '../../../client/api.js' */
/** @import { FormPlan } from '../../forms/form.js' */
/** @import { Slots } from '../../lib/game.js' */
/** @import { TableStore } from '../../lib/table-store.js' */
/** @import { Content } from '../../lib/dom.js' */
/** @import { BrowserRow } from '../../views/pack-browser.js' */

/** @param {TableStore} store @param {string[]} [chosen] */
const pickTargets = (store, chosen) =>
  someOf(nameOf('targets'), namedOptions(store.characters.filter(({ id }) => !store.isDead(id))), chosen);

/** The form for casting. It asks for the spell if none is given. @param {TableStore} store @param {Character} who @param {Spell} [spell] @param {string[]} [targets] @returns {FormPlan} */
export function castPlan(store, who, spell, targets) {
  const known = store.table.get('spells', who.id)?.spells ?? [];
  return {
    fixed: { character: who.id, ...(spell && { spell: spell.id }) },
    title: `${nameOf('magic.cast')}: ${spell?.name ?? who.name}`,
    introduction: spell && [h('p', { class: 'faint' }, spell.summary), h('p', {}, spell.text), h('p', {}, spell.about)],
    controls: () => ({
      ...(!spell && { spell: oneOf(nameOf('spell'), namedOptions(known), known[0]?.id) }),
      targets: pickTargets(store, targets),
    }),
    omit: ['item', 'trigger'],
  };
}

/** Adds what the spell book knows to the form of an offer to cast. @type {Slots['offerPlan']} */
export function castOfferPlan(store, character, { command, openFields }) {
  const who = store.table.get('character', character);
  const spell = store.table.get('spells', character)?.spells.find(({ id }) => id === command?.magic?.cast?.spell);
  if (!who || !spell) return undefined;

  const { title, introduction, omit = [] } = castPlan(store, who, spell);
  return { title, introduction, omit: openFields.includes('wounds') ? omit : [...omit, 'wounds'] };
}

/** @param {TableStore} store @param {Character} who @returns {FormPlan} */
function artifactPlan(store, who) {
  const spells = store.table.get('spells', who.id)?.spells ?? [];
  const gear = store.table.get('gear', who.id)?.items ?? [];
  return {
    fixed: { character: who.id },
    title: `${t('phase-six-make-an-artifact')}: ${who.name}`,
    introduction: h('p', { class: 'faint' }, t('phase-six-artifact-hint')),
    controls: () => ({
      spell: oneOf(nameOf('spell'), namedOptions(spells), spells[0]?.id),
      item: oneOf(nameOf('item'), namedOptions(gear)),
    }),
    primary: ['trigger'],
    omit: ['targets', 'distance'],
  };
}

/** @param {TableStore} store @param {string} character @param {string} title @param {PackEntry[]} entries @param {(entry: PackEntry) => Content} take */
function openSpellList(store, character, title, entries, take) {
  const points = () => store.table.get('tracks', character)?.tracks['spell-points'];
  /** @param {PackEntry} entry @returns {BrowserRow} */
  const row = (entry) => {
    const { spell, spellTemplate, listing, points: price = 0 } = entry;
    return {
      entry,
      text: (spell ?? spellTemplate)?.text,
      headings: [spell?.school.endsWith('UNSPECIFIED') === false && choiceName(spell.school, 1), listing?.group],
      price: String(price),
      take: () => take(entry),
    };
  };

  openDialog(store, title, () => [
    balance(() => h('strong', { role: 'status' }, t('phase-six-spell-points-left', { points: points()?.value ?? 0 }))),
    packBrowser(store, character, entries.map(row)),
  ]).classList.add('tall');
}

/** @param {TableStore} store @param {Character} who */
async function openLearning(store, { id: character, name }) {
  openSpellList(store, character, `${nameOf('magic.learn')}: ${name}`, await loadEntries(store, 'spell'), (entry) => [
    store.table.get('spells', character)?.spells.some(isCopyOf(entry)) &&
      h('span', { class: 'tag turn' }, t('phase-six-known')),
    commandButton(
      store,
      t('phase-six-learn'),
      'magic.learn',
      { character, entry: entryKey(entry) },
      smallFor(t('phase-six-learn'), entry.name),
    ),
  ]);
}

/** @param {TableStore} store @param {string} character @param {Spell} spell */
async function openImproving(store, character, { id: spell, name }) {
  const entries = await loadEntries(store, 'spell-template');
  openSpellList(store, character, `${nameOf('magic.modify')}: ${name}`, entries, (entry) => {
    const added = store.table.get('spells', character)?.spells.find(({ id }) => id === spell)?.templates ?? [];
    const count = added.filter((it) => it === entry.name).length;
    const data = { character, spell, template: entryKey(entry) };
    return [
      count > 0 && h('span', { class: 'tag turn' }, `${count}×`),
      commandButton(store, t('common-add'), 'magic.modify', data, smallFor(t('common-add'), entry.name)),
    ];
  });
}

/** @param {TableStore} store @param {Character} who @param {Spell} spell */
function knownSpellView(store, who, spell) {
  const { id, name, summary, text, about, templates } = spell;
  const forget = { fixed: { character: who.id, spell: id }, title: `${nameOf('magic.forget')}: ${name}` };
  return h(
    'li',
    { class: 'row', 'data-key': id },
    listEntry(
      [h('strong', {}, name), templates.map((it) => h('span', { class: 'tag' }, it))],
      summary,
      paragraphs(text, about),
    ),
    store.mayControl(who.id) &&
      store.hasVerb('magic.cast') && [
        listedOfferButton(store, who.id, `cast/${id}`, { label: nameOf('magic.cast'), thing: name }) ??
          formButton(store, 'magic.cast', castPlan(store, who, spell), undefined, smallFor(nameOf('magic.cast'), name)),
        actionButton(
          t('phase-six-improve'),
          () => openImproving(store, who.id, spell),
          smallFor(t('phase-six-improve'), name),
        ),
        formButton(store, 'magic.forget', forget, '×', {
          ...smallFor(nameOf('magic.forget'), name),
          class: 'small quiet',
        }),
      ],
  );
}

/** @param {TableStore} store @param {Character} who @param {ActiveSpell} active */
function activeSpellView(store, who, { spell, endsAt }) {
  const { id = '', name = '', power = 0, concentration } = spell ?? {};
  const fixed = { character: who.id, activeSpell: id };
  const left = endsAt !== undefined && duration(endsAt - (store.table.get('clock')?.seconds ?? 0));
  const summary = [`${nameOf('power')} ${power}`, left, concentration && nameOf('concentration')];
  const redirect = { fixed, controls: () => ({ targets: pickTargets(store) }) };
  return h(
    'li',
    { class: 'row', 'data-key': id },
    listEntry(
      [h('strong', {}, name), h('span', { class: 'tag turn' }, t('phase-six-active'))],
      summary.filter(Boolean).join(', '),
    ),
    store.mayControl(who.id) && [
      formButton(store, 'magic.redirect', redirect, t('phase-six-redirect'), smallFor(t('phase-six-redirect'), name)),
      commandButton(store, t('phase-six-end'), 'magic.dismiss', fixed, smallFor(t('phase-six-end'), name)),
    ],
  );
}

/** @param {TableStore} store @param {Character} who @param {Spell[]} spells */
function spellBookActions(store, who, spells) {
  const fixed = { character: who.id };
  const small = { class: 'small' };
  const mayMakeArtifact = spells.length > 0 && store.hasVerb('magic.use-artifact');

  return h(
    'div',
    { class: 'row actions' },
    actionButton(nameOf('magic.learn'), () => openLearning(store, who), small),
    mayMakeArtifact &&
      formButton(store, 'magic.cast', artifactPlan(store, who), t('phase-six-make-an-artifact'), small),
    formButton(store, 'magic.store', { fixed }, undefined, small),
    formButton(store, 'magic.duel', { fixed, primary: ['target'] }, undefined, small),
    formButton(store, 'magic.take-over', { fixed, primary: ['target', 'activeSpell'] }, undefined, small),
  );
}

/** @param {TableStore} store @param {Character} who */
export function spellsView(store, who) {
  const spells = store.table.get('spells', who.id)?.spells ?? [];
  const tracks = store.table.get('tracks', who.id)?.tracks ?? {};
  const mayLearn = store.mayControl(who.id) && store.hasVerb('magic.learn') && Boolean(tracks['spell-points']?.max);

  const lines = [
    ...activeSpells(store, who.id).map((active) => activeSpellView(store, who, active)),
    ...spells.map((spell) => knownSpellView(store, who, spell)),
  ];
  if (!mayLearn && lines.length === 0) return undefined;

  return section(
    t('phase-six-spell-book'),
    tracks.arcana && h('p', { class: 'faint' }, `${tracks.arcana.label}: ${amount(tracks.arcana)}`),
    h('ul', { class: 'gear' }, lines),
    mayLearn && spellBookActions(store, who, spells),
  );
}

/** The buttons of an artifact, and of an item that stores arcana. @param {TableStore} store @param {string} character @param {Item} item */
export function magicItemButtons(store, character, item) {
  const fixed = { character, item: item.id };
  const use = { fixed, controls: () => ({ targets: pickTargets(store) }) };
  const draw = { fixed, primary: ['arcana'] };

  return [
    item.artifact &&
      formButton(store, 'magic.use-artifact', use, t('phase-six-set-off'), smallFor(t('phase-six-set-off'), item.name)),
    item.store && formButton(store, 'magic.draw', draw, undefined, smallFor(nameOf('magic.draw'), item.name)),
  ];
}
