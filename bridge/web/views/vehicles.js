// What a character can do with vehicles and mounts.

import { formButton } from '../forms/form.js';
import { oneOf } from '../forms/inputs.js';
import { named } from '../forms/known.js';
import { command } from '../lib/attempt.js';
import { nameOf, t } from '../lib/words.js';

/** @import { Character } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */

/** @param {Desk} desk @param {Character} who */
export function vehicleDeeds(desk, { id: character, conveyance }) {
  const { table, conveyances } = desk;
  const [fixed, { aboard = '', drives } = {}] = [{ character }, table.get('position', character)];
  const vehicles = conveyances.filter((it) => it.conveyance === 'CONVEYANCE_VEHICLE');
  const isAtTheWheel = drives && vehicles.some(({ id }) => id === aboard);
  const pick = (/** @type {string} */ field, /** @type {Character[]} */ all) => () => ({
    [field]: oneOf(nameOf(field), named(all), all.length === 1 ? all[0].id : undefined),
  });
  const others = desk.castAndConveyances.filter(({ id }) => id !== character && id !== aboard);
  const ram = { fixed: { character, yearZero: { ram: true } }, controls: pick('target', others), without: ['weapon'] };
  return (
    conveyances.length > 0 &&
    conveyance === 'CONVEYANCE_UNSPECIFIED' && [
      aboard
        ? command(desk, nameOf('combat.alight'), 'combat.alight', fixed, { 'data-key': 'alight' })
        : formButton(desk, 'combat.board', { fixed, controls: pick('vehicle', conveyances) }),
      aboard &&
        !drives &&
        command(desk, t('Take the wheel'), 'combat.board', { character, vehicle: aboard }, { 'data-key': 'wheel' }),
      isAtTheWheel &&
        !table.get('position', aboard)?.running &&
        command(desk, nameOf('combat.start-engine'), 'combat.start-engine', fixed, { 'data-key': 'engine' }),
      isAtTheWheel &&
        desk.isFighting(character) &&
        formButton(desk, 'combat.attack', { ...ram, title: nameOf('ram') }, nameOf('ram'), { 'data-key': 'ram' }),
      isAtTheWheel &&
        table.get('tracks', aboard)?.tracks.altitude &&
        formButton(desk, 'combat.move', { fixed, lead: ['climb'] }, nameOf('climb'), { 'data-key': 'climb' }),
      vehicles.length > 0 &&
        !desk.isFighting(character) &&
        formButton(desk, 'character.repair', { fixed, controls: pick('target', vehicles), without: ['item'] }),
    ]
  );
}
