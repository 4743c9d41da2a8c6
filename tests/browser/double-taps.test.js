// Every control of every view is tapped twice over a slow connection, and acts once at most.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { PHONE, person, tab } from './support/browser.js';
import { eventually, serve } from '../support/server.js';
import { STAGES } from './support/stages.js';

const DELAY = 400;
const GAP = 150;
/** On a busy machine a tap can come later than this. It is then no double tap, and the control is tried again. */
const TOO_LATE = 450;
/** One tap on these makes a seat, hands it its characters, and revokes the old one. */
const SEVERAL_COMMITS = { 'Seats > Make a link': 2, 'New link > New link': 3 };

/** A phone whose every answer from the server is late. */
async function slowPhone(t, server, token) {
  const page = await person(t, PHONE);
  const line = { waiting: new Set(), answeredAt: 0 };
  await page.routeWebSocket(/\/ws$/, (near) => {
    const far = near.connectToServer();
    near.onMessage((text) => {
      const { type, requestId } = JSON.parse(text);
      if (!/\.(get|list|attend|history|explain)$|^auth$/.test(type)) line.waiting.add(requestId);
      far.send(text);
    });
    far.onMessage(async (text) => {
      await sleep(DELAY);
      near.send(text);
      if (line.waiting.delete(JSON.parse(text).requestId)) line.answeredAt = Date.now();
    });
  });
  await page.goto(`${server.address}/#token=${token}`);
  await page.locator('dt-roller form').waitFor({ state: 'attached' });
  return { page, line };
}

/**
 * Runs in the page. Returns the names of the controls that can be reached now, and keeps the controls. Controls that differ only in
 * the character, item or entry that they are for have one name.
 */
function nameControls() {
  const LISTS = '.traits, .travel-map, .choices:has(> :nth-child(12)), :is(ul, ol):has(> li + li), .tags';
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const words = (text) => text.replace(/[:·(].*|[\d%<>≈]/gs, '').trim();
  const place = dialog ? `${words(dialog.ariaLabel)} > ` : '';

  window.controls = new Map();
  const controls = [...(dialog ?? document).querySelectorAll('button, summary, [data-control]')];
  return controls
    .filter((control) => control.checkVisibility() && !control.closest('nav'))
    .map((control) => {
      const list = !control.ariaLabel && !control.matches('.small, .primary') && control.closest(LISTS);
      const own = words(control.ariaLabel ?? control.textContent);
      const name = control.matches('.title > button')
        ? 'close'
        : list
          ? `one of ${place}${list.className || list.parentElement.localName}`
          : place + own;
      if (!window.controls.has(name)) window.controls.set(name, control);
      return name;
    });
}

const settle = (page) => page.waitForFunction(() => !document.querySelector('[aria-busy], .tap-cover'));

async function find(page, name) {
  if (!(await page.evaluate(nameControls)).includes(name)) return undefined;
  return page.evaluateHandle((name) => window.controls.get(name), name);
}

/** Taps twice, and once more as the answer redraws the page. Returns whether the taps were quick enough to count. */
async function tapRepeatedly({ page, line }, control) {
  const { x, y, width, height } = await control.evaluate((element) => {
    element.scrollIntoView({ block: 'center' });
    return element.getBoundingClientRect().toJSON();
  });
  const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);

  const began = Date.now();
  await tap();
  await sleep(GAP);
  await tap();
  if (Date.now() - began > TOO_LATE) return false;
  if (line.answeredAt < began && line.waiting.size === 0) return true;

  await eventually(() => assert.equal(line.waiting.size, 0));
  await tap();
  return Date.now() - line.answeredAt < TOO_LATE;
}

/** Puts the table and the page back as they were, and returns how many commits there have been since a version. */
async function reset({ page }, gm, since) {
  const { commits } = await gm.call('table.history', { pageSize: 10 });
  const made = commits.filter(({ version }) => version > since);
  if (gm.get('pause')?.paused) await gm.call('table.pause', { resume: true });
  for (const { action, version } of made) if (action === version) await gm.call('gm.undo', { action });

  if (made.length > 0) await sleep(DELAY);
  await page.evaluate(() => document.querySelectorAll('dialog').forEach((dialog) => dialog.close()));
  return made.length;
}

/** Follows a path of controls from a tab, and double-taps the last. Returns the controls that have come into reach. */
async function tryPath(phone, gm, [tabName, ...path], counts) {
  const { page } = phone;
  await tab(page, tabName);
  for (const name of path.slice(0, -1)) {
    await (await find(page, name))?.click();
    await settle(page);
  }

  const control = await find(page, path.at(-1));
  const { version } = (await gm.call('table.get')).snapshot;
  const wasQuick = control && (await tapRepeatedly(phone, control));
  await settle(page);
  const reached = await page.evaluate(nameControls);

  const commits = await reset(phone, gm, version);
  if (commits > (SEVERAL_COMMITS[path.at(-1)] ?? 1) && !wasQuick) return tryPath(phone, gm, [tabName, ...path], counts);
  if (control) counts.set(path.at(-1), commits);
  return control && commits === 0 ? reached : [];
}

/** Tries the controls of one seat that no other seat has taken yet. */
async function walk(t, stage, role, taken, counts) {
  const server = await serve(t);
  const { gm, ann } = await stage(server);
  const phone = await slowPhone(t, server, (role === 'gm' ? gm : ann).token);

  const paths = [];
  const take = (names, path) =>
    names.forEach((name) => taken.has(name) || (taken.add(name) && paths.push([...path, name])));
  for (const tabName of await phone.page.locator('nav button').allTextContents()) {
    await tab(phone.page, tabName);
    await sleep(2 * DELAY);
    take(await phone.page.evaluate(nameControls), [tabName]);
  }

  // What cannot be taken back comes last.
  const isFinal = (path) => /Close evening|Revoke|Undo|Redo|Begin|New link/.test(path.at(-1));
  while (paths.length > 0) {
    const [path] = paths.splice(
      Math.max(
        0,
        paths.findIndex((it) => !isFinal(it)),
      ),
      1,
    );
    take(await tryPath(phone, gm, path, counts), path);
    if (counts.has(path.at(-1))) continue;

    // An earlier tap has opened another sheet, or closed a fold.
    await phone.page.reload();
    await phone.page.locator('dt-roller form').waitFor({ state: 'attached' });
    await sleep(2 * DELAY);
    take(await tryPath(phone, gm, path, counts), path);
  }
}

test('no double tap acts twice, or lands on what has replaced its control', async (t) => {
  const [taken, counts] = [new Set(), new Map()];
  const seats = Object.values(STAGES).flatMap((stage) => ['gm', 'player'].map((role) => [stage, role]));
  await Promise.all(seats.map(([stage, role]) => walk(t, stage, role, taken, counts)));

  const acted = [...counts].filter(([, commits]) => commits > 0);
  t.diagnostic(`${counts.size} of ${taken.size} controls were reached, and ${acted.length} made a commit`);
  assert.deepEqual(
    acted.filter(([name, commits]) => commits > (SEVERAL_COMMITS[name] ?? 1)),
    [],
  );
  // A few are there only for a moment, or depend on the dice.
  assert.ok(counts.size >= taken.size - 10, `not reached: ${[...taken].filter((name) => !counts.has(name))}`);
  for (const name of ['End turn', 'Reveal', 'Undo', 'one of traits']) assert.equal(counts.get(name), 1, name);
});

test('quick taps on three hexes set three waypoints', async (t) => {
  const server = await serve(t);
  const { gm, ann } = await STAGES.journey(server);
  const { page } = await slowPhone(t, server, ann.token);

  const boxes = [];
  for (const key of ['2,1', '3,2', '2,3']) boxes.push(await page.locator(`.hex[data-key="${key}"]`).boundingBox());
  for (const { x, y, width, height } of boxes) await page.touchscreen.tap(x + width / 2, y + height / 2);
  await eventually(() =>
    assert.deepEqual(gm.get('journey').course?.waypoints, [
      { x: 2, y: 1 },
      { x: 3, y: 2 },
      { x: 2, y: 3 },
    ]),
  );
});

test('a key that is pressed twice acts once', async (t) => {
  const server = await serve(t);
  const { gm } = await STAGES['year-zero'](server);
  const { page } = await slowPhone(t, server, gm.token);

  const { version } = gm;
  await page
    .getByRole('button', { name: /^Reveal/ })
    .first()
    .focus();
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^Hide/ }).nth(1).waitFor();
  await page.keyboard.press('Enter');
  await settle(page);
  assert.equal(gm.version, version + 1);
});
