// The recap of an evening: a chart for each character, and downloads of the recap and the log.

import { attempt } from '../lib/attempt.js';
import { confirm, openDialog } from '../lib/dialog.js';
import { button, download, h, svg } from '../lib/dom.js';
import { language, nameOf, t, timeOfDay } from '../lib/i18n.js';
import { exportLog, readEvening } from './evening-history.js';
import { conditionTexts } from './conditions.js';

/** @import { TableStore } from '../lib/table-store.js' */
/** @import { TrackHistory } from './evening-history.js' */
/** @typedef {Awaited<ReturnType<typeof readEvening>>} Evening */

const WIDTH = 400;
const HEIGHT = 60;

/** @param {TrackHistory} history */
const peak = ({ points }) => points.reduce((most, { value }) => Math.max(most, value), 0);

/** All charts share one scale, so that they can be compared. @param {TrackHistory} history @param {number} steps @param {number} top */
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

/** @param {TableStore} store @param {string} id @param {TrackHistory} history @param {Evening} evening */
function summary(store, id, history, { lines }) {
  const checks = lines.filter(({ character, success }) => character === id && success !== undefined);
  const values = {
    track: history.label,
    start: history.points[0].value,
    peak: peak(history),
    end: history.points.at(-1)?.value ?? 0,
  };
  return [
    t('recap-track-summary', values),
    checks.length > 0 &&
      t('recap-checks-passed', { passed: checks.filter(({ success }) => success).length, all: checks.length }),
    ...conditionTexts(store, id).map((text) => `${text}.`),
  ]
    .filter(Boolean)
    .join(' ');
}

/** @param {TableStore} store */
export async function openRecap(store) {
  const { table } = store;
  const evening = await readEvening(table);
  const { lines, steps } = evening;
  const histories = store.characters.flatMap(({ id, name }) => {
    const history = evening.histories.get(id);
    return history?.points.length ? [{ name, history, text: summary(store, id, history, evening) }] : [];
  });
  const top = Math.max(1, ...histories.map(({ history }) => Math.max(peak(history), history.max ?? 0)));

  const name = table.get('table')?.name ?? '';
  const began = new Date(lines[0]?.time ?? Date.now());
  const file = `${name.replace(/[^\p{L}\p{N}]+/gu, '-')}-${began.toISOString().slice(0, 10)}`;
  const recapText = () => [
    `${name}, ${began.toLocaleDateString(language, { dateStyle: 'long' })}\n\n`,
    ...histories.map(({ name, text }) => `${name}. ${text}\n`),
    '\n',
    ...lines.map(({ time, text }) => `${timeOfDay(time)}  ${text}\n`),
  ];

  const closeEvening = () =>
    confirm(store, nameOf('gm.close-evening'), t('recap-close-warning'), () => table.call('gm.close-evening'));

  openDialog(store, t('recap-the-evening'), () => [
    histories.map(({ name, history, text }) =>
      h(
        'figure',
        {},
        h('figcaption', {}, h('strong', {}, name), ' ', h('small', {}, text)),
        chart(history, steps, top),
      ),
    ),
    histories.length > 0 &&
      h(
        'p',
        { class: 'axis faint' },
        h('span', {}, timeOfDay(lines[0]?.time)),
        h('span', {}, timeOfDay(lines.at(-1)?.time)),
      ),
    h(
      'div',
      { class: 'row' },
      button(t('recap-download-the-recap'), () => download(`${file}.txt`, recapText(), 'text/plain;charset=utf-8'), {
        class: 'primary',
      }),
      button(t('recap-download-the-log'), (event) =>
        attempt(event.currentTarget, async () => download(`${file}.json`, await exportLog(table), 'application/json')),
      ),
      store.isGm && button(nameOf('gm.close-evening'), closeEvening),
    ),
  ]);
}
