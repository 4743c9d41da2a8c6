// Tells a player who is not looking at their phone that it is their turn.

import { button } from '../lib/dom.js';
import { t } from '../lib/i18n.js';

/** @import { TableStore } from '../lib/table-store.js' */

/** Buzz, pause, buzz, in milliseconds. */
const VIBRATION = [120, 80, 120];
const TONE = { hertz: 440, volume: 0.2, seconds: 0.8 };

/** Browsers allow sound and vibration only after the user has touched the page. @type {AudioContext | undefined} */
let audio;

/** @param {AudioContext} audio */
function playTone(audio) {
  const end = audio.currentTime + TONE.seconds;
  const tone = new OscillatorNode(audio, { frequency: TONE.hertz });
  const fade = new GainNode(audio);
  fade.gain.setValueAtTime(TONE.volume, audio.currentTime).exponentialRampToValueAtTime(0.001, end);

  tone.connect(fade).connect(audio.destination);
  tone.start();
  tone.stop(end);
}

/** An iPhone cannot vibrate for a page, so there is a tone too. @param {TableStore} store */
export function alertPlayer(store) {
  if (!audio) return;
  navigator.vibrate?.(VIBRATION);
  if (store.preferences.hasSound) playTone(audio);
}

/** @param {TableStore} store @param {AbortSignal} signal */
export function announceTurns(store, signal) {
  if (store.table.seat.role !== 'ROLE_PLAYER') return;
  const allowAlerts = (/** @type {Event} */ { isTrusted }) => isTrusted && (audio ??= new AudioContext()).resume();
  document.addEventListener('click', allowAlerts, { signal });

  let turn = store.fight?.turn;
  const followTurn = () => {
    if (store.fight?.turn !== turn && store.isOwnTurn) alertPlayer(store);
    turn = store.fight?.turn;
  };
  signal.addEventListener('abort', store.watch(followTurn));
}

/** The menu's switch for the tone. @param {TableStore} store */
export function soundButton(store) {
  const { hasSound } = store.preferences;
  const toggle = () => {
    store.prefer({ hasSound: !hasSound });
    store.redraw();
  };
  return (
    store.table.seat.role === 'ROLE_PLAYER' && button(hasSound ? t('table-sound-off') : t('table-sound-on'), toggle)
  );
}
