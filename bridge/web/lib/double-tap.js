// Keeps the second tap of a double tap from acting, on every control. It would act twice, or hit whatever has taken
// the control's place.

import { currentDocument } from './documents.js';
import { h } from './dom.js';

const CONTROLS = 'button, a, summary, label:has([type="checkbox"]), [data-control]';
/** How long a spot stays covered once its control's work is done. It is the usual limit of a double click. */
const COVER_MS = 500;
const POLL_MS = 50;
/** How far from the first tap the second may land, in pixels. */
const SLIP = 16;

/** While a control that was pressed by key is covered, further presses by key are ignored. @type {HTMLElement | undefined} */
let keyboardCover;

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Only what is inside the latest dialog can be tapped. */
const topLayer = () =>
  [...currentDocument().querySelectorAll('dialog.dreadtable[open]')].at(-1) ?? currentDocument().body;

/** An invisible element that takes the taps on a control and around the point that was tapped. @param {Element} control @param {MouseEvent} click */
function coverFor(control, { clientX, clientY, detail }) {
  const box = control.getBoundingClientRect();
  const [x, y] = detail > 0 ? [clientX, clientY] : [box.left + box.width / 2, box.top + box.height / 2];
  const [left, top] = [Math.min(box.left, x - SLIP), Math.min(box.top, y - SLIP)];
  const [right, bottom] = [Math.max(box.right, x + SLIP), Math.max(box.bottom, y + SLIP)];

  const cover = h('div', { class: 'dreadtable tap-cover' });
  const size = { left: `${left}px`, top: `${top}px`, width: `${right - left}px`, height: `${bottom - top}px` };
  Object.assign(cover.style, size);
  // Otherwise the tap would take the focus from a field that has just got it.
  cover.onmousedown = (event) => event.preventDefault();
  return cover;
}

/** Shows a cover, above any dialog that opens or closes meanwhile, and on any page that replaces this one. @param {HTMLElement} cover */
async function show(cover) {
  const layer = topLayer();
  const keepOnTop = () => cover.parentNode === topLayer() || topLayer().append(cover);
  const changes = new MutationObserver(keepOnTop);
  changes.observe(currentDocument().body, { subtree: true, childList: true, attributeFilter: ['open'] });
  keepOnTop();

  // Work that has opened a dialog or shows its progress can be answered or cancelled, perhaps on this very spot.
  const isWorking = () =>
    layer.querySelector('.dreadtable [aria-busy]') && !layer.querySelector('[aria-busy] progress');
  do await sleep(POLL_MS);
  while (topLayer() === layer && isWorking());
  await sleep(COVER_MS);

  changes.disconnect();
  cover.remove();
}

/** @param {MouseEvent} click */
function onClick(click) {
  const control = click.target instanceof Element && click.target.closest(`.dreadtable :is(${CONTROLS})`);
  const isByKey = click.detail === 0;
  // A label passes its click on to its checkbox, which is no second press.
  if (!control || (isByKey && click.target instanceof HTMLInputElement)) return;

  if (isByKey && keyboardCover?.isConnected) {
    click.preventDefault();
    click.stopPropagation();
    return;
  }

  const cover = coverFor(control, click);
  if (isByKey) keyboardCover = cover;
  show(cover);
}

/** Any other key, or typing, shows that the next press is meant. @param {Event} event */
function onOtherInput(event) {
  if (!(event instanceof KeyboardEvent && ['Enter', ' '].includes(event.key))) keyboardCover = undefined;
}

export function preventDoubleTaps(target = document) {
  target.addEventListener('click', onClick, { capture: true });
  for (const type of ['keydown', 'input']) target.addEventListener(type, onOtherInput, { capture: true });
}
