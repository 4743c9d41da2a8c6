// What Year Zero adds to the page: archetypes, zones, hazards, chases and journeys.

import { formButton } from '../../forms/form.js';
import { commandButton } from '../../lib/attempt.js';
import { h, smallFor } from '../../lib/dom.js';
import { nameOf, t } from '../../lib/i18n.js';
import { storyButton } from './acts.js';
import { creationControls } from './archetypes.js';
import { maneuverControl } from './chase.js';
import { checkControls, checkPlan, difficultyText, poolButton } from './checks.js';
import { hazardButton } from './hazards.js';
import './journey.js';
import { mapControls } from './map-form.js';
import './zones.js';

/** @import { Specialty } from '../../../client/api.js' */
/** @import { Detail, GameViews, Slots } from '../../lib/game.js' */

const NEW_CHASE = { values: { range: 'RANGE_MEDIUM' } };
const NEW_TRAVEL_MAP = { values: { width: 10, height: 8, terrain: 'TERRAIN_OPEN' } };

/** @type {Slots['details']} */
function details({ table, guide }, who) {
  const { specialties = [], personality = {}, archetypeName } = table.get('sheet', who.id)?.yearZero ?? {};

  /** The guide's text follows the table's language, and the sheet's outlasts its pack. @param {Specialty} specialty @returns {Detail} */
  const explained = ({ key, label, weapon, about }) => [
    `${nameOf('specialty')}: ${weapon ? `${label} (${weapon})` : label}`,
    guide?.specialties.find((it) => it.key === key)?.about || about || '—',
  ];
  return [
    [nameOf('archetype'), archetypeName],
    ...specialties.map(explained),
    ...Object.entries(personality).map(([key, text]) => /** @type {Detail} */ ([nameOf(key), text])),
  ];
}

/** @type {Slots['gmTools']} */
const gmTools = (store) => [
  storyButton(store),
  hazardButton(store),
  !store.table.get('chase') && formButton(store, 'chase.start', NEW_CHASE, t('year-zero-chase')),
  !store.table.get('travel-map') && formButton(store, 'journey.set-map', NEW_TRAVEL_MAP, t('year-zero-travel-map')),
];

/** @type {Slots['itemButtons']} */
function supplyButton(store, character, item) {
  if (item.supply === undefined || !store.hasVerb('roll.supply')) return undefined;
  const label = nameOf('roll.supply');
  return commandButton(store, label, 'roll.supply', { character, item: item.id }, smallFor(label, item.name));
}

/** A new chase or journey comes to the front for everyone, and a new map for the GM. @type {Slots['paneTab']} */
function paneTab({ table, isGm }) {
  const chase = table.get('chase');
  if (chase) return [{ label: t('year-zero-chase'), scene: chase.id }];
  if (!table.get('travel-map')) return [];
  if (table.get('journey')) return [{ label: t('year-zero-map'), scene: 'journey' }];
  return [{ label: t('year-zero-map'), scene: isGm ? 'map' : '' }];
}

/** @type {GameViews} */
export const yearZero = {
  gauges: ['health', 'stress', 'hull'],
  creationControls,
  checkPlan,
  difficultyText,
  ratingHint: () => t('year-zero-rating-hint'),
  fieldControls: { ...checkControls, ...mapControls, 'ChooseManeuver.maneuver': maneuverControl },
  slots: {
    details,
    diceTools: poolButton,
    isUndecided: (roll) => Boolean(roll.yearZero?.awaitsOpposition),
    itemButtons: supplyButton,
    gmTools,
    tableSections: () => h('dt-zones'),
    paneTab,
    pane: () => [h('dt-chase'), h('dt-journey')],
  },
};
