// A chase: the range, the obstacle, and the maneuvers face down.

import { formButton } from '../../forms/form.js';
import { oneOf } from '../../forms/inputs.js';
import { commandButton } from '../../lib/attempt.js';
import { button, h } from '../../lib/dom.js';
import { define } from '../../lib/view.js';
import { choiceName, nameOf, t } from '../../lib/i18n.js';
import { openOfferGroup } from '../../views/offers.js';

/** @import { Chase, ChaseSide } from '../../../client/api.js' */
/** @import { ControlMaker } from '../../forms/table-controls.js' */
/** @import { TableStore } from '../../lib/table-store.js' */

const RANGES = ['RANGE_ENGAGED', 'RANGE_SHORT', 'RANGE_MEDIUM', 'RANGE_LONG', 'RANGE_EXTREME'];

/** Offers only what the side of the form's character can do. @type {ControlMaker} */
export function maneuverControl({ store, label, value, options, follow }) {
  const node = h('div');
  let control = oneOf(label, options, value);
  let shownFor = /** @type {string | undefined | null} */ (null);

  follow('character', (character) => {
    if (character === shownFor) return;
    shownFor = character;

    // Release 0.1.0 stored its chases without this list.
    const { prey, pursuers } = store.table.get('chase') ?? {};
    const open = /** @type {string[]} */ ([prey, pursuers].find((it) => it?.leader === character)?.openManeuvers ?? []);
    const offered = options.filter(({ key }) => open.length === 0 || open.includes(key));
    control = oneOf(label, offered, control.read());
    node.replaceChildren(control.node);
  });
  return { node, read: () => control.read() };
}

/** @param {TableStore} store @param {Chase} chase @param {string} title @param {ChaseSide} [side] */
function sideView(store, chase, title, side) {
  const { characters = [], leader = '', chosen, label, maneuver } = side ?? {};
  const ownChoice = store.table.get('maneuver', leader);
  const [state, face] = chase.revealed
    ? ['up', label]
    : chosen
      ? ['down', ownChoice ? [ownChoice.label, h('small', {}, t('year-zero-face-down'))] : t('year-zero-face-down')]
      : ['none', t('year-zero-choosing')];
  const shown = chase.revealed ? maneuver : ownChoice?.maneuver;
  const change = () => openOfferGroup(store, leader, 'chase', nameOf('chase.choose'));
  return h(
    'div',
    { role: 'group', 'aria-label': title },
    h('h3', {}, title),
    h(
      'p',
      {},
      characters
        .map((id) => (id === leader ? h('strong', {}, store.characterName(id)) : store.characterName(id)))
        .flatMap((name, index) => [index > 0 && ', ', name]),
    ),
    h('div', { class: 'maneuver', 'data-face': state }, face),
    shown && h('p', { class: 'about' }, store.guide?.explanations[shown]),
    !chase.revealed && label && h('small', {}, t('year-zero-last-maneuver', { maneuver: label })),
    ownChoice && button(t('year-zero-change'), change, { class: 'small' }),
  );
}

/** @param {TableStore} store @param {Chase} chase */
function gmControls(store, { round, revealed, prey, pursuers }) {
  const isReady = prey?.chosen && pursuers?.chosen;
  return h(
    'div',
    { class: 'row actions' },
    !revealed && [
      commandButton(
        store,
        nameOf('chase.reveal'),
        'chase.reveal',
        { round },
        { class: isReady ? 'primary' : undefined },
      ),
      formButton(store, 'chase.reveal', { fixed: { round } }, t('year-zero-pick-the-obstacle')),
    ],
    commandButton(store, t('year-zero-chase-to-fight'), 'chase.end', { fight: true }, { 'data-key': 'fight' }),
    commandButton(store, nameOf('chase.end'), 'chase.end', {}, { 'data-key': 'end' }),
  );
}

define('dt-chase', (store) => {
  const chase = store.table.get('chase');
  if (!chase) return undefined;
  const step = (/** @type {string} */ range) =>
    h('li', { 'aria-current': range === chase.range }, choiceName(range, 1));
  return h(
    'section',
    { class: 'chase', 'aria-label': t('year-zero-chase') },
    h('h2', {}, t('year-zero-chase-round', { round: chase.round })),
    h('ol', { class: 'ranges', 'aria-label': nameOf('range') }, RANGES.map(step)),
    h(
      'div',
      { class: 'sides' },
      sideView(store, chase, nameOf('pursuers'), chase.pursuers),
      sideView(store, chase, nameOf('prey'), chase.prey),
    ),
    chase.obstacleText &&
      h(
        'p',
        { class: chase.revealed ? 'warning' : 'faint' },
        !chase.revealed && `${t('year-zero-last-round')} · `,
        chase.obstacleText,
      ),
    store.isGm && gmControls(store, chase),
  );
});
