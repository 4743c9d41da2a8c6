// What Year Zero adds to the page: archetypes, zones, hazards, vehicles, chases and journeys.

import { formButton } from '../../forms/form.js';
import { commandButton } from '../../lib/attempt.js';
import { h, smallFor } from '../../lib/dom.js';
import { nameOf, t } from '../../lib/i18n.js';
import { creationControls } from './archetypes.js';
import './chase.js';
import { extinguishButton, hazardButton } from './hazards.js';
import './journey.js';
import { vehicleActions } from './vehicles.js';
import './zones.js';

/** @import { Detail, GameViews, Slots } from '../../lib/game.js' */

const NEW_CHASE = { values: { range: 'RANGE_MEDIUM' } };
const NEW_TRAVEL_MAP = { values: { width: 10, height: 8, terrain: 'TERRAIN_OPEN' } };

/** @type {Slots['details']} */
function details({ table }, who) {
  const { specialties = [], personality = {} } = table.get('sheet', who.id)?.yearZero ?? {};
  const labels = specialties.map(({ label, weapon }) => (weapon ? `${label} (${weapon})` : label));
  return [
    [nameOf('specialties'), labels.join(', ')],
    ...Object.entries(personality).map(([key, text]) => /** @type {Detail} */ ([nameOf(key), text])),
  ];
}

/** @type {Slots['gmTools']} */
const gmTools = (store) => [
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
  slots: {
    details,
    otherActions: (store, who) => [vehicleActions(store, who), extinguishButton(store, who)],
    itemButtons: supplyButton,
    gmTools,
    tableSections: () => h('dt-zones'),
    paneTab,
    pane: () => [h('dt-chase'), h('dt-journey')],
  },
};
