// The GM's tools.

import { formButton, openForm } from '../forms/form.js';
import { oneOf, required, someOf } from '../forms/inputs.js';
import { entryOptions, namedOptions } from '../forms/options.js';
import { actionButton } from '../lib/attempt.js';
import { dialogButton, openDialog } from '../lib/dialog.js';
import { button, h } from '../lib/dom.js';
import { fillSlot } from '../lib/game.js';
import { define } from '../lib/view.js';
import { duration, nameOf, t } from '../lib/i18n.js';
import { PARTY, sideOf } from '../lib/sides.js';
import { awardPlan } from './sheet-actions.js';
import { openSimulator } from './simulator.js';
import { advanceFightButton } from './turns.js';
import { undoTools } from './undo.js';

/** @import { FormPlan } from '../forms/form.js' */
/** @import { Span } from '../../client/api.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** The buttons of "Pass time": the data to send, and its length in seconds. @type {[Partial<Span>, number][]} */
const SPANS = [
  [{ seconds: 10 }, 10],
  [{ minutes: 1 }, 60],
  [{ minutes: 10 }, 600],
  [{ hours: 1 }, 3600],
  [{ hours: 6 }, 6 * 3600],
  [{ days: 1 }, 86_400],
];

/** The ids of those whom the API means by "everyone". @param {TableStore} store */
const presentParty = (store) =>
  store.characters.filter((who) => sideOf(who) === PARTY && !who.absent && !store.isDead(who.id)).map(({ id }) => id);

/** Opens the list of horrors. A tap on one sends it at once. @param {TableStore} store @param {string[]} [chosen] The ids of those who face it, if not the group. */
export function openConfront(store, chosen) {
  const party = chosen ?? presentParty(store);
  const living = store.characters.filter(({ id }) => !store.isDead(id));
  const offered = living.filter(({ id, npc, absent }) => party.includes(id) || (!chosen && !npc && !absent));
  const who = someOf(t('common-who-faces-it'), namedOptions(offered), party);

  // If just the party is ticked, no names are sent, so that the rules can leave out those who cannot notice it.
  const characters = () => (!chosen && String(who.read()) === String(party) ? undefined : who.read());
  const send = async (/** @type {object | undefined} */ data, /** @type {boolean | undefined} */ force) => {
    if (!who.read()) throw new Error(t('common-choose-who-faces-it'));
    await store.send('horror.confront', { ...data, characters: characters() }, force);
  };

  const openCustom = () => {
    const plan = store.game.customHorrorPlan ?? { values: { horrors: [{}] } };
    const values = { ...plan.values, characters: who.read() && (characters() ?? []) };
    return openForm(store, 'horror.confront', { ...plan, values });
  };

  openDialog(store, nameOf('horror.confront'), () => [
    who.node,
    h('p', { class: 'faint' }, t('gm-confront-hint'), ' ', store.game.ratingHint?.()),
    h(
      'div',
      { class: 'choices' },
      store.guide?.horrors.map(({ label, rating, confront }) =>
        dialogButton(store, [label, ' ', h('b', { class: 'rating' }, rating)], (force) => send(confront, force)),
      ),
      dialogButton(store, t('common-something-else'), openCustom),
    ),
  ]);
}

/** @param {TableStore} store */
const openPassTime = (store) =>
  openDialog(store, nameOf('gm.pass-time'), () =>
    h(
      'div',
      { class: 'choices' },
      SPANS.map(([span, seconds]) =>
        dialogButton(store, duration(seconds), (force) => store.send('gm.pass-time', span, force)),
      ),
      dialogButton(store, t('common-something-else'), () => openForm(store, 'gm.pass-time')),
    ),
  );

/** The form that picks fighters. Hidden and absent characters start unticked. @param {TableStore} store @returns {FormPlan} */
function fightPlan(store) {
  const controls = () => {
    const others = store.characters.filter(({ id }) => !store.isFighting(id) && !store.isDead(id));
    const ticked = others.filter(({ hidden, absent }) => !hidden && !absent).map(({ id }) => id);
    return {
      characters: required(someOf(t('gm-who-fights'), namedOptions(others), ticked), t('common-choose-someone')),
    };
  };
  return { controls };
}

/** @type {FormPlan} */
const FOES = {
  controls: (_, entries) => ({ entry: oneOf(t('common-from-a-pack'), entryOptions(entries, /FOE/)) }),
  primary: ['count', 'hidden'],
};

/** @param {TableStore} store */
function fightButtons(store) {
  if (!store.fight) return formButton(store, 'combat.start', fightPlan(store));
  return [
    formButton(store, 'combat.join', fightPlan(store), t('gm-add-fighters')),
    advanceFightButton(store, nameOf('combat.end'), 'combat.end', {}),
  ];
}

/** Its label shows the tags, so that none is left on by mistake. @param {TableStore} store */
function sceneButton(store) {
  const tags = store.table.get('scene-tags')?.tags.join(', ');
  return formButton(store, 'gm.set-scene', {}, tags ? t('gm-scene', { tags }) : undefined);
}

/** @param {TableStore} store */
const toolbar = (store) =>
  h(
    'div',
    { class: 'row tools', role: 'group', 'aria-label': t('gm-tools') },
    button(nameOf('horror.confront'), () => openConfront(store), { class: 'primary', disabled: !store.guide }),
    store.game.hasFoes !== false && formButton(store, 'character.add-foes', FOES),
    fightButtons(store),
    fillSlot('gmTools', store),
    sceneButton(store),
    button(nameOf('gm.pass-time'), () => openPassTime(store), { 'data-key': 'time' }),
    formButton(store, 'character.rest', { values: { characters: presentParty(store) } }),
    formButton(store, 'gm.award', awardPlan(store)),
    actionButton(t('common-simulate'), () => openSimulator(store), { 'data-key': 'simulate' }),
  );

define('dt-gm', (store) => store.isGm && [toolbar(store), undoTools(store)]);
