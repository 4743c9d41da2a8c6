// What came of a simulation, as bars with their intervals.

import { h } from '../lib/dom.js';
import { decimal, percent, t } from '../lib/words.js';

/** @import { Estimate, Forecast, Prospects } from '../../client/api.js' */

/** The page's policy allows no style attribute. @param {string} kind @param {Record<string, number>} shares */
function sized(kind, shares) {
  const node = h('span', { class: kind });
  for (const [name, share] of Object.entries(shares)) node.style.setProperty(`--${name}`, `${share * 100}%`);
  return node;
}

/** @param {string} label @param {Estimate | undefined} estimate @param {string} [tone] */
function chance(label, estimate, tone = '') {
  if (!estimate) return undefined;
  const { value, low, high } = estimate;
  return h(
    'li',
    { class: tone },
    h('span', {}, label),
    h('span', { class: 'gauge' }, sized('share', { value }), sized('interval', { low, high })),
    h('b', {}, percent(value)),
    h('small', {}, `${Math.floor(low * 100)}–${Math.ceil(high * 100)}`),
  );
}

/** @param {Prospects} who */
const prospects = ({ name, down, dying, dead, dread, panic, fright }) =>
  h(
    'section',
    { 'aria-label': name },
    h('h4', {}, name),
    h(
      'ul',
      {},
      chance(t('Goes down'), down),
      chance(t('Is dying'), dying),
      chance(t('Dies in the fight'), dead),
      chance(t('Dread'), dread, 'mind'),
      chance(t('Panics'), panic, 'mind'),
      chance(t('Takes fright'), fright, 'mind'),
    ),
  );

/** @param {Forecast} forecast */
function rounds({ rounds, fightsByRounds, runs }) {
  if (!rounds) return undefined;
  const most = Math.max(...fightsByRounds);
  const column = (/** @type {number} */ count, /** @type {number} */ round) =>
    (round > 0 || count > 0) &&
    h('span', { title: percent(count / runs) }, sized('share', { value: count / most }), h('small', {}, round));
  const [mean, low, high] = [rounds.value, rounds.low, rounds.high].map(decimal);
  const caption = t('{mean} rounds on average ({low}–{high})', { mean, low, high });
  return h(
    'figure',
    {},
    h('figcaption', {}, caption),
    h('div', { class: 'columns', role: 'img', 'aria-label': t('Fights by their rounds') }, fightsByRounds.map(column)),
  );
}

/** @param {Forecast} forecast */
export function forecastView(forecast) {
  const { runs, seed, cutShort, characters } = forecast;
  const foes = characters.filter(({ inParty }) => !inParty);
  return h(
    'div',
    { role: 'status' },
    h('h3', {}, t('The forecast')),
    h(
      'ul',
      {},
      chance(t('The party wins'), forecast.partyWins, 'good'),
      chance(t('The foes win'), forecast.foesWin),
      !!forecast.undecided?.value && chance(t('Undecided'), forecast.undecided, 'mind'),
      forecast.rounds && chance(t('Someone is dying'), forecast.partyInPeril),
    ),
    rounds(forecast),
    characters.filter(({ inParty }) => inParty).map(prospects),
    foes.length > 0 && h('details', {}, h('summary', {}, t('The foes')), foes.map(prospects)),
    h(
      'p',
      { class: 'faint' },
      cutShort && `${t('Its time ran out.')} `,
      t('{runs} runs, with seed {seed}. The small figures are 95% intervals.', { runs: decimal(runs), seed }),
    ),
  );
}
