// A journey: how it stands, and the plan for the shift.

import { formButton } from '../forms/form.js';
import { command } from '../lib/attempt.js';
import { choice, confirm, openDialog } from '../lib/dialog.js';
import { button, facts, h, section } from '../lib/dom.js';
import { define } from '../lib/view.js';
import { choiceName, nameOf, t } from '../lib/words.js';
import './travel-map.js';

/** @import { Journey, ShiftTask, Traveller } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */

/** @param {ShiftTask[]} tasks */
const taskNames = (tasks) => tasks.map((task) => choiceName(task, 2)).join(' + ');

/** @param {Desk} desk @param {Traveller} traveller */
function pickTask(desk, { character, openTasks }) {
  /** @type {ShiftTask[][]} */
  const options = openTasks.map((task) => [task]);
  if (openTasks.includes('SHIFT_TASK_MARCH') && openTasks.includes('SHIFT_TASK_KEEP_WATCH'))
    options.splice(1, 0, ['SHIFT_TASK_MARCH', 'SHIFT_TASK_KEEP_WATCH']);
  const option = (/** @type {ShiftTask[]} */ tasks) =>
    choice(desk, taskNames(tasks), () => desk.send('journey.plan', { character, tasks, replace: true }));
  openDialog(desk, `${nameOf('journey.plan')}: ${desk.nameOf(character)}`, () =>
    h('div', { class: 'choices pairs' }, options.map(option)),
  );
}

/** @param {Desk} desk @param {Journey} journey @param {Traveller} traveller */
function travellerView(desk, journey, traveller) {
  const { character, tasks, marched, awake, openTasks } = traveller;
  const [name, task] = [desk.nameOf(character), taskNames(tasks)];
  const notes = [
    marched > 0 && t('Shifts marched: {count}', { count: marched }),
    awake > 1 && t('Shifts awake: {count}', { count: awake }),
  ];
  const label = task || nameOf('journey.plan');
  const attributes = { class: task ? undefined : 'usual', 'aria-label': `${name}: ${label}` };
  const plan = { fixed: { character, replace: true }, values: { tasks: tasks.length > 0 ? tasks : [undefined] } };
  return h(
    'li',
    { class: 'row', 'data-key': character },
    h('div', {}, h('strong', {}, name), h('small', {}, notes.filter(Boolean).join(' · '))),
    !desk.controls(character) || journey.underWay
      ? h('span', { class: task ? undefined : 'faint' }, task || t('Choosing…'))
      : openTasks.length > 0
        ? button(label, () => pickTask(desk, traveller), attributes)
        : formButton(desk, 'journey.plan', plan, label, attributes),
  );
}

/** @param {Desk} desk @param {Journey} journey */
function gmTools(desk, { shift, travellers, weather, climate, timeOfDay, provisions }) {
  const values = { characters: travellers.map(({ character }) => character), weather, climate, timeOfDay, provisions };
  const mishap = desk.table.get('journey-secrets')?.label;
  const end = () =>
    confirm(desk, nameOf('journey.end'), t('The map stays. The provisions do not.'), () => desk.send('journey.end'));
  return [
    mishap &&
      h(
        'div',
        { class: 'warning row', 'data-key': 'mishap' },
        h('p', {}, h('span', { class: 'tag' }, t('Secret')), ' ', mishap),
        command(desk, nameOf('journey.spring-mishap'), 'journey.spring-mishap', {}, { class: 'small' }),
      ),
    h(
      'div',
      { class: 'row deeds', 'data-key': 'tools' },
      command(desk, nameOf('journey.play-shift'), 'journey.play-shift', { shift }, { class: 'primary' }),
      formButton(desk, 'journey.play-shift', { fixed: { shift } }, t('With options…')),
      formButton(desk, 'journey.encounter'),
      formButton(desk, 'journey.update', { values, without: ['at'] }),
      button(nameOf('journey.end'), end, { 'data-key': 'end' }),
    ),
  ];
}

/** @param {Desk} desk @param {Journey} journey */
function courseLine(desk, { course }) {
  const { waypoints = [], swim = false } = course ?? {};
  const label = swim ? t('Do not swim rivers') : t('Swim rivers');
  return (
    desk.offers('journey.set-course') &&
    h(
      'div',
      { class: 'row', 'data-key': 'course' },
      h('small', {}, waypoints.length > 0 ? t('Tap a waypoint to take it back.') : t('Tap a hex to head for it.')),
      command(desk, label, 'journey.set-course', { waypoints, swim: !swim }, { class: 'small' }),
    )
  );
}

define('dt-journey', (desk) => {
  const [size, journey] = [desk.table.get('travel-map'), desk.table.get('journey')];
  if (!size || desk.table.get('chase')) return undefined;
  const resize = formButton(desk, 'journey.set-map', { values: size }, undefined, { class: 'small' });
  const stock = Object.entries(journey?.provisions ?? {}).filter(([key, count]) => count || key === 'rations');
  return [
    h(
      'h2',
      {},
      journey ? t('Day {day}: {time}', { day: journey.day, time: choiceName(journey.timeOfDay, 3) }) : t('Travel map'),
    ),
    journey &&
      facts([
        [nameOf('weather'), choiceName(journey.weather, 1)],
        [t('Sight'), choiceName(journey.visibility, 1)],
        ...stock.map(([key, count]) => /** @type {[string, number]} */ ([nameOf(key), count])),
      ]),
    h('dt-travel-map'),
    journey && [
      courseLine(desk, journey),
      section(
        t('This shift'),
        h(
          'ul',
          { class: 'gear' },
          journey.travellers.map((it) => travellerView(desk, journey, it)),
        ),
      ),
      desk.isGm && gmTools(desk, journey),
    ],
    resize && h('div', { class: 'row deeds', 'data-key': 'size' }, resize),
  ];
});
