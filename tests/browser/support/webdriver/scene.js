// The scene of `other-browsers.test.js`, which runs this as `node scene.js BROWSER HOST` inside its namespaces.

import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { By } from 'selenium-webdriver';
import { PATIENCE, binary, eventually } from '../../../support/server.js';
import { BROWSERS, start } from './browsers.js';

const [name, host] = process.argv.slice(2);
const address = `http://${host}:8080`;
const folder = mkdtempSync(join(tmpdir(), 'dreadtable-'));

const soon = (check) => eventually(check, Number(process.env.PATIENCE ?? PATIENCE) / PATIENCE);

start(binary, ['serve', '--open', '--data', join(folder, 'data'), '--listen', `${host}:8080`, '--log', 'error']);
await soon(() => fetch(address));
const driver = await BROWSERS[name](folder);

const find = (css) => driver.findElement(By.css(css));
const see = (css, pattern) => soon(async () => assert.match(await find(css).getAttribute('textContent'), pattern));
const press = (label) =>
  soon(() => driver.findElement(By.xpath(`//button[normalize-space()="${label}" or @aria-label="${label}"]`)).click());

try {
  await driver.get(address);
  assert.equal(await driver.executeScript('return isSecureContext'), false);
  await press('Open the table');
  await press('Sheet');
  await see('dt-sheet', /Amos Pike/);

  await soon(() => find('dt-roller input').sendKeys('2d1+740'));
  await press('Roll');
  await see('dt-log', /742/);

  await press('Export');
  const exported = await soon(() => JSON.parse(readFileSync(join(folder, 'Amos Pike.json'), 'utf8')));
  assert.match(JSON.stringify(exported), /Amos Pike/);

  const pack = join(folder, 'moths.toml');
  writeFileSync(pack, 'name = "Moths of Köln"\n[[foes]]\nname = "Moth"\n');
  await press('Menu');
  await press('Load pack');
  await soon(() => find('dialog input[type=file]').sendKeys(pack));
  await soon(() => find('dialog .submit .primary').click());
  await see('dt-log', /Moths of Köln/);
} catch (error) {
  console.error(`The page says: ${await find('body').getText()}`);
  throw error;
} finally {
  await driver.quit();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

// The server and the drivers end with this process.
process.exit();
