// What a character can do with vehicles and mounts.

import { formButton } from '../../forms/form.js';
import { oneOf } from '../../forms/inputs.js';
import { namedOptions } from '../../forms/options.js';
import { commandButton } from '../../lib/attempt.js';
import { nameOf, t } from '../../lib/i18n.js';

/** @import { Character } from '../../../client/api.js' */
/** @import { TableStore } from '../../lib/table-store.js' */

/** @param {TableStore} store @param {Character} who */
export function vehicleActions(store, { id: character, conveyance }) {
  const { table, vehiclesAndMounts } = store;
  if (vehiclesAndMounts.length === 0 || conveyance !== 'CONVEYANCE_UNSPECIFIED') return undefined;

  const fixed = { character };
  const { aboard = '', drives } = table.get('position', character) ?? {};
  const vehicles = vehiclesAndMounts.filter((it) => it.conveyance === 'CONVEYANCE_VEHICLE');
  const isAtTheWheel = drives && vehicles.some(({ id }) => id === aboard);

  const pick = (/** @type {string} */ field, /** @type {Character[]} */ all) => () => ({
    [field]: oneOf(nameOf(field), namedOptions(all), all.length === 1 ? all[0].id : undefined),
  });
  const others = store.charactersAndVehicles.filter(({ id }) => id !== character && id !== aboard);
  const ram = { fixed: { character, yearZero: { ram: true } }, controls: pick('target', others), omit: ['weapon'] };

  return [
    aboard
      ? commandButton(store, nameOf('combat.alight'), 'combat.alight', fixed, { 'data-key': 'alight' })
      : formButton(store, 'combat.board', { fixed, controls: pick('vehicle', vehiclesAndMounts) }),
    aboard &&
      !drives &&
      commandButton(
        store,
        t('year-zero-take-the-wheel'),
        'combat.board',
        { character, vehicle: aboard },
        { 'data-key': 'wheel' },
      ),
    isAtTheWheel &&
      !table.get('position', aboard)?.running &&
      commandButton(store, nameOf('combat.start-engine'), 'combat.start-engine', fixed, { 'data-key': 'engine' }),
    isAtTheWheel &&
      store.isFighting(character) &&
      formButton(store, 'combat.attack', { ...ram, title: nameOf('ram') }, nameOf('ram'), { 'data-key': 'ram' }),
    isAtTheWheel &&
      table.get('tracks', aboard)?.tracks.altitude &&
      formButton(store, 'combat.move', { fixed, primary: ['climb'] }, nameOf('climb'), { 'data-key': 'climb' }),
    vehicles.length > 0 &&
      !store.isFighting(character) &&
      formButton(store, 'character.repair', { fixed, controls: pick('target', vehicles), omit: ['item'] }),
  ];
}
