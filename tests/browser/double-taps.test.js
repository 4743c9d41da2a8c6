// Every control of every view is tapped twice over a slow connection, and acts once at most.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { PHONE, person, see } from './support/browser.js';
import { eventually, serve } from '../support/server.js';
import { STAGES } from './support/stages.js';

const DELAY = 400;
const GAP = 150;
/** On a busy machine a tap can come later than this. It is then no double tap, and the control is tried again. */
const TOO_LATE = 450;
/** One tap on it makes a seat and hands it its character. */
const SEVERAL_COMMITS = { 'Seats > Make a link': 2 };
/** After these the page is no longer at the table. */
const LEAVES = /^(Replace my link|Copy the table|Delete the table) > \1$/;

/** A phone whose every answer from the server is late by `line.delay`. */
async function slowPhone(t, address, delay = DELAY) {
  const page = await person(t, PHONE, { reducedMotion: 'reduce' });
  const line = { delay, sent: [], waiting: new Set(), unanswered: new Set(), answeredAt: 0 };
  await page.routeWebSocket(/\/ws$/, (near) => {
    const far = near.connectToServer();
    line.unanswered.clear();
    near.onMessage((text) => {
      const { type, requestId } = JSON.parse(text);
      if (!/\.(get|list|attend|history|explain)$|^auth$/.test(type)) line.waiting.add(requestId);
      if (/\.(get|list)$/.test(type)) line.unanswered.add(requestId);
      line.sent.push(type);
      far.send(text);
    });

    // Frames keep their order when the delay changes.
    let delivered = Promise.resolve();
    far.onMessage((text) => {
      delivered = Promise.all([delivered, sleep(line.delay)]).then(() => {
        const { requestId } = JSON.parse(text);
        near.send(text);
        line.unanswered.delete(requestId);
        if (line.waiting.delete(requestId)) line.answeredAt = Date.now();
      });
    });
  });
  await page.goto(address);
  await page.locator('dt-roller form, .start form').waitFor({ state: 'attached' });
  return { page, line };
}

const linkOf = (server, { token }) => `${server.address}/#token=${token}`;

/**
 * Runs in the page. Returns the names of the controls that can be reached now, and keeps the controls. Controls that differ only in
 * the character, item or entry that they are for, or in their cost, have one name.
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
      const own = words(control.ariaLabel ?? (control.matches('.offer') ? control.firstChild : control).textContent);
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

/** Waits until the page has no more questions for the server. An answer can make it ask another. */
async function caughtUp({ page, line }) {
  await eventually(async () => {
    const asked = line.sent.length;
    assert.equal(line.unanswered.size, 0);
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    assert.equal(line.sent.length, asked);
  });
}

/** Works a control on the way to the one that is tried. Its handler is called with no tap, so there is no cover to wait for. */
async function pass(phone, control) {
  await control?.evaluate((it) => {
    if (it.matches('summary')) it.parentElement.open = true;
    else if (it.onclick) it.onclick({ currentTarget: it });
    else it.click();
  });
  await caughtUp(phone);
  await settle(phone.page);
}

const openTab = (phone, name) => pass(phone, phone.page.locator('nav button', { hasText: name }));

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

  await page.evaluate(() => document.querySelectorAll('dialog').forEach((dialog) => dialog.close()));
  return made.length;
}

/** Follows a path of controls from a tab, and double-taps the last. Returns the controls that have come into reach. */
async function tryPath(phone, gm, [tabName, ...path], counts) {
  const { page } = phone;
  await openTab(phone, tabName);
  for (const name of path.slice(0, -1)) await pass(phone, await find(page, name));

  const control = await find(page, path.at(-1));
  const { version } = (await gm.call('table.get')).snapshot;
  phone.line.delay = DELAY;
  const wasQuick = control && (await tapRepeatedly(phone, control));
  phone.line.delay = 0;
  await settle(page);
  await caughtUp(phone);
  const reached = await page.evaluate(nameControls);

  const commits = await reset(phone, gm, version);
  if (commits > (SEVERAL_COMMITS[path.at(-1)] ?? 1) && !wasQuick) return tryPath(phone, gm, [tabName, ...path], counts);
  if (control) counts.set(path.at(-1), Math.max(commits, counts.get(path.at(-1)) ?? 0));
  return control && commits === 0 ? reached : [];
}

/** These lead to other controls for some roles or games, so each seat tries them for itself. */
const FOR_EACH_SEAT = ['Menu', 'Other things to do', 'Undo'];
/** What cannot be taken back comes last. */
const isFinal = (path) => /Close evening|Revoke|Undo|Redo|Begin|New link/.test(path.at(-1));

/** Tries the controls of one seat. It takes each only when it gets to it, so that the seats share those that they have in common. */
async function walk({ phone, gm }, taken, counts) {
  const paths = new Map();
  const note = (names, path) => names.forEach((name) => paths.has(name) || paths.set(name, [...path, name]));
  await caughtUp(phone);
  for (const tabName of await phone.page.locator('nav button').allTextContents()) {
    await openTab(phone, tabName);
    note(await phone.page.evaluate(nameControls), [tabName]);
  }

  const tried = new Set();
  const isOpen = (name) => !tried.has(name) && !LEAVES.test(name) && (!taken.has(name) || FOR_EACH_SEAT.includes(name));
  const nextPath = () => {
    const open = [...paths.values()].filter((path) => isOpen(path.at(-1)));
    return open.findLast((path) => !isFinal(path)) ?? open[0];
  };
  for (let path; (path = nextPath());) {
    for (const names of [tried, taken]) names.add(path.at(-1));
    note(await tryPath(phone, gm, path, counts), path);
    if (counts.has(path.at(-1))) continue;

    // An earlier tap has opened another sheet.
    await phone.page.reload();
    await phone.page.locator('dt-roller form').waitFor({ state: 'attached' });
    await caughtUp(phone);
    note(await tryPath(phone, gm, path, counts), path);
  }
}

test('no double tap acts twice, or lands on what has replaced its control', async (t) => {
  const [taken, counts] = [new Set(), new Map()];

  // Pages that all load at once can time out on a busy machine, so they load in turn.
  const walks = [];
  for (const stage of Object.values(STAGES)) {
    for (const seat of ['gm', 'ann']) {
      const server = await serve(t);
      const seats = await stage(server);
      const phone = await slowPhone(t, linkOf(server, seats[seat]), 0);
      walks.push({ phone, gm: seats.gm });
    }
  }
  await Promise.all(walks.map((it) => walk(it, taken, counts)));

  const acted = [...counts].filter(([, commits]) => commits > 0);
  t.diagnostic(`${counts.size} of ${taken.size} controls were reached, and ${acted.length} made a commit`);
  assert.deepEqual(
    acted.filter(([name, commits]) => commits > (SEVERAL_COMMITS[name] ?? 1)),
    [],
  );
  // A few are there only for a moment, or depend on the dice.
  assert.ok(counts.size >= taken.size - 10, `not reached: ${[...taken].filter((name) => !counts.has(name))}`);
  for (const name of ['End turn', 'Reveal', 'Undo', 'one of traits', 'End the chase'])
    assert.equal(counts.get(name), 1, name);
});

test('on the start page, a double tap makes one table, changes the language once, and forgets no seat', async (t) => {
  const server = await serve(t);
  const { page, line } = await slowPhone(t, server.address);
  const doubleTap = async (locator) => {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    await page.mouse.dblclick(x + width / 2, y + height / 2, { delay: GAP / 2 });
    await settle(page);
  };
  const button = (name) => page.getByRole('button', { name });

  await doubleTap(button('Deutsch'));
  await see(page, 'Tisch eröffnen');
  await doubleTap(button('English'));
  await doubleTap(page.getByText('Settings', { exact: true }));
  await see(page, 'Physical dice');
  await doubleTap(button('Open the table'));
  await see(page, 'Save my link');
  assert.equal(line.sent.filter((type) => type === 'table.create').length, 1);

  await page.goto(server.address);
  await doubleTap(button(/^Forget/));
  await see(page, 'you cannot come back');
  assert.equal(await page.locator('dialog').count(), 1);
});

test('quick taps on three hexes set three waypoints', async (t) => {
  const server = await serve(t);
  const { gm, ann } = await STAGES.journey(server);
  const { page } = await slowPhone(t, linkOf(server, ann));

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
  const { page } = await slowPhone(t, linkOf(server, gm));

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
