// A picture for the tests, and the route that serves one.

/** One black pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==',
  'base64',
);

/** Readers stop at a PNG's last chunk, so this is the same picture in a file of any size. */
export const pngOf = (bytes, filler = 0) => Buffer.concat([PNG, Buffer.alloc(bytes - PNG.length, filler)]);

export const picture = (address, token, id) =>
  fetch(`${address}/api/pictures/${id}`, { headers: token ? { authorization: `Bearer ${token}` } : {} });
