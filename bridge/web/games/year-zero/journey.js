// A journey: its day, weather and provisions, and each traveller's task for the shift.

import { formButton } from '../../forms/form.js';
import { verbWarning } from '../../forms/hints.js';
import { commandButton } from '../../lib/attempt.js';
import { confirm } from '../../lib/dialog.js';
import { button, facts, h, section } from '../../lib/dom.js';
import { define } from '../../lib/view.js';
import { choiceName, nameOf, t } from '../../lib/i18n.js';
import { openOfferGroup } from '../../views/offers.js';
import './travel-map.js';

/** @import { Journey, ShiftTask, Traveller } from '../../../client/api.js' */
/** @import { TableStore } from '../../lib/table-store.js' */

/** @param {ShiftTask[]} tasks */
const taskNames = (tasks) => tasks.map((task) => choiceName(task, 2)).join(' + ');

/** @param {TableStore} store @param {Journey} journey @param {Traveller} traveller */
function travellerView(store, journey, traveller) {
  const { character, tasks, marched, awake } = traveller;
  const name = store.characterName(character);
  const task = taskNames(tasks);
  const notes = [
    marched > 0 && t('year-zero-shifts-marched', { count: marched }),
    awake > 1 && t('year-zero-shifts-awake', { count: awake }),
  ];
  const label = task || nameOf('journey.plan');
  const attributes = { class: task ? undefined : 'usual', 'aria-label': `${name}: ${label}` };
  return h(
    'li',
    { class: 'row', 'data-key': character },
    h('div', {}, h('strong', {}, name), h('small', {}, notes.filter(Boolean).join(' · '))),
    !store.mayControl(character) || journey.underWay
      ? h('span', { class: task ? undefined : 'faint' }, task || t('year-zero-choosing'))
      : button(label, () => openOfferGroup(store, character, 'task', nameOf('journey.plan')), attributes),
  );
}

/** @param {TableStore} store @param {Journey} journey */
function gmTools(store, { shift, travellers, weather, climate, timeOfDay, provisions }) {
  const characters = travellers.map(({ character }) => character).filter((id) => !store.isDead(id));
  const values = { characters, weather, climate, timeOfDay, provisions };
  const mishap = store.table.get('journey-secrets')?.label;
  const end = () =>
    confirm(store, nameOf('journey.end'), verbWarning('journey.end') ?? '', () => store.send('journey.end'));
  return [
    mishap &&
      h(
        'div',
        { class: 'warning row', 'data-key': 'mishap' },
        h('p', {}, h('span', { class: 'tag' }, t('common-secret')), ' ', mishap),
        commandButton(store, nameOf('journey.spring-mishap'), 'journey.spring-mishap', {}, { class: 'small' }),
      ),
    h(
      'div',
      { class: 'row actions', 'data-key': 'tools' },
      commandButton(store, nameOf('journey.play-shift'), 'journey.play-shift', { shift }, { class: 'primary' }),
      formButton(store, 'journey.play-shift', { fixed: { shift } }, t('year-zero-with-options')),
      formButton(store, 'journey.encounter'),
      formButton(store, 'journey.update', { values, omit: ['at'] }),
      button(nameOf('journey.end'), end, { 'data-key': 'end' }),
    ),
  ];
}

/** @param {TableStore} store @param {Journey} journey */
function courseLine(store, { course }) {
  const { waypoints = [], swim = false } = course ?? {};
  const label = swim ? t('year-zero-do-not-swim-rivers') : t('year-zero-swim-rivers');
  return (
    store.hasVerb('journey.set-course') &&
    h(
      'div',
      { class: 'row', 'data-key': 'course' },
      h('small', {}, waypoints.length > 0 ? t('year-zero-waypoint-hint') : t('year-zero-course-hint')),
      commandButton(store, label, 'journey.set-course', { waypoints, swim: !swim }, { class: 'small' }),
    )
  );
}

define('dt-journey', (store) => {
  const size = store.table.get('travel-map');
  const journey = store.table.get('journey');
  if (!size || store.table.get('chase')) return undefined;
  const resize = formButton(store, 'journey.set-map', { values: size }, undefined, { class: 'small' });
  const stock = Object.entries(journey?.provisions ?? {}).filter(([key, count]) => count || key === 'rations');
  return [
    h(
      'h2',
      {},
      journey
        ? t('year-zero-day-and-time', { day: journey.day, time: choiceName(journey.timeOfDay, 3) })
        : t('year-zero-travel-map'),
    ),
    journey &&
      facts([
        [nameOf('weather'), choiceName(journey.weather, 1)],
        [t('year-zero-sight'), choiceName(journey.visibility, 1)],
        ...stock.map(([key, count]) => /** @type {[string, number]} */ ([nameOf(key), count])),
      ]),
    h('dt-travel-map'),
    journey && [
      courseLine(store, journey),
      section(
        t('year-zero-this-shift'),
        h(
          'ul',
          { class: 'gear' },
          journey.travellers.map((it) => travellerView(store, journey, it)),
        ),
      ),
      store.isGm && gmTools(store, journey),
    ],
    resize && h('div', { class: 'row actions', 'data-key': 'size' }, resize),
  ];
});
