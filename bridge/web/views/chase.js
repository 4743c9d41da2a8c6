// A chase: the range, the obstacle, and the maneuvers face down.

import { formButton } from '../forms/form.js';
import { command } from '../lib/attempt.js';
import { h } from '../lib/dom.js';
import { define } from '../lib/view.js';
import { choiceName, nameOf, t } from '../lib/words.js';

/** @import { Chase, ChaseSide } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */

const RANGES = ['RANGE_ENGAGED', 'RANGE_SHORT', 'RANGE_MEDIUM', 'RANGE_LONG', 'RANGE_EXTREME'];

/** @param {Desk} desk @param {Chase} chase @param {string} title @param {ChaseSide} [side] */
function sideView(desk, chase, title, side) {
  const { characters = [], leader = '', chosen, label } = side ?? {};
  const own = desk.table.get('maneuver', leader);
  const [state, face] = chase.revealed
    ? ['up', label]
    : chosen
      ? ['down', own ? [own.label, h('small', {}, t('Face down'))] : t('Face down')]
      : ['none', t('Choosing…')];
  const again = { fixed: { character: leader }, values: { maneuver: own?.maneuver } };
  return h(
    'div',
    { role: 'group', 'aria-label': title },
    h('h3', {}, title),
    h(
      'p',
      {},
      characters
        .map((id) => (id === leader ? h('strong', {}, desk.nameOf(id)) : desk.nameOf(id)))
        .flatMap((name, index) => [index > 0 && ', ', name]),
    ),
    h('div', { class: 'maneuver', 'data-face': state }, face),
    !chase.revealed && label && h('small', {}, t('Last round: {maneuver}', { maneuver: label })),
    own && formButton(desk, 'chase.choose', again, t('Change'), { class: 'small' }),
  );
}

/** @param {Desk} desk @param {Chase} chase */
function controls(desk, { round, revealed, prey, pursuers }) {
  const isReady = prey?.chosen && pursuers?.chosen;
  return h(
    'div',
    { class: 'row deeds' },
    !revealed && [
      command(desk, nameOf('chase.reveal'), 'chase.reveal', { round }, { class: isReady ? 'primary' : undefined }),
      formButton(desk, 'chase.reveal', { fixed: { round } }, t('Pick the obstacle')),
    ],
    command(desk, t('Turn it into a fight'), 'chase.end', { fight: true }, { 'data-key': 'fight' }),
    command(desk, nameOf('chase.end'), 'chase.end', {}, { 'data-key': 'end' }),
  );
}

define('dt-chase', (desk) => {
  const chase = desk.table.get('chase');
  if (!chase) return undefined;
  const step = (/** @type {string} */ range) =>
    h('li', { 'aria-current': range === chase.range }, choiceName(range, 1));
  return h(
    'section',
    { class: 'chase', 'aria-label': t('Chase') },
    h('h2', {}, t('Chase, round {round}', { round: chase.round })),
    h('ol', { class: 'ranges', 'aria-label': nameOf('range') }, RANGES.map(step)),
    h(
      'div',
      { class: 'sides' },
      sideView(desk, chase, nameOf('pursuers'), chase.pursuers),
      sideView(desk, chase, nameOf('prey'), chase.prey),
    ),
    chase.obstacleText &&
      h(
        'p',
        { class: chase.revealed ? 'warning' : 'faint' },
        !chase.revealed && `${t('Last round')} · `,
        chase.obstacleText,
      ),
    desk.isGm && controls(desk, chase),
  );
});
