// A character's spell book.

import { formButton } from '../forms/form.js';
import { oneOf, someOf } from '../forms/inputs.js';
import { copyOf, entryKey, keptUp, loadEntries, named } from '../forms/known.js';
import { action, command } from '../lib/attempt.js';
import { openDialog } from '../lib/dialog.js';
import { h, section, smallFor } from '../lib/dom.js';
import { choiceName, duration, nameOf, t } from '../lib/words.js';
import { described, purse, shelf } from './shelf.js';
import { amount } from './state.js';

/** @import { ActiveSpell, Character, PackEntry, Spell } from '../../client/api.js' */
/** @import { Plan } from '../forms/form.js' */
/** @import { Desk } from '../lib/desk.js' */
/** @import { Content } from '../lib/dom.js' */
/** @import { Offer } from './shelf.js' */

/** @param {Desk} desk @param {string[]} [chosen] */
export const pickTargets = (desk, chosen) =>
  someOf(nameOf('targets'), named(desk.cast.filter(({ id }) => !desk.isDead(id))), chosen);

/** With no spell, the form asks for one. @param {Desk} desk @param {Character} who @param {Spell} [spell] @param {string[]} [targets] @returns {Plan} */
export function castPlan(desk, who, spell, targets) {
  const known = desk.table.get('spells', who.id)?.spells ?? [];
  const paysInBlood = desk.table.get('career', who.id)?.templates.some(({ bloodMagic }) => bloodMagic);
  return {
    fixed: { character: who.id, ...(spell && { spell: spell.id }) },
    title: `${nameOf('magic.cast')}: ${spell?.name ?? who.name}`,
    about: spell && [h('p', { class: 'faint' }, spell.summary), h('p', {}, spell.text)],
    controls: () => ({
      ...(!spell && { spell: oneOf(nameOf('spell'), named(known), known[0]?.id) }),
      targets: pickTargets(desk, targets),
    }),
    lead: paysInBlood ? ['wounds'] : [],
    without: [...(paysInBlood ? [] : ['wounds']), 'item', 'trigger'],
  };
}

/** @param {Desk} desk @param {Character} who @returns {Plan} */
function bindingPlan(desk, who) {
  const [spells, gear] = [desk.table.get('spells', who.id)?.spells ?? [], desk.table.get('gear', who.id)?.items ?? []];
  return {
    fixed: { character: who.id },
    title: `${t('Make an artifact')}: ${who.name}`,
    about: h('p', { class: 'faint' }, t('Each success binds one use, and each use costs the spell’s arcana.')),
    controls: () => ({
      spell: oneOf(nameOf('spell'), named(spells), spells[0]?.id),
      item: oneOf(nameOf('item'), named(gear)),
    }),
    lead: ['trigger'],
    without: ['targets', 'distance'],
  };
}

/** @param {Desk} desk @param {string} character @param {string} title @param {PackEntry[]} entries @param {(entry: PackEntry) => Content} take */
function openStudy(desk, character, title, entries, take) {
  const points = () => desk.table.get('tracks', character)?.tracks['spell-points'];
  const isClassic = desk.table.get('settings')?.phaseSix?.edition === 'EDITION_CLASSIC';
  /** @param {PackEntry} entry @returns {Offer} */
  const offer = (entry) => {
    const { spell, spellTemplate, listing } = entry;
    const price = (isClassic ? spellTemplate?.classicPoints : undefined) ?? (spell ?? spellTemplate)?.points ?? 0;
    return {
      entry,
      text: (spell ?? spellTemplate)?.text,
      headings: [spell?.school.endsWith('UNSPECIFIED') === false && choiceName(spell.school, 1), listing?.group],
      price: String(price),
      isAffordable: () => price <= (points()?.value ?? 0),
      take: () => take(entry),
    };
  };
  openDialog(desk, title, () => [
    purse(() => h('strong', { role: 'status' }, t('Spell points left: {points}', { points: points()?.value ?? 0 }))),
    shelf(desk, entries.map(offer)),
  ]).classList.add('tall');
}

/** @param {Desk} desk @param {Character} who */
async function openLearning(desk, { id: character, name }) {
  openStudy(desk, character, `${nameOf('magic.learn')}: ${name}`, await loadEntries(desk, 'spell'), (entry) => [
    desk.table.get('spells', character)?.spells.some(copyOf(entry)) && h('span', { class: 'tag turn' }, t('Known')),
    command(desk, t('Learn'), 'magic.learn', { character, entry: entryKey(entry) }, smallFor(t('Learn'), entry.name)),
  ]);
}

/** @param {Desk} desk @param {string} character @param {Spell} spell */
async function openImproving(desk, character, { id: spell, name }) {
  const entries = await loadEntries(desk, 'spell-template');
  openStudy(desk, character, `${nameOf('magic.modify')}: ${name}`, entries, (entry) => {
    const added = desk.table.get('spells', character)?.spells.find(({ id }) => id === spell)?.templates ?? [];
    const count = added.filter((it) => it === entry.name).length;
    const data = { character, spell, template: entryKey(entry) };
    return [
      count > 0 && h('span', { class: 'tag turn' }, `${count}×`),
      command(desk, t('Add'), 'magic.modify', data, smallFor(t('Add'), entry.name)),
    ];
  });
}

/** @param {Desk} desk @param {Character} who @param {Spell} spell */
function knownLine(desk, who, spell) {
  const { id, name, summary, text, templates } = spell;
  const forget = { fixed: { character: who.id, spell: id }, title: `${nameOf('magic.forget')}: ${name}` };
  return h(
    'li',
    { class: 'row', 'data-key': id },
    described([h('strong', {}, name), templates.map((it) => h('span', { class: 'tag' }, it))], summary, text),
    desk.controls(who.id) &&
      desk.offers('magic.cast') && [
        formButton(desk, 'magic.cast', castPlan(desk, who, spell), undefined, smallFor(nameOf('magic.cast'), name)),
        action(t('Improve'), () => openImproving(desk, who.id, spell), smallFor(t('Improve'), name)),
        formButton(desk, 'magic.forget', forget, '×', {
          ...smallFor(nameOf('magic.forget'), name),
          class: 'small quiet',
        }),
      ],
  );
}

/** @param {Desk} desk @param {Character} who @param {ActiveSpell} active */
function activeLine(desk, who, { spell, endsAt }) {
  const { id = '', name = '', power = 0, concentration } = spell ?? {};
  const fixed = { character: who.id, activeSpell: id };
  const left = endsAt !== undefined && duration(endsAt - (desk.table.get('clock')?.seconds ?? 0));
  const about = [`${nameOf('power')} ${power}`, left, concentration && nameOf('concentration')];
  const redirect = { fixed, controls: () => ({ targets: pickTargets(desk) }) };
  return h(
    'li',
    { class: 'row', 'data-key': id },
    described([h('strong', {}, name), h('span', { class: 'tag turn' }, t('Active'))], about.filter(Boolean).join(', ')),
    desk.controls(who.id) && [
      formButton(desk, 'magic.redirect', redirect, t('Redirect'), smallFor(t('Redirect'), name)),
      command(desk, t('End'), 'magic.dismiss', fixed, smallFor(t('End'), name)),
    ],
  );
}

/** @param {Desk} desk @param {Character} who */
export function spellsView(desk, who) {
  const spells = desk.table.get('spells', who.id)?.spells ?? [];
  const active = keptUp(desk, who.id);
  const tracks = desk.table.get('tracks', who.id)?.tracks ?? {};
  const mayLearn = desk.controls(who.id) && desk.offers('magic.learn') && Boolean(tracks['spell-points']?.max);
  const [fixed, small] = [{ character: who.id }, { class: 'small' }];
  return (
    (mayLearn || spells.length + active.length > 0) &&
    section(
      t('Spell book'),
      tracks.arcana && h('p', { class: 'faint' }, `${tracks.arcana.label}: ${amount(tracks.arcana)}`),
      h(
        'ul',
        { class: 'gear' },
        active.map((it) => activeLine(desk, who, it)),
        spells.map((it) => knownLine(desk, who, it)),
      ),
      mayLearn &&
        h(
          'div',
          { class: 'row deeds' },
          action(nameOf('magic.learn'), () => openLearning(desk, who), small),
          spells.length > 0 &&
            desk.offers('magic.use-artifact') &&
            formButton(desk, 'magic.cast', bindingPlan(desk, who), t('Make an artifact'), small),
          formButton(desk, 'magic.store', { fixed }, undefined, small),
          formButton(desk, 'magic.duel', { fixed, lead: ['target'] }, undefined, small),
          formButton(desk, 'magic.take-over', { fixed, lead: ['target', 'activeSpell'] }, undefined, small),
        ),
    )
  );
}
