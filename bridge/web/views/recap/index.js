// The recap of any evening, with a chart for each character, and its downloads.

import { actionButton } from '../../lib/attempt.js';
import { confirm, openDialog } from '../../lib/dialog.js';
import { button, download, h, section, svg } from '../../lib/dom.js';
import { language, nameOf, t, timeOfDay } from '../../lib/i18n.js';
import { charactersOf, peak, scenesOf } from './account.js';
import { exportLog, isPublic, readEvening } from './history.js';

/** @import { TableStore } from '../../lib/table-store.js' */
/** @import { Course, Evening } from './history.js' */

const WIDTH = 400;
const HEIGHT = 60;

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

/** @param {Evening} evening */
function charactersView(evening) {
  const characters = charactersOf(evening);
  const top = Math.max(1, ...characters.map(({ course }) => Math.max(peak(course), course.max ?? 0)));
  const figures = characters.map(({ name, course, text }) =>
    h(
      'figure',
      {},
      h('figcaption', {}, h('strong', {}, name), ' ', h('small', {}, text)),
      peak(course) > 0 && chart(course, evening.steps, top),
    ),
  );

  const times = [evening.events[0], evening.events.at(-1)].map((event) => h('span', {}, timeOfDay(event?.time)));
  return figures.length > 0 && section(t('recap-by-character'), figures, h('p', { class: 'axis faint' }, times));
}

/** @param {Evening} evening */
function scenesView(evening) {
  const scenes = scenesOf(evening).map(({ title, time, lines }) => {
    const items = lines.map(({ text, isSecret }) =>
      h('li', {}, isSecret && [h('span', { class: 'tag' }, t('common-secret')), ' '], text),
    );
    return h(
      'div',
      { class: 'scene' },
      h('p', {}, h('strong', {}, title), ' ', h('small', {}, timeOfDay(time))),
      h('ul', {}, items),
    );
  });
  return section(
    t('recap-by-scene'),
    scenes.length > 0 ? scenes : h('p', { class: 'faint' }, t('recap-nothing-happened')),
  );
}

/** @param {Evening} evening */
const beginning = ({ events }) => new Date(events[0]?.time ?? Date.now());

/** @param {Evening} evening */
const longDate = (evening) => beginning(evening).toLocaleDateString(language, { dateStyle: 'long' });

/** The table's name and the day on which the evening began, in the reader's time zone. @param {TableStore} store @param {Evening} evening */
function fileName({ table }, evening) {
  const began = beginning(evening);
  const day = [began.getFullYear(), began.getMonth() + 1, began.getDate()].map((part) => String(part).padStart(2, '0'));
  return [table.get('table')?.name.replace(/[^\p{L}\p{N}]+/gu, '-'), ...day].join('-');
}

/** @param {TableStore} store @param {Evening} evening @param {string} file */
function downloadText({ table }, evening, file) {
  const scenes = scenesOf(evening).flatMap(({ title, time, lines }) => [
    `${timeOfDay(time)}  ${title}`,
    ...lines.map(({ text, isSecret }) => `- ${isSecret ? `[${t('common-secret')}] ` : ''}${text}`),
    '',
  ]);
  const characters = charactersOf(evening).map(({ name, text }) => `${name}. ${text}`);

  const lines = [`${table.get('table')?.name}, ${longDate(evening)}`, '', ...scenes, ...characters, ''];
  download(`${file}.txt`, [lines.join('\n')], 'text/plain;charset=utf-8');
}

/** @param {TableStore} store @param {Evening} evening @param {number} back */
function downloadButtons(store, evening, back) {
  const { table, isGm } = store;
  const file = fileName(store, evening);
  const saveOwn = () => downloadText(store, evening, isGm ? `${file}-${t('recap-file-with-secrets')}` : file);
  const savePublic = async () => downloadText(store, await readEvening(table, back, isPublic), file);
  const saveLog = async () => download(`${file}.json`, await exportLog(table), 'application/json');

  return [
    isGm && actionButton(t('recap-download-to-share'), savePublic, { class: 'primary' }),
    button(isGm ? t('recap-download-with-secrets') : t('recap-download-the-recap'), saveOwn, {
      class: isGm ? undefined : 'primary',
    }),
    actionButton(t('recap-download-the-log'), saveLog),
  ];
}

/** @param {TableStore} store @param {number} [back] How many evenings back it lies. */
export async function openRecap(store, back = 0) {
  const evening = await readEvening(store.table, back);
  const closeEvening = () =>
    confirm(store, nameOf('gm.close-evening'), t('recap-close-warning'), () => store.table.call('gm.close-evening'));

  openDialog(store, t('recap-the-evening-of', { date: longDate(evening) }), (close) => {
    const turnButton = (/** @type {string} */ label, /** @type {number} */ to) =>
      actionButton(label, () => openRecap(store, to).then(close), { class: 'small' });
    const turns = [
      evening.hasEarlier && turnButton(t('recap-earlier'), back + 1),
      back > 0 && turnButton(t('recap-later'), back - 1),
    ];

    return [
      h('div', { class: 'row' }, turns),
      scenesView(evening),
      charactersView(evening),
      h(
        'div',
        { class: 'row actions' },
        downloadButtons(store, evening, back),
        store.isGm && back === 0 && button(nameOf('gm.close-evening'), closeEvening),
      ),
    ];
  });
}
