// The GM's tools.

import { messageControl } from '../forms/fields.js';
import { formButton, openForm } from '../forms/form.js';
import { oneOf, someOf } from '../forms/inputs.js';
import { entryOptions, named } from '../forms/known.js';
import { action, command } from '../lib/attempt.js';
import { choice, openDialog } from '../lib/dialog.js';
import { button, h } from '../lib/dom.js';
import { define } from '../lib/view.js';
import { duration, nameOf, t } from '../lib/words.js';
import { awardPlan } from './deeds.js';
import { openSimulator } from './simulator.js';
import { moveOn } from './turns.js';

/** @import { Plan } from '../forms/form.js' */
/** @import { Span } from '../../client/api.js' */
/** @import { Desk } from '../lib/desk.js' */

/** Each with its seconds. @type {[Partial<Span>, number][]} */
const SPANS = [
  [{ seconds: 10 }, 10],
  [{ minutes: 1 }, 60],
  [{ minutes: 10 }, 600],
  [{ hours: 1 }, 3600],
  [{ hours: 6 }, 6 * 3600],
  [{ days: 1 }, 86_400],
];

/** The second tap sends it. @param {Desk} desk @param {string[]} [chosen] The ids of those who face it, if not the group. */
export function confront(desk, chosen) {
  const party = desk.cast.filter(({ id, npc, absent }) => chosen?.includes(id) ?? (!npc && !absent));
  const who = someOf(
    t('Who faces it'),
    named(party),
    party.map(({ id }) => id),
  );
  // Naming nobody lets the rules leave out those who cannot notice it.
  const characters = () => (!chosen && who.read()?.length === party.length ? undefined : who.read());
  const send = async (/** @type {object | undefined} */ data, /** @type {boolean | undefined} */ force) => {
    if (!who.read()) throw new Error(t('Choose who faces it.'));
    await desk.send('horror.confront', { ...data, characters: characters() }, force);
  };
  const isFright = desk.table.get('settings')?.game === 'GAME_FRIGHT';
  /** @returns {Plan} */
  const own = () => ({
    values: { characters: characters(), ...(isFright ? { fright: {} } : { horrors: [{}] }) },
    without: isFright ? ['horrors', 'difficulty'] : [],
  });
  openDialog(desk, nameOf('horror.confront'), () => [
    who.node,
    h(
      'div',
      { class: 'choices' },
      desk.guide?.horrors.map(({ label, rating, confront }) =>
        choice(desk, [label, ' ', h('b', { class: 'rating' }, rating)], (force) => send(confront, force)),
      ),
      choice(desk, t('Something else…'), () => openForm(desk, 'horror.confront', own())),
    ),
  ]);
}

/** @param {Desk} desk */
const passTime = (desk) =>
  openDialog(desk, nameOf('gm.pass-time'), () =>
    h(
      'div',
      { class: 'choices' },
      SPANS.map(([span, seconds]) =>
        choice(desk, duration(seconds), (force) => desk.send('gm.pass-time', span, force)),
      ),
      choice(desk, t('Something else…'), () => openForm(desk, 'gm.pass-time')),
    ),
  );

/** Each with what its form begins with. */
const HAZARDS = {
  fire: { intensity: 3 },
  explosion: { blastPower: 6, range: 'RANGE_SHORT' },
  fall: { metres: 4 },
  water: {},
  poison: { kind: 'POISON_KIND_LETHAL', toxicity: 6 },
  disease: { virulence: 6 },
  cold: { every: 'INTERVAL_SHIFT' },
  privation: { food: true, sleep: false },
};

/** @param {Desk} desk */
function expose(desk) {
  /** @param {string} hazard @param {object} values @returns {Plan} */
  const plan = (hazard, values) => ({
    title: nameOf(hazard),
    deed: t('Expose them'),
    controls: (context) => {
      const { node, read } = messageControl(context, hazard[0].toUpperCase() + hazard.slice(1), values);
      const who = someOf(t('Who faces it'), named(desk.castAndConveyances), [desk.character?.id ?? '']);
      return { characters: who, [hazard]: { node, read: () => read() ?? {} } };
    },
    without: Object.keys(HAZARDS),
  });
  const option = (/** @type {[string, object]} */ [hazard, values]) =>
    choice(desk, nameOf(hazard), () => openForm(desk, 'combat.expose', plan(hazard, values)));
  openDialog(desk, nameOf('combat.expose'), () => h('div', { class: 'choices' }, Object.entries(HAZARDS).map(option)));
}

/** @type {Plan} */
const FIRST_MAP = { values: { width: 10, height: 8, terrain: 'TERRAIN_OPEN' } };

/** Those who are hidden stay out unless they are ticked. @param {Desk} desk @returns {Plan} */
function fightPlan(desk) {
  const controls = () => {
    const others = desk.cast.filter(({ id }) => !desk.isFighting(id) && !desk.isDead(id));
    return {
      characters: someOf(
        t('Who fights'),
        named(others),
        others.filter(({ hidden, absent }) => !hidden && !absent).map(({ id }) => id),
      ),
    };
  };
  return { controls };
}

/** @type {Plan} */
const FOES = {
  controls: (_, entries) => ({ entry: oneOf(t('From a pack'), entryOptions(entries, /FOE/)) }),
  lead: ['count', 'hidden'],
};

define('dt-gm', (desk) => {
  const briefing = desk.table.get('briefing');
  return (
    desk.isGm && [
      h(
        'div',
        { class: 'row tools', role: 'group', 'aria-label': t('The GM’s tools') },
        button(nameOf('horror.confront'), () => confront(desk), { class: 'primary', disabled: !desk.guide }),
        desk.table.get('settings')?.game !== 'GAME_FRIGHT' && formButton(desk, 'character.add-foes', FOES),
        desk.fight
          ? [
              formButton(desk, 'combat.join', fightPlan(desk), t('Add fighters')),
              moveOn(desk, nameOf('combat.end'), 'combat.end', {}),
            ]
          : formButton(desk, 'combat.start', fightPlan(desk)),
        desk.offers('combat.expose') && button(nameOf('combat.expose'), () => expose(desk), { 'data-key': 'hazard' }),
        !desk.table.get('chase') && formButton(desk, 'chase.start', { values: { range: 'RANGE_MEDIUM' } }, t('Chase')),
        !desk.table.get('travel-map') && formButton(desk, 'journey.set-map', FIRST_MAP, t('Travel map')),
        button(nameOf('gm.pass-time'), () => passTime(desk), { 'data-key': 'time' }),
        formButton(desk, 'character.rest', {
          values: {
            characters: desk.cast
              .filter(({ id, npc, absent }) => !npc && !absent && !desk.isDead(id))
              .map(({ id }) => id),
          },
        }),
        formButton(desk, 'gm.award', awardPlan(desk)),
        action(t('Simulate'), () => openSimulator(desk), { 'data-key': 'simulate' }),
        command(desk, nameOf('gm.undo'), 'gm.undo', {}, { 'data-key': 'undo' }),
      ),
      briefing &&
        h(
          'details',
          { class: 'briefing' },
          h('summary', {}, t('Your notes for this story')),
          briefing.parts.map(({ title, text }) => [h('h3', {}, title), h('p', {}, text)]),
        ),
    ]
  );
});
