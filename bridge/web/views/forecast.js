// A simulation's results, as bars with their confidence intervals.

import { h } from '../lib/dom.js';
import { decimal, percent, t } from '../lib/i18n.js';

/** @import { Estimate, Forecast, Prospects } from '../../client/api.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** A bar whose size is set through the CSSOM, since the content security policy forbids style attributes. @param {string} kind @param {Record<string, number>} shares */
function bar(kind, shares) {
  const node = h('span', { class: kind });
  for (const [name, share] of Object.entries(shares)) node.style.setProperty(`--${name}`, `${share * 100}%`);
  return node;
}

/** @param {string} label @param {Estimate | undefined} estimate @param {string} [tone] */
function chanceRow(label, estimate, tone = '') {
  if (!estimate) return undefined;
  const { value, low, high } = estimate;
  return h(
    'li',
    { class: tone },
    h('span', {}, label),
    h('span', { class: 'gauge' }, bar('share', { value }), bar('interval', { low, high })),
    h('b', {}, percent(value)),
    h('small', {}, `${Math.floor(low * 100)}–${Math.ceil(high * 100)}`),
  );
}

/** @param {Prospects} who */
const characterForecast = ({ name, down, dying, dead, dread, panic, fright }) =>
  h(
    'section',
    { 'aria-label': name },
    h('h4', {}, name),
    h(
      'ul',
      {},
      chanceRow(t('simulator-goes-down'), down),
      chanceRow(t('simulator-is-dying'), dying),
      chanceRow(t('simulator-dies-in-the-fight'), dead),
      chanceRow(t('simulator-dread'), dread, 'mind'),
      chanceRow(t('simulator-panics'), panic, 'mind'),
      chanceRow(t('simulator-takes-fright'), fright, 'mind'),
    ),
  );

/** @param {Forecast} forecast */
function roundsChart({ rounds, fightsByRounds, runs }) {
  if (!rounds) return undefined;
  const most = Math.max(...fightsByRounds);
  const column = (/** @type {number} */ count, /** @type {number} */ round) =>
    (round > 0 || count > 0) &&
    h('span', { title: percent(count / runs) }, bar('share', { value: count / most }), h('small', {}, round));
  const [mean, low, high] = [rounds.value, rounds.low, rounds.high].map(decimal);
  const caption = t('simulator-average-rounds', { mean, low, high });
  return h(
    'figure',
    {},
    h('figcaption', {}, caption),
    h(
      'div',
      { class: 'columns', role: 'img', 'aria-label': t('simulator-fights-by-their-rounds') },
      fightsByRounds.map(column),
    ),
  );
}

/** What the fighters of a simulation never do, although those at the table can. @param {TableStore} store */
const tacticsView = (store) =>
  h(
    'p',
    { class: 'faint' },
    t('simulator-tactics'),
    store.hasVerb('magic.cast') && ` ${t('simulator-tactics-of-casters')}`,
  );

/** @param {TableStore} store @param {Forecast} forecast */
export function forecastView(store, forecast) {
  const { runs, seed, cutShort, characters } = forecast;
  const foes = characters.filter(({ inParty }) => !inParty);
  return h(
    'div',
    { role: 'status' },
    h('h3', {}, t('simulator-the-forecast')),
    h(
      'ul',
      {},
      chanceRow(t('simulator-the-party-wins'), forecast.partyWins, 'good'),
      chanceRow(t('simulator-the-foes-win'), forecast.foesWin),
      !!forecast.undecided?.value && chanceRow(t('simulator-undecided'), forecast.undecided, 'mind'),
      forecast.rounds && chanceRow(t('simulator-someone-is-dying'), forecast.partyInPeril),
    ),
    forecast.rounds && tacticsView(store),
    roundsChart(forecast),
    characters.filter(({ inParty }) => inParty).map(characterForecast),
    foes.length > 0 && h('details', {}, h('summary', {}, t('simulator-the-foes')), foes.map(characterForecast)),
    h(
      'p',
      { class: 'faint' },
      cutShort && `${t('simulator-its-time-ran-out')} `,
      t('simulator-footnote', { runs: decimal(runs), seed }),
    ),
  );
}
