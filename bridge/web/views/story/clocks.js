// The clocks that count down: all of them for the GM, and the open ones for everyone else.

import { formButton, openForm } from '../../forms/form.js';
import { withoutDefaults } from '../../forms/picked-fields.js';
import { loadSchema } from '../../forms/schema.js';
import { actionButton, commandButton } from '../../lib/attempt.js';
import { h, section, smallFor } from '../../lib/dom.js';
import { duration, t } from '../../lib/i18n.js';

/** @import { Countdown, OpenCountdown } from '../../../client/api.js' */
/** @import { TableStore } from '../../lib/table-store.js' */

/** A clock with more steps than this shows only their number. */
const MAX_PIPS = 24;

/** @param {OpenCountdown} clock */
function face({ name, steps, passed }) {
  const pips = steps <= MAX_PIPS && Array.from({ length: steps }, (_, step) => h('i', { 'data-full': step < passed }));
  const left = passed < steps ? t('story-steps-left', { left: steps - passed, steps }) : t('story-run-out');
  return [
    h('span', { class: 'who' }, h('strong', {}, name), h('small', {}, left)),
    h('span', { class: 'pips', 'aria-hidden': true }, pips),
  ];
}

/** @param {TableStore} store @param {Countdown} clock */
function details({ table }, { open, waiting, dueAt, about }) {
  const wait = dueAt === undefined ? 0 : dueAt - (table.get('clock')?.seconds ?? 0);
  const texts = [
    waiting && t('story-not-started'),
    open ? t('story-clock-open') : t('story-clock-secret'),
    wait > 0 && t('story-next-step-in', { time: duration(wait) }),
    about && t('story-at-its-end', { effect: about }),
  ];
  return h('small', {}, texts.filter(Boolean).join(' · '));
}

/** @param {TableStore} store @param {Countdown} clock */
async function edit(store, clock) {
  const values = withoutDefaults(await loadSchema(store.table.address), 'Countdown', clock);
  return openForm(store, 'story.set-clock', { fixed: { id: clock.id }, values, title: clock.name });
}

/** @param {TableStore} store @param {Countdown} it */
function buttons(store, it) {
  const clock = it.id;
  /** @param {string} label @param {boolean} [disabled] */
  const look = (label, disabled) => ({ ...smallFor(label, it.name), 'data-key': label, disabled });
  /** @param {string} label @param {boolean} [open] */
  const start = (label, open) => commandButton(store, label, 'story.start-clock', { clock, open }, look(label));
  /** @param {string} label @param {number} steps @param {boolean} disabled */
  const move = (label, steps, disabled) =>
    commandButton(store, label, 'story.move-clock', { clock, steps }, look(label, disabled));

  return [
    it.waiting
      ? start(t('story-start-clock'))
      : [
          move(t('story-step-on'), 1, it.passed === it.steps),
          move(t('story-step-back'), -1, it.passed === 0),
          start(it.open ? t('story-hide-again') : t('story-show-everyone'), !it.open),
        ],
    actionButton(t('story-edit'), () => edit(store, it), look(t('story-edit'))),
    commandButton(store, t('common-remove'), 'story.remove-clock', { clock }, look(t('common-remove'))),
  ];
}

/** @param {TableStore} store @param {Countdown} clock */
export const clockRow = (store, clock) =>
  h(
    'li',
    { class: 'countdown', 'data-key': clock.id },
    face(clock),
    details(store, clock),
    h('div', { class: 'row' }, buttons(store, clock)),
  );

/** @param {TableStore} store */
export function openClocksView({ table }) {
  const rows = table.all('open-countdown').map((it) => h('li', { class: 'countdown', 'data-key': it.id }, face(it)));
  return rows.length > 0 && section(t('story-clocks'), h('ul', { class: 'gear' }, rows));
}

/** @param {TableStore} store @param {string[]} shownElsewhere The ids of clocks to leave out. */
export function allClocksView(store, shownElsewhere) {
  const clocks = store.table.all('countdown').filter(({ id }) => !shownElsewhere.includes(id));
  const rows = clocks.sort((a, b) => a.name.localeCompare(b.name)).map((clock) => clockRow(store, clock));
  const plan = { values: { steps: 4 }, omit: ['id'] };
  const add = formButton(store, 'story.set-clock', plan, undefined, { class: 'small' });
  return section(t('story-clocks'), h('ul', { class: 'gear' }, rows), add);
}
