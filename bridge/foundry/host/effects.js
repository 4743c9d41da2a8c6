// Conditions as active effects. They are written directly, since game systems override the toggling of statuses.

import { actorOf } from './tokens.js';
import { ID, withoutEnrichment } from './world.js';

/** @typedef {{ key: string, name: string, about: string }} ShownCondition */

const STATUS = `${ID}-`;

/** Foundry's own icons, by a part of a condition's key. */
const ICONS = Object.entries({
  dead: 'skull',
  dying: 'skull',
  bleed: 'blood',
  burn: 'fire',
  poison: 'poison',
  unconscious: 'unconscious',
  faint: 'unconscious',
  broken: 'unconscious',
  prone: 'falling',
  hunker: 'falling',
  stun: 'daze',
  shock: 'daze',
  grappl: 'net',
});

/** @param {ShownCondition} condition */
const effectOf = ({ key, name, about }) => ({
  name,
  description: `<p>${withoutEnrichment(foundry.utils.escapeHTML(about))}</p>`,
  img: `icons/svg/${ICONS.find(([part]) => key.includes(part))?.[1] ?? 'terror'}.svg`,
  statuses: [STATUS + key],
  // Only v14 has this, and shows no icon without it.
  showIcon: Reflect.get(CONST, 'ACTIVE_EFFECT_SHOW_ICON')?.ALWAYS,
});

/** Sets an actor's Dreadtable effects, and leaves all others alone. @param {string} uuid @param {ShownCondition[]} conditions */
export async function setEffects(uuid, conditions) {
  const actor = await actorOf(uuid);
  if (!actor) return;

  const shown = actor.effects.filter(({ statuses }) => [...statuses].some((id) => id.startsWith(STATUS)));
  const missing = conditions.map(effectOf);
  const outdated = [];
  for (const { id, name, statuses } of shown) {
    const index = missing.findIndex((wanted) => statuses.has(wanted.statuses[0]) && wanted.name === name);
    if (index < 0) outdated.push(id ?? '');
    else missing.splice(index, 1);
  }

  if (outdated.length > 0) await actor.deleteEmbeddedDocuments('ActiveEffect', outdated);
  if (missing.length > 0) await actor.createEmbeddedDocuments('ActiveEffect', missing);
}
