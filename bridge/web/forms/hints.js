// The sentences that explain verbs and fields. They are in `locales/<tag>/page/hints*.ftl`.

import { findText, hasMessage } from '../lib/i18n.js';

/** A message's attribute for the game, or else its value, or else nothing. @param {string} id @param {string} gameKey */
const hintText = (id, gameKey) => findText(`${id}.${gameKey}`) ?? findText(id);

/** @param {string} verb Such as `combat.attack`. @param {string} gameKey Such as `phase-six`. */
export const verbHint = (verb, gameKey) => hintText(`hint-${verb.replace('.', '-')}`, gameKey);

/**
 * The hint for a field of one message, or else the hint that all fields of that name share.
 * @param {string} message @param {string} field @param {string} gameKey
 */
export function fieldHint(message, field, gameKey) {
  const ownId = `hint-${message}-${field}`;
  return hintText(hasMessage(ownId) ? ownId : `hint-${field}`, gameKey);
}

/** What a value of an enum does. @param {string} type Such as `Movement`. @param {string} short Such as `crawl`. @param {string} gameKey */
export const choiceHint = (type, short, gameKey) => hintText(`hint-${type}-${short}`, gameKey);

/** What is lost by a verb that destroys something. @param {string} verb */
export const verbWarning = (verb) => findText(`warning-${verb.replace('.', '-')}`);
