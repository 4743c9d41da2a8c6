// The map of a fight, and who is where.

import { formButton } from '../../forms/form.js';
import { fieldHint } from '../../forms/hints.js';
import { commandButton } from '../../lib/attempt.js';
import { openDialog } from '../../lib/dialog.js';
import { button, h, section, smallFor } from '../../lib/dom.js';
import { define } from '../../lib/view.js';
import { nameOf, t } from '../../lib/i18n.js';

/** @import { Map, Zone } from '../../../client/api.js' */
/** @import { TableStore } from '../../lib/table-store.js' */

/** @param {TableStore} store @param {string} feature A field of a zone, such as `dark`. */
function featureButton(store, feature) {
  const explain = () => openDialog(store, nameOf(feature), () => h('p', {}, fieldHint('Zone', feature, store.gameKey)));
  return button(nameOf(feature), explain, { class: 'tag', 'aria-haspopup': 'dialog' });
}

/** @param {TableStore} store @param {Map} map @param {Zone} zone */
function zoneView(store, map, { name, ...features }) {
  const isHere = (/** @type {{ id: string }} */ { id }) => store.table.get('position', id)?.zone === name;
  const label = (/** @type {{ id: string, name: string }} */ who) => {
    const engaged =
      store.table
        .get('position', who.id)
        ?.engaged.map((id) => store.characterName(id))
        .filter(Boolean) ?? [];
    return engaged.length > 0 ? t('year-zero-engaged-with', { name: who.name, others: engaged.join(', ') }) : who.name;
  };
  const ways = map.borders
    .filter(({ from, to }) => from === name || to === name)
    .map(
      ({ from, to, door, locked }) =>
        `${from === name ? to : from}${door || locked ? ` (${nameOf(locked ? 'locked' : 'door')})` : ''}`,
    );
  const place = t('year-zero-place-here');
  return h(
    'li',
    { class: 'row', 'data-key': name },
    h(
      'div',
      {},
      h('strong', {}, name),
      Object.entries(features).map(([feature, has]) => has && featureButton(store, feature)),
      h('p', {}, store.charactersAndVehicles.filter(isHere).map(label).join(', ')),
      ways.length > 0 && h('small', {}, t('year-zero-leads-to', { zones: ways.join(', ') })),
    ),
    features.hidden &&
      commandButton(
        store,
        nameOf('combat.reveal-zone'),
        'combat.reveal-zone',
        { zone: name },
        smallFor(nameOf('combat.reveal-zone'), name),
      ),
    formButton(
      store,
      'combat.place',
      { fixed: { zone: name }, primary: ['characters'], title: `${place}: ${name}` },
      place,
      { class: 'small', 'aria-label': `${place}: ${name}` },
    ),
  );
}

define('dt-zones', (store) => {
  const { map } = store;
  const edit = formButton(store, 'combat.set-map', { values: map ?? { zones: [{}] } }, undefined, { class: 'small' });
  return (
    (map || edit) &&
    section(
      t('year-zero-zones'),
      h(
        'ul',
        { class: 'gear' },
        map?.zones.map((zone) => zoneView(store, map, zone)),
      ),
      edit,
    )
  );
});
