// The form for the map of a fight. A zone keeps its borders, and those who are in it, when its name is changed.

import { messageControl } from '../../forms/fields.js';
import { changingSelect, required, rows } from '../../forms/inputs.js';
import { h } from '../../lib/dom.js';
import { addCheck } from '../../lib/faults.js';
import { t } from '../../lib/i18n.js';

/** @import { Zone } from '../../../client/api.js' */
/** @import { Control } from '../../forms/inputs.js' */
/** @import { ControlMaker } from '../../forms/table-controls.js' */
/** @import { TableStore } from '../../lib/table-store.js' */
/** @typedef {Partial<Zone>} ZoneRow */

/** The names of those who are in a zone that the form no longer has. @param {TableStore} store @param {ZoneRow[]} zones */
function strandedNames({ table, map, charactersAndVehicles }, zones) {
  const kept = zones.flatMap(({ name, formerly }) => [name, formerly]);
  const removed = map?.zones.filter(({ name }) => !kept.includes(name)) ?? [];
  const isStranded = (/** @type {{ id: string }} */ { id }) =>
    removed.some(({ name }) => name === table.get('position', id)?.zone);
  return charactersAndVehicles.filter(isStranded).map(({ name }) => name);
}

/** @type {ControlMaker} */
function zonesControl({ store, context, label, value = [], follow }) {
  /** @param {ZoneRow} [zone] @returns {Control} */
  const row = (zone) => {
    const { node, read } = messageControl(context, 'Zone', zone);
    const readZone = () => (zone?.name ? { ...read(), formerly: zone.name } : read());

    const nameField = /** @type {HTMLElement} */ (node.querySelector('[data-field=name]'));
    addCheck(nameField, () => readZone() && !readZone().name && t('forms-fill-in'));
    return { node, read: readZone };
  };
  const { node, read } = rows(label, row, value);

  const warning = h('p', { class: 'warning' });
  follow('zones', (zones = []) => {
    const names = strandedNames(store, zones).join(', ');
    warning.textContent = names && t('forms-zone-is-occupied', { names });
  });
  return { node: h('div', {}, node, warning), read };
}

/** One end of a border. An option's key is its zone's old name, so that the choice outlasts a new one. @type {ControlMaker} */
function borderEnd({ label, value, follow }) {
  const { node, read, offer } = changingSelect(label, value);
  const keyOf = (/** @type {ZoneRow} */ { name, formerly }) => formerly ?? `new ${name}`;

  /** @type {ZoneRow[]} */
  let zones = [];
  follow('zones', (all = []) => {
    zones = all;
    offer(zones.map((zone) => ({ key: keyOf(zone), label: zone.name ?? '' })));
  });
  return required({ node, read: () => zones.find((zone) => keyOf(zone) === read())?.name }, t('forms-choose-one'));
}

/** @type {Record<string, ControlMaker>} */
export const mapControls = { 'Map.zones': zonesControl, 'Border.from': borderEnd, 'Border.to': borderEnd };
