// However long the history is, the page reads and draws only a window of it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, person, press, see } from './support/browser.js';
import { rollMany, serve } from '../support/server.js';

test('a table of 10,000 commits opens with one page of history, and scrolls without a gap', async (t) => {
  const server = await serve(t, '--rate', '1000000');
  const table = await server.table('phase-six');
  await rollMany(table, 10_000);
  const page = await person(t, DESKTOP);
  let pages = 0;
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => (pages += payload.includes('table.history'))),
  );
  await page.goto(`${server.address}/#token=${table.token}`);
  await see(page, 'roll 10000');
  assert.equal(pages, 1);

  const log = page.locator('dt-log');
  const shown = async () =>
    (await log.locator('ol > li').allTextContents()).map((text) => Number(/roll (\d+)/.exec(text)[1]));
  const size = (await shown()).length;
  for (let first = 10_000; first > 9800;) {
    await log.evaluate((element) => (element.scrollTop = element.scrollHeight));
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const numbers = await shown();
    [first] = numbers;
    assert.deepEqual(
      numbers,
      Array.from({ length: size }, (_, index) => first - index),
    );
  }
  assert.ok(size <= 100 && pages <= 4);

  // A new commit does not move what is being read.
  const middle = log.locator('ol > li').nth(size / 2);
  await middle.evaluate((element) => element.scrollIntoView());
  const [text, box] = [await middle.textContent(), await middle.boundingBox()];
  await table.call('roll.formula', { formula: '1d6 # roll 10001' });
  await page.locator('[aria-live]').getByText('roll 10001').waitFor();
  assert.deepEqual([await middle.textContent(), await middle.boundingBox()], [text, box]);
  await press(page, 'To the latest');
  assert.equal((await shown())[0], 10_001);
});
