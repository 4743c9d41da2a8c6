// Afterwards: how each character fared, and the evening to take home.

import { attempt } from '../lib/attempt.js';
import { confirm, openDialog } from '../lib/dialog.js';
import { button, download, h, svg } from '../lib/dom.js';
import { language, nameOf, t, timeOfDay } from '../lib/words.js';
import { exportLog, readEvening } from './evening.js';
import { conditions } from './state.js';

/** @import { Desk } from '../lib/desk.js' */
/** @import { Course } from './evening.js' */
/** @typedef {Awaited<ReturnType<typeof readEvening>>} Evening */

const [WIDTH, HEIGHT] = [400, 60];

/** @param {Course} course */
const peak = ({ points }) => points.reduce((most, { value }) => Math.max(most, value), 0);

/** All charts share one scale, so that they can be compared. @param {Course} course @param {number} steps @param {number} top */
function chart({ points, max }, steps, top) {
  const x = (/** @type {number} */ step) => ((steps - step) / (steps + 1)) * WIDTH;
  const y = (/** @type {number} */ value) => HEIGHT - (Math.max(value, 0) / top) * HEIGHT;
  const line = `M0 ${y(points[0].value)}${points.map(({ step, value }) => `H${x(step)}V${y(value)}`).join('')}H${WIDTH}`;
  return svg(
    'svg',
    { class: 'chart', viewBox: `0 -2 ${WIDTH} ${HEIGHT + 4}`, preserveAspectRatio: 'none', 'aria-hidden': true },
    max !== undefined && svg('path', { class: 'limit', d: `M0 ${y(max)}H${WIDTH}` }),
    svg('path', { class: 'area', d: `${line}V${HEIGHT}H0z` }),
    svg('path', { class: 'line', d: line }),
  );
}

/** @param {Desk} desk @param {string} id @param {Course} course @param {Evening} evening */
function summary(desk, id, course, { moments }) {
  const checks = moments.filter(({ character, success }) => character === id && success !== undefined);
  const values = {
    track: course.label,
    start: course.points[0].value,
    peak: peak(course),
    end: course.points.at(-1)?.value ?? 0,
  };
  return [
    t('{track}: from {start} to {end}, {peak} at most.', values),
    checks.length > 0 &&
      t('Checks passed at the first throw: {passed} of {all}.', {
        passed: checks.filter(({ success }) => success).length,
        all: checks.length,
      }),
    ...conditions(desk, id).map(({ text }) => `${text}.`),
  ]
    .filter(Boolean)
    .join(' ');
}

/** @param {Desk} desk */
export async function openRecap(desk) {
  const { table } = desk;
  const evening = await readEvening(table);
  const { moments, steps } = evening;
  const courses = desk.cast.flatMap(({ id, name }) => {
    const course = evening.courses.get(id);
    return course?.points.length ? [{ name, course, text: summary(desk, id, course, evening) }] : [];
  });
  const top = Math.max(1, ...courses.map(({ course }) => Math.max(peak(course), course.max ?? 0)));
  const [name, began] = [table.get('table')?.name ?? '', new Date(moments[0]?.time ?? Date.now())];
  const file = `${name.replace(/[^\p{L}\p{N}]+/gu, '-')}-${began.toISOString().slice(0, 10)}`;
  const recap = () => [
    `${name}, ${began.toLocaleDateString(language, { dateStyle: 'long' })}\n\n`,
    ...courses.map(({ name, text }) => `${name}. ${text}\n`),
    '\n',
    ...moments.map(({ time, text }) => `${timeOfDay(time)}  ${text}\n`),
  ];
  const close = () =>
    confirm(
      desk,
      nameOf('gm.close-evening'),
      t('The dice of this evening can then be checked by everyone, and a new evening begins. It cannot be undone.'),
      () => table.call('gm.close-evening'),
    );
  openDialog(desk, t('The evening'), () => [
    courses.map(({ name, course, text }) =>
      h('figure', {}, h('figcaption', {}, h('strong', {}, name), ' ', h('small', {}, text)), chart(course, steps, top)),
    ),
    courses.length > 0 &&
      h(
        'p',
        { class: 'axis faint' },
        h('span', {}, timeOfDay(moments[0]?.time)),
        h('span', {}, timeOfDay(moments.at(-1)?.time)),
      ),
    h(
      'div',
      { class: 'row' },
      button(t('Download the recap'), () => download(`${file}.txt`, recap(), 'text/plain;charset=utf-8'), {
        class: 'primary',
      }),
      button(t('Download the log'), (event) =>
        attempt(event.currentTarget, async () => download(`${file}.json`, await exportLog(table), 'application/json')),
      ),
      desk.isGm && button(nameOf('gm.close-evening'), close),
    ),
  ]);
}
