// Building a Phase Six character from templates, and advancing them later.

import { Refusal } from '../../../client/dreadtable.js';
import { isCopyOf, entryKey, loadEntries, paragraphs } from '../../forms/options.js';
import { actionButton, commandButton } from '../../lib/attempt.js';
import { confirm, openDialog } from '../../lib/dialog.js';
import { button, facts, h, section, smallFor } from '../../lib/dom.js';
import { live } from '../../lib/view.js';
import { choiceName, nameOf, signed, t } from '../../lib/i18n.js';
import { listEntry, balance, packBrowser } from '../../views/pack-browser.js';
import { openShop } from './shop.js';

/** @import { Career, Character, PackEntry, Template } from '../../../client/api.js' */
/** @import { TableStore } from '../../lib/table-store.js' */
/** @import { BrowserRow } from '../../views/pack-browser.js' */

const LINEAGE = 'TEMPLATE_CATEGORY_LINEAGE';

/** @param {Career} [career] */
const pointsLeft = (career) =>
  career?.draft
    ? t('phase-six-career-points-left', { points: career.pointsLeft })
    : t('phase-six-reputation-left', { points: career?.pointsLeft ?? 0, total: career?.reputation ?? 0 });

/** @param {TableStore} store @param {string} character @param {PackEntry} entry @param {Template} template @returns {BrowserRow} */
function templateRow(store, character, entry, { category, text, requires }) {
  const career = () => store.table.get('career', character);
  const price = (career()?.draft ? entry.points : entry.reputation) ?? 0;
  const data = { character, template: entryKey(entry) };
  return {
    entry,
    headings: [choiceName(category, 2)],
    text: [text, requires && t('phase-six-needs', { name: requires })].filter(Boolean).join('\n'),
    price: price < 0 ? t('phase-six-gives', { points: -price }) : String(price),
    take: () =>
      career()?.templates.some(isCopyOf(entry))
        ? h('span', { class: 'tag turn' }, t('phase-six-taken'))
        : commandButton(
            store,
            t('phase-six-take'),
            'character.advance',
            data,
            smallFor(t('phase-six-take'), entry.name),
          ),
    owned: () =>
      career()?.draft &&
      category !== LINEAGE &&
      career()?.templates.some(isCopyOf(entry)) &&
      commandButton(
        store,
        t('phase-six-give-back'),
        'character.drop-template',
        data,
        smallFor(t('phase-six-give-back'), entry.name),
      ),
  };
}

/** @param {TableStore} store @param {string} character @param {boolean} mayDrop */
function takenTemplates(store, character, mayDrop) {
  const line = (/** @type {Template} */ { entry, name, category, text, about, shadows }) =>
    h(
      'li',
      { class: 'row', 'data-key': entry },
      listEntry(
        [h('strong', {}, name), shadows.map((it) => h('span', { class: 'tag condition' }, it.name))],
        choiceName(category, 2),
        paragraphs(text, about, ...shadows.map((it) => `${it.name}: ${it.text}`)),
      ),
      mayDrop &&
        category !== LINEAGE &&
        commandButton(
          store,
          '×',
          'character.drop-template',
          { character, template: entry },
          { ...smallFor(t('phase-six-give-back'), name), class: 'small quiet' },
        ),
    );
  return h('ul', { class: 'gear' }, store.table.get('career', character)?.templates.map(line));
}

/** The values as they stand, with those marked that differ from a blank sheet's. @param {TableStore} store @param {string} character */
function liveSheet(store, character) {
  const traits = Object.entries(store.table.get('sheet', character)?.traits ?? {});
  const ofKinds = (/** @type {RegExp} */ kinds) =>
    facts(
      traits
        .filter(([, { kind }]) => kinds.test(kind))
        .sort(([, a], [, b]) => a.label.localeCompare(b.label))
        .map(([key, { label, value }]) => [
          label,
          value === store.guide?.sheet?.traits[key]?.value ? value : h('mark', {}, value),
        ]),
      'facts columns',
    );
  return [
    section(
      nameOf('templates'),
      takenTemplates(store, character, store.table.get('career', character)?.draft ?? false),
    ),
    section(t('common-attributes'), ofKinds(/ATTRIBUTE/)),
    section(t('common-skills'), ofKinds(/SKILL|KNOWLEDGE/)),
    section(t('common-figures'), ofKinds(/POOL|FIGURE/)),
  ];
}

/** @param {TableStore} store @param {string} character @param {() => void} [done] */
function finishButton(store, character, done) {
  const warning = () =>
    t('phase-six-finish-warning', { points: store.table.get('career', character)?.pointsLeft ?? 0 });
  const finish = () => store.send('character.finish', { character }).then(done);
  return button(t('phase-six-finish'), () => confirm(store, nameOf('character.finish'), warning(), finish), {
    class: 'small primary',
  });
}

/** @param {TableStore} store @param {string} character */
export async function openBuilder(store, character) {
  const entries = await loadEntries(store, 'template');
  const career = () => store.table.get('career', character);
  const isDraft = career()?.draft ?? false;
  const hasOccupationAndEducation = () =>
    ['OCCUPATION', 'EDUCATION'].every((kind) => career()?.templates.some(({ category }) => category.endsWith(kind)));
  const rows = entries.flatMap((entry) =>
    entry.template && (isDraft || entry.reputation !== undefined)
      ? templateRow(store, character, entry, entry.template)
      : [],
  );

  const sheet = h(
    'details',
    { open: matchMedia('(width >= 56rem)').matches },
    h('summary', {}, t('phase-six-the-sheet-so-far')),
    live(() => liveSheet(store, character)),
  );
  openDialog(
    store,
    `${isDraft ? t('phase-six-build') : nameOf('character.advance')}: ${store.characterName(character)}`,
    (close) => [
      balance(() => [
        h('strong', { role: 'status' }, pointsLeft(career())),
        career()?.draft && [
          actionButton(t('phase-six-shop'), () => openShop(store, character), { class: 'small' }),
          finishButton(store, character, close),
        ],
      ]),
      live(
        () => isDraft && !hasOccupationAndEducation() && h('p', { class: 'faint' }, t('phase-six-builder-first-steps')),
      ),
      h('div', { class: 'builder' }, sheet, packBrowser(store, character, rows)),
    ],
  ).classList.add('tall', 'broad');
}

/** @param {TableStore} store @param {Character} who */
const openSources = (store, who) =>
  openDialog(store, `${t('phase-six-value-sources')}: ${who.name}`, () =>
    live(() => {
      const explanation = store.query('sheet.explain', { character: who.id });
      if (!explanation || explanation instanceof Refusal) return undefined;
      const traits = Object.entries(store.table.get('sheet', who.id)?.traits ?? {});
      const shares = (/** @type {string} */ key) =>
        explanation.traits[key]?.shares.map(({ label, value }) => `${label} ${signed(value)}`).join(', ');
      return facts(
        traits
          .sort(([, a], [, b]) => a.kind.localeCompare(b.kind) || a.label.localeCompare(b.label))
          .map(([key, { label, value }]) => [h('strong', {}, `${label} ${value}`), shares(key) || '—']),
        'definitions sources',
      );
    }),
  );

/** The notice at the top of a sheet while the character is still a draft. @param {TableStore} store @param {Character} who */
export function draftNotice(store, who) {
  const career = store.table.get('career', who.id);
  return (
    career?.draft &&
    store.mayControl(who.id) &&
    h(
      'div',
      { class: 'warning row', 'data-key': 'draft' },
      h('p', {}, pointsLeft(career)),
      actionButton(t('phase-six-go-on-building'), () => openBuilder(store, who.id), { class: 'small' }),
      finishButton(store, who.id),
    )
  );
}

/** @param {TableStore} store @param {Character} who */
export function careerView(store, who) {
  const career = store.table.get('career', who.id);
  const sheet = store.table.get('sheet', who.id);
  const isOwn = store.mayControl(who.id) && store.hasVerb('character.finish');
  const small = { class: 'small' };
  return (
    sheet &&
    !sheet.short &&
    (career || isOwn) &&
    section(
      nameOf('career'),
      takenTemplates(store, who.id, false),
      h('p', { class: 'faint' }, pointsLeft(career)),
      isOwn &&
        h(
          'div',
          { class: 'row actions' },
          !career?.draft && actionButton(nameOf('character.advance'), () => openBuilder(store, who.id), small),
          button(t('phase-six-value-sources'), () => openSources(store, who), small),
        ),
    )
  );
}
