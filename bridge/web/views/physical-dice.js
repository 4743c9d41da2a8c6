// Dice that are rolled by hand.

import { Refusal } from '../../client/dreadtable.js';
import { text } from '../forms/inputs.js';
import { CANCELLED, onSubmit } from '../lib/attempt.js';
import { dialogButton, openDialog } from '../lib/dialog.js';
import { h } from '../lib/dom.js';
import { t } from '../lib/i18n.js';

/** @import { TableStore } from '../lib/table-store.js' */

/** A face that no die has. A command sent with it is refused, and the reason tells whether it rolls dice. */
const NO_FACE = -9;

/** @param {TableStore} store @param {(faces?: number[]) => Promise<unknown>} send */
export async function sendWithFaces(store, send) {
  const probe = await send([NO_FACE]).catch((error) => error);
  if (!(probe instanceof Refusal)) return probe;
  if (probe.reason === 'TOO_MANY_FACES') return send();
  if (probe.reason !== 'IMPOSSIBLE_FACE') throw probe;
  return new Promise((resolve, reject) => {
    const faces = text(t('dice-faces-label'), { inputmode: 'decimal', placeholder: '6 2 5', autofocus: true });
    const dialog = openDialog(store, t('dice-roll-your-dice'), (close) =>
      h(
        'form',
        {
          onsubmit: onSubmit(() =>
            send(parse(faces.read() ?? '', probe.metadata.die))
              .then(resolve)
              .then(close),
          ),
        },
        faces.node,
        h('p', { class: 'faint' }, t('dice-faces-hint')),
        h(
          'div',
          { class: 'submit row' },
          h('button', { class: 'primary' }, t('dice-enter')),
          dialogButton(store, t('dice-let-the-table-roll'), () => send().then(resolve)),
        ),
      ),
    );
    dialog.addEventListener('close', () => reject(CANCELLED));
  });
}

/** A phone's number pad has no space, so six-sided dice may be typed as one word. @param {string} typed @param {string} [die] */
function parse(typed, die) {
  const words =
    die === 'd6' && /^[1-6]+$/.test(typed.trim()) ? [...typed.trim()] : typed.split(/[\s,.;]+/).filter(Boolean);
  const faces = words.map((word) => Number(word.replace('−', '-')));
  if (faces.length === 0 || !faces.every(Number.isInteger)) throw new Error(t('dice-faces-invalid'));
  return faces;
}
