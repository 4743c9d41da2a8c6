// The form that simulates an encounter, to show the GM what it would do to the party.

import { Refusal } from '../../client/dreadtable.js';
import { checkbox, group, number, object, required, rows, select, someOf } from '../forms/inputs.js';
import { inRange, limitedAs } from '../forms/limits.js';
import { entryOptions, loadEntries, namedOptions } from '../forms/options.js';
import { loadSchema } from '../forms/schema.js';
import { CANCELLED, onSubmit } from '../lib/attempt.js';
import { openDialog } from '../lib/dialog.js';
import { button, h } from '../lib/dom.js';
import { nameOf, t } from '../lib/i18n.js';
import { PARTY, sideOf } from '../lib/sides.js';
import { forecastView } from './forecast.js';

/** @import { PackEntry } from '../../client/api.js' */
/** @import { Control } from '../forms/inputs.js' */
/** @import { Schema } from '../forms/schema.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** What fits in the API's `uint32`. */
const SEEDS = { min: 0, max: 2 ** 32 - 1 };

/** @param {Schema} schema @param {PackEntry[]} entries @returns {Control} */
function foeRow(schema, entries) {
  const entry = select(t('common-from-a-pack'), entryOptions(entries, /FOE/));
  const count = limitedAs(number(nameOf('count'), { value: 1 }), schema, 'AddFoes.count');
  const { node, read } = object({ entry, count });
  return { node, read: () => entry.read() && read() };
}

/** @param {TableStore} store @returns {Control} */
function horrorRow(store) {
  const horrors = store.guide?.horrors ?? [];
  const options = horrors.map(({ label, rating }, index) => ({ key: String(index), label: `${label} (${rating})` }));
  const { node, read } = select(t('simulator-horror'), options, '0');
  return { node, read: () => horrors[read()]?.confront };
}

/** @param {TableStore} store @param {Schema} schema @param {PackEntry[]} entries */
function encounterControl(store, schema, entries) {
  const living = store.characters.filter(({ id }) => !store.isDead(id));
  const players = living.filter((who) => sideOf(who) === PARTY);
  const others = living.filter((who) => sideOf(who) !== PARTY);
  const ids = (/** @type {typeof living} */ all) => all.filter(({ absent }) => !absent).map(({ id }) => id);
  const hasFights = store.game.hasFoes !== false;
  const fighting = others.filter(({ id }) => store.isFighting(id));
  const party = someOf(t('common-the-party'), namedOptions([...players, ...others]), ids(players));

  return object({
    party: required(party, t('common-choose-who-faces-it')),
    ...(hasFights &&
      others.length > 0 && { enemies: someOf(t('simulator-foes-at-the-table'), namedOptions(others), ids(fighting)) }),
    ...(hasFights && { foes: rows(t('simulator-new-foes'), () => foeRow(schema, entries), [undefined]) }),
    horrors: rows(t('simulator-horrors-in-their-order'), () => horrorRow(store), hasFights ? [] : [undefined]),
    ...(hasFights && { holdBack: checkbox(t('simulator-hold-back')) }),
    runs: limitedAs(number(t('simulator-runs'), { value: 1000 }), schema, 'Simulation.runs'),
    seed: inRange(number(t('simulator-seed'), { placeholder: t('simulator-any') }), SEEDS),
  });
}

/** @param {TableStore} store */
export async function openSimulator(store) {
  const [schema, entries] = await Promise.all([loadSchema(store.table.address), loadEntries(store)]);
  const encounter = encounterControl(store, schema, entries);
  const result = h('div', { class: 'forecast' });

  const stop = () => store.table.call('cancel').catch(() => undefined);
  const simulate = async () => {
    result.replaceChildren(group(t('simulator-playing-it-through'), h('progress'), button(t('common-cancel'), stop)));
    result.scrollIntoView({ block: 'nearest' });
    try {
      result.replaceChildren(forecastView(store, await store.table.call('table.simulate', encounter.read())));
      result.scrollIntoView({ block: 'start' });
    } catch (error) {
      result.replaceChildren();
      throw error instanceof Refusal && error.reason === 'CANCELLED' ? CANCELLED : error;
    }
  };

  const dialog = openDialog(store, t('common-simulate'), () =>
    h(
      'form',
      { novalidate: true, onsubmit: onSubmit(simulate) },
      h('p', { class: 'faint' }, t('simulator-introduction')),
      encounter.node,
      result,
      h('div', { class: 'submit' }, h('button', { class: 'primary' }, t('common-simulate'))),
    ),
  );
  dialog.addEventListener('close', stop);
}
