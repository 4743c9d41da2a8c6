// The GM asks what an encounter would do to the party.

import { Refusal } from '../../client/dreadtable.js';
import { checkbox, group, number, object, rows, select, someOf } from '../forms/inputs.js';
import { entryOptions, loadEntries, named } from '../forms/known.js';
import { CANCELLED, onSubmit } from '../lib/attempt.js';
import { openDialog } from '../lib/dialog.js';
import { button, h } from '../lib/dom.js';
import { nameOf, t } from '../lib/words.js';
import { forecastView } from './forecast.js';

/** @import { PackEntry } from '../../client/api.js' */
/** @import { Control } from '../forms/inputs.js' */
/** @import { Desk } from '../lib/desk.js' */

/** @param {PackEntry[]} entries @returns {Control} */
function foeRow(entries) {
  const [entry, count] = [
    select(t('From a pack'), entryOptions(entries, /FOE/)),
    number(nameOf('count'), { value: 1, min: 1 }),
  ];
  const { node, read } = object({ entry, count });
  return { node, read: () => entry.read() && read() };
}

/** @param {Desk} desk @returns {Control} */
function horrorRow(desk) {
  const horrors = desk.guide?.horrors ?? [];
  const options = horrors.map(({ label, rating }, index) => ({ key: String(index), label: `${label} (${rating})` }));
  const { node, read } = select(t('Horror'), options, '0');
  return { node, read: () => horrors[read()]?.confront };
}

/** @param {Desk} desk @param {PackEntry[]} entries */
function controls(desk, entries) {
  const living = desk.cast.filter(({ id }) => !desk.isDead(id));
  const [players, others] = [living.filter(({ npc }) => !npc), living.filter(({ npc }) => npc)];
  const ids = (/** @type {typeof living} */ all) => all.filter(({ absent }) => !absent).map(({ id }) => id);
  const hasFights = desk.table.get('settings')?.game !== 'GAME_FRIGHT';
  const fighting = others.filter(({ id }) => desk.isFighting(id));
  return object({
    party: someOf(t('The party'), named([...players, ...others]), ids(players)),
    ...(hasFights && others.length > 0 && { enemies: someOf(t('Foes at the table'), named(others), ids(fighting)) }),
    ...(hasFights && { foes: rows(t('New foes'), () => foeRow(entries), [undefined]) }),
    horrors: rows(t('Horrors, in their order'), () => horrorRow(desk), hasFights ? [] : [undefined]),
    ...(hasFights && { holdBack: checkbox(t('The party neither pushes nor spends dice')) }),
    runs: number(t('Runs'), { value: 1000, min: 1 }),
    seed: number(t('Seed'), { min: 0, placeholder: t('Any') }),
  });
}

/** @param {Desk} desk */
export async function openSimulator(desk) {
  const [encounter, result] = [controls(desk, await loadEntries(desk)), h('div', { class: 'forecast' })];
  const stop = () => desk.table.call('cancel').catch(() => undefined);
  const simulate = async () => {
    if (!encounter.read().party) throw new Error(t('Choose who faces it.'));
    result.replaceChildren(group(t('Playing it through…'), h('progress'), button(t('Cancel'), stop)));
    result.scrollIntoView({ block: 'nearest' });
    try {
      result.replaceChildren(forecastView(await desk.table.call('table.simulate', encounter.read())));
      result.scrollIntoView({ block: 'start' });
    } catch (error) {
      result.replaceChildren();
      throw error instanceof Refusal && error.reason === 'CANCELLED' ? CANCELLED : error;
    }
  };
  const dialog = openDialog(desk, t('Simulate'), () =>
    h(
      'form',
      { onsubmit: onSubmit(simulate) },
      h('p', { class: 'faint' }, t('Plays copies of the characters through it many times. The table stays as it is.')),
      encounter.node,
      result,
      h('div', { class: 'submit' }, h('button', { class: 'primary' }, t('Simulate'))),
    ),
  );
  dialog.addEventListener('close', stop);
}
