// The map of a fight, and who is where.

import { formButton } from '../forms/form.js';
import { h, section } from '../lib/dom.js';
import { define } from '../lib/view.js';
import { nameOf, t } from '../lib/words.js';

/** @import { Map, Zone } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */

/** @param {Desk} desk @param {Map} map @param {Zone} zone */
function zoneView(desk, map, { name, ...features }) {
  const isHere = (/** @type {{ id: string }} */ { id }) => desk.table.get('position', id)?.zone === name;
  const label = (/** @type {{ id: string, name: string }} */ who) => {
    const engaged =
      desk.table
        .get('position', who.id)
        ?.engaged.map((id) => desk.nameOf(id))
        .filter(Boolean) ?? [];
    return engaged.length > 0
      ? t('{name} (engaged with {others})', { name: who.name, others: engaged.join(', ') })
      : who.name;
  };
  const ways = map.borders
    .filter(({ from, to }) => from === name || to === name)
    .map(
      ({ from, to, door, locked }) =>
        `${from === name ? to : from}${door || locked ? ` (${nameOf(locked ? 'locked' : 'door')})` : ''}`,
    );
  const place = t('Place here');
  return h(
    'li',
    { class: 'row', 'data-key': name },
    h(
      'div',
      {},
      h('strong', {}, name),
      Object.entries(features).map(([feature, has]) => has && h('span', { class: 'tag' }, nameOf(feature))),
      h('p', {}, desk.castAndConveyances.filter(isHere).map(label).join(', ')),
      ways.length > 0 && h('small', {}, t('Leads to {zones}', { zones: ways.join(', ') })),
    ),
    formButton(
      desk,
      'combat.place',
      { fixed: { zone: name }, lead: ['characters'], title: `${place}: ${name}` },
      place,
      { class: 'small', 'aria-label': `${place}: ${name}` },
    ),
  );
}

define('dt-zones', (desk) => {
  const map = desk.table.get('map');
  const edit = formButton(desk, 'combat.set-map', { values: map ?? { zones: [{}] } }, undefined, { class: 'small' });
  return (
    (map || edit) &&
    section(
      t('Zones'),
      h(
        'ul',
        { class: 'gear' },
        map?.zones.map((zone) => zoneView(desk, map, zone)),
      ),
      edit,
    )
  );
});
