// The system's Chromium, with one context for each person.

import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { after } from 'node:test';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { atEnd } from '../../support/cleanup.js';
import { PATIENCE } from '../../support/server.js';

export const DESKTOP = { width: 1440, height: 900 };
export const PHONE = { width: 390, height: 844 };

const executablePath = process.env.CHROMIUM ?? execSync('command -v chromium').toString().trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

/**
 * A page that fails its test if it logs an error, runs an alert or asks another origin for anything. Any roll may bring
 * a panic or the like, so the screen of such a moment is closed unless the test keeps it.
 */
export async function person(t, viewport, { keepsMoments, origin, ...options } = {}) {
  const context = await browser.newContext({ viewport, hasTouch: viewport === PHONE, locale: 'en-GB', ...options });
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? PATIENCE));
  const faults = [];
  context.on('console', (message) => {
    // The browser's own report of a server that is down, which no page can prevent.
    const isOutage =
      /WebSocket connection to .* failed|Failed to load resource/.test(message.text()) && context.expectsOutage;
    if (message.type() === 'error' && !isOutage) faults.push(message.text());
  });
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('dialog', (dialog) => faults.push(`alert ${dialog.message()}`) && dialog.dismiss());
  context.on('request', (request) => {
    const isNamed = origin && request.url().startsWith(`${origin}/`);
    if (!isNamed && !/^(blob:)?https?:\/\/(127\.0\.0\.1:|foundry\.test\/)/.test(request.url()))
      faults.push(`asked for ${request.url()}`);
  });
  atEnd(t, () => context.close());
  t.after(() => assert.deepEqual(faults, []));

  const page = await context.newPage();
  const closeMoment = (moment) => moment.evaluate((dialog) => dialog.close());
  if (!keepsMoments)
    await page.addLocatorHandler(page.locator('dialog.moment[open]'), closeMoment, { noWaitAfter: true });
  return page;
}

export const press = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' }).click();
export const see = (scope, text) => scope.getByText(text).filter({ visible: true }).first().waitFor();
export const gone = (locator) => locator.waitFor({ state: 'detached' });
export const dialog = (page) => page.getByRole('dialog').last();

/** Sends the form of the uppermost dialog, and waits until that has closed. */
export async function submit(page, label = 'Save') {
  const form = await dialog(page).elementHandle();
  await press(dialog(page), label);
  await form.waitForElementState('hidden');
}

/** Presses a button that downloads a file. */
export async function save(page, label) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, label)]);
  const path = await download.path();
  return { path, name: download.suggestedFilename(), text: readFileSync(path, 'utf8') };
}

/** On a phone, goes to a tab. */
export async function tab(page, name) {
  if (page.viewportSize().width < 1024) await press(page.getByRole('navigation'), name);
}

/** Holds a view to axe and to the width of its screen. With SCREENSHOTS set to a folder, it is saved there too. */
export async function inspect(page, name) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const { width } = page.viewportSize();
  if (process.env.SCREENSHOTS) {
    mkdirSync(process.env.SCREENSHOTS, { recursive: true });
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${width}.png` });
  }
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].html}`),
    [],
  );
  const spills = await page.evaluate(() =>
    [...document.querySelectorAll('html, dialog, .pane, .dock')]
      .filter((it) => it.scrollWidth > it.clientWidth + 1)
      .map((it) => it.className || it.tagName),
  );
  assert.deepEqual(spills, [], `${name} is wider than ${width} pixels`);
}
