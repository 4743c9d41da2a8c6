// What a test undoes when it ends.

const cleanups = new WeakMap();

/** Last in, first out, so that a folder outlives its processes, and a server its pages. */
export function atEnd(t, cleanup) {
  if (!cleanups.has(t)) {
    cleanups.set(t, []);
    t.after(async () => {
      for (const each of cleanups.get(t).reverse()) await each();
    });
  }
  cleanups.get(t).push(cleanup);
}
