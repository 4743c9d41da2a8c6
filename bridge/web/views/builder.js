// Building a Phase Six character from templates, and advancing them later.

import { Refusal } from '../../client/dreadtable.js';
import { copyOf, entryKey, loadEntries } from '../forms/known.js';
import { action, command } from '../lib/attempt.js';
import { confirm, openDialog } from '../lib/dialog.js';
import { button, download, facts, h, section, smallFor } from '../lib/dom.js';
import { live } from '../lib/view.js';
import { choiceName, nameOf, signed, t } from '../lib/words.js';
import { described, purse, shelf } from './shelf.js';
import { openShop } from './shop.js';

/** @import { Career, Character, PackEntry, Template } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */
/** @import { Offer } from './shelf.js' */

const LINEAGE = 'TEMPLATE_CATEGORY_LINEAGE';
const ONLY_AT_CREATION = /LINEAGE|OCCUPATION|EDUCATION/;

/** @param {Career} [career] */
const pointsLeft = (career) =>
  career?.draft
    ? t('Career points left: {points}', { points: career.pointsLeft })
    : t('Reputation to spend: {points} of {total}', {
        points: career?.pointsLeft ?? 0,
        total: career?.reputation ?? 0,
      });

/** @param {Desk} desk @param {string} character @param {PackEntry} entry @param {Template} template @returns {Offer} */
function offer(desk, character, entry, { category, cost, careerPoints, text, requires }) {
  const career = () => desk.table.get('career', character);
  const price = category === LINEAGE ? 0 - careerPoints : career()?.draft ? cost : Math.max(cost, 0);
  const data = { character, template: entryKey(entry) };
  return {
    entry,
    headings: [choiceName(category, 2)],
    text: [text, requires && t('Needs {name}.', { name: requires })].filter(Boolean).join('\n'),
    price: price < 0 ? t('gives {points}', { points: -price }) : String(price),
    isAffordable: () => price <= (career()?.pointsLeft ?? 0),
    take: () =>
      career()?.templates.some(copyOf(entry))
        ? h('span', { class: 'tag turn' }, t('Taken'))
        : command(desk, t('Take'), 'character.advance', data, smallFor(t('Take'), entry.name)),
    had: () =>
      career()?.draft &&
      category !== LINEAGE &&
      career()?.templates.some(copyOf(entry)) &&
      command(desk, t('Give back'), 'character.drop-template', data, smallFor(t('Give back'), entry.name)),
  };
}

/** @param {Desk} desk @param {string} character @param {boolean} mayDrop */
function taken(desk, character, mayDrop) {
  const line = (/** @type {Template} */ { entry, name, category, text, shadows }) =>
    h(
      'li',
      { class: 'row', 'data-key': entry },
      described(
        [h('strong', {}, name), shadows.map((it) => h('span', { class: 'tag condition' }, it.name))],
        choiceName(category, 2),
        [text, ...shadows.map((it) => `${it.name}: ${it.text}`)].join('\n').trim(),
      ),
      mayDrop &&
        category !== LINEAGE &&
        command(
          desk,
          '×',
          'character.drop-template',
          { character, template: entry },
          { ...smallFor(t('Give back'), name), class: 'small quiet' },
        ),
    );
  return h('ul', { class: 'gear' }, desk.table.get('career', character)?.templates.map(line));
}

/** The values as they stand, with those marked that differ from a blank sheet's. @param {Desk} desk @param {string} character */
function liveSheet(desk, character) {
  const traits = Object.entries(desk.table.get('sheet', character)?.traits ?? {});
  const ofKinds = (/** @type {RegExp} */ kinds) =>
    facts(
      traits
        .filter(([, { kind }]) => kinds.test(kind))
        .sort(([, a], [, b]) => a.label.localeCompare(b.label))
        .map(([key, { label, value }]) => [
          label,
          value === desk.guide?.sheet?.traits[key]?.value ? value : h('mark', {}, value),
        ]),
      'facts columns',
    );
  return [
    section(nameOf('templates'), taken(desk, character, desk.table.get('career', character)?.draft ?? false)),
    section(t('Attributes'), ofKinds(/ATTRIBUTE/)),
    section(t('Skills'), ofKinds(/SKILL|KNOWLEDGE/)),
    section(t('Figures'), ofKinds(/POOL|FIGURE/)),
  ];
}

/** @param {Desk} desk @param {string} character @param {() => void} [done] */
function finishButton(desk, character, done) {
  const warning = () =>
    t(
      'The {points} career points that are left become reputation. Lineage, occupation and education are then fixed, and nothing can be given back.',
      { points: desk.table.get('career', character)?.pointsLeft ?? 0 },
    );
  const finish = () => desk.send('character.finish', { character }).then(done);
  return button(t('Finish'), () => confirm(desk, nameOf('character.finish'), warning(), finish), {
    class: 'small primary',
  });
}

/** @param {Desk} desk @param {string} character */
export async function openBuilder(desk, character) {
  const entries = await loadEntries(desk, 'template');
  const career = () => desk.table.get('career', character);
  const isDraft = career()?.draft ?? false;
  const hasBegun = () =>
    ['OCCUPATION', 'EDUCATION'].every((kind) => career()?.templates.some(({ category }) => category.endsWith(kind)));
  const offers = entries.flatMap((entry) =>
    entry.template && (isDraft || !ONLY_AT_CREATION.test(entry.template.category))
      ? offer(desk, character, entry, entry.template)
      : [],
  );
  const sheet = h(
    'details',
    { open: matchMedia('(width >= 56rem)').matches },
    h('summary', {}, t('The sheet so far')),
    live(() => liveSheet(desk, character)),
  );
  openDialog(desk, `${isDraft ? t('Build') : nameOf('character.advance')}: ${desk.nameOf(character)}`, (close) => [
    purse(() => [
      h('strong', { role: 'status' }, pointsLeft(career())),
      career()?.draft && [
        action(t('Shop'), () => openShop(desk, character), { class: 'small' }),
        finishButton(desk, character, close),
      ],
    ]),
    live(
      () =>
        isDraft &&
        !hasBegun() &&
        h('p', { class: 'faint' }, t('Begin with an occupation and an education: they cannot be added later.')),
    ),
    h('div', { class: 'builder' }, sheet, shelf(desk, offers)),
  ]).classList.add('tall', 'broad');
}

/** @param {Desk} desk @param {Character} who */
const openSources = (desk, who) =>
  openDialog(desk, `${t('Where the values come from')}: ${who.name}`, () =>
    live(() => {
      const explanation = desk.ask('sheet.explain', { character: who.id });
      if (!explanation || explanation instanceof Refusal) return undefined;
      const traits = Object.entries(desk.table.get('sheet', who.id)?.traits ?? {});
      const shares = (/** @type {string} */ key) =>
        explanation.traits[key]?.shares.map(({ label, value }) => `${label} ${signed(value)}`).join(', ');
      return facts(
        traits
          .sort(([, a], [, b]) => a.kind.localeCompare(b.kind) || a.label.localeCompare(b.label))
          .map(([key, { label, value }]) => [h('strong', {}, `${label} ${value}`), shares(key) || '—']),
        'nature sources',
      );
    }),
  );

/** @param {Desk} desk @param {Character} who */
async function exportCharacter(desk, who) {
  const file = await desk.table.call('character.export', { character: who.id });
  download(`${who.name}.json`, [JSON.stringify(file, null, 1)], 'application/json');
}

/** Stands at the top of a sheet until it is finished. @param {Desk} desk @param {Character} who */
export function draftNotice(desk, who) {
  const career = desk.table.get('career', who.id);
  return (
    career?.draft &&
    desk.controls(who.id) &&
    h(
      'div',
      { class: 'warning row', 'data-key': 'draft' },
      h('p', {}, pointsLeft(career)),
      action(t('Go on building'), () => openBuilder(desk, who.id), { class: 'small' }),
      finishButton(desk, who.id),
    )
  );
}

/** @param {Desk} desk @param {Character} who */
export function careerView(desk, who) {
  const [career, sheet] = [desk.table.get('career', who.id), desk.table.get('sheet', who.id)];
  const isOwn = desk.controls(who.id) && desk.offers('character.finish');
  const small = { class: 'small' };
  return (
    sheet &&
    !sheet.short &&
    (career || isOwn) &&
    section(
      nameOf('career'),
      taken(desk, who.id, false),
      h('p', { class: 'faint' }, pointsLeft(career)),
      isOwn &&
        h(
          'div',
          { class: 'row deeds' },
          !career?.draft && action(nameOf('character.advance'), () => openBuilder(desk, who.id), small),
          button(t('Where the values come from'), () => openSources(desk, who), small),
          action(t('Export'), () => exportCharacter(desk, who), small),
        ),
    )
  );
}
