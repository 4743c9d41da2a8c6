// Showing a table's pictures, and preparing a file to be sent as one.

import { h } from './dom.js';
import { t } from './i18n.js';

/** @import { TableStore } from './table-store.js' */

export const PICTURE_TYPES = ['image/png', 'image/jpeg', 'image/webp'];
/** The longest side of a picture, in pixels. */
export const LONGEST_SIDE = { portrait: 512, handout: 2000 };
const QUALITY = 0.85;
const RETRY_MS = 5000;

/** The address of each picture by its id, or '' while it is being fetched. @type {WeakMap<TableStore, Map<string, string>>} */
const fetched = new WeakMap();

/** A picture needs the seat's token, which an `img` cannot send. @param {TableStore} store @param {string} id */
function addressOf(store, id) {
  const known = fetched.get(store) ?? new Map();
  fetched.set(store, known);
  if (known.has(id)) return known.get(id);

  for (const [old, address] of known) {
    if (!store.table.get('picture', old) && known.delete(old)) URL.revokeObjectURL(address);
  }
  known.set(id, '');
  store.table
    .picture(id)
    .then((file) => known.set(id, URL.createObjectURL(file)))
    .catch(() => new Promise((resolve) => setTimeout(() => resolve(known.delete(id)), RETRY_MS)))
    .then(() => store.redraw());
  return '';
}

/** Nothing until it has arrived. @param {TableStore} store @param {string} id @param {'portrait' | 'picture'} style @param {string} [alt] */
export function pictureView(store, id, style, alt = '') {
  const src = store.table.get('picture', id) && addressOf(store, id);
  return src && h('img', { class: style, 'data-key': id, src, alt });
}

/** Draws a picture anew as a JPEG, which leaves out all that a camera has noted in it. @param {File} file @param {number} longestSide @returns {Promise<Blob>} */
export async function scaledDown(file, longestSide) {
  const image = PICTURE_TYPES.includes(file.type) && (await createImageBitmap(file).catch(() => undefined));
  if (!image) throw new Error(t('story-no-picture', { name: file.name }));

  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = h('canvas', { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  // A JPEG has no transparency, and most drawings that have it are meant for white paper.
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  image.close();

  return new Promise((resolve, reject) => {
    const finish = (/** @type {Blob | null} */ blob) =>
      blob ? resolve(blob) : reject(new Error(t('story-no-picture', { name: file.name })));
    canvas.toBlob(finish, 'image/jpeg', QUALITY);
  });
}
