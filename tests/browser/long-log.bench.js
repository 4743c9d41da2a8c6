// How a table of 10,000 commits opens and scrolls beside one of 100: `node tests/browser/long-log.bench.js`.

import { test } from 'node:test';
import { DESKTOP, person, see } from './support/browser.js';
import { rollMany, serve } from '../support/server.js';

const RUNS = 5;
const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)].toFixed(1);

/** Scrolls 60 pixels a frame for 300 frames, and turns round at either end. */
async function frameTimes(log) {
  const times = [];
  for (let step = 60, last = await new Promise(requestAnimationFrame); times.length < 300;) {
    const before = log.scrollTop;
    log.scrollTop += step;
    if (log.scrollTop === before) step = -step;
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  return times;
}

test('opening and scrolling', async (t) => {
  const server = await serve(t, '--rate', '1000000');
  const tables = [];
  for (const commits of [100, 10_000]) {
    const table = await server.table('phase-six');
    await rollMany(table, commits);
    tables.push({ commits, token: table.token, opens: [], frames: [] });
  }
  for (let run = 0; run < RUNS; run++) {
    for (const { commits, token, opens, frames } of tables) {
      const page = await person(t, DESKTOP);
      await page.goto(`${server.address}/#token=${token}`);
      await see(page, `roll ${commits}`);
      opens.push(await page.evaluate(() => performance.now()));
      frames.push(...(await page.locator('dt-log').evaluate(frameTimes)));
      await page.close();
    }
  }
  console.table(
    tables.map(({ commits, opens, frames }) => ({
      commits,
      open: quantile(opens, 0.5),
      frame: quantile(frames, 0.5),
      p99: quantile(frames, 0.99),
    })),
  );
});
