// Firefox and WebKit, each behind its WebDriver server. The ports are free, since the network namespace is new.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import { eventually } from '../../../support/server.js';

const DRIVER_PORT = 4444;
const DRIVER = `http://127.0.0.1:${DRIVER_PORT}`;
const WINDOW = { width: 1440, height: 900 };

/** Starts a program with none of this machine's proxies or user settings. */
export const start = (program, args, env = {}) =>
  spawn(program, args, {
    env: { PATH: process.env.PATH, LANG: 'C.UTF-8', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });

async function connect(capabilities) {
  await eventually(() => fetch(`${DRIVER}/status`));
  const driver = await new Builder().usingServer(DRIVER).withCapabilities(capabilities).build();
  await driver.manage().window().setRect(WINDOW);
  return driver;
}

/** Each takes a folder for the browser's own files and its downloads, and gives a driver. */
export const BROWSERS = {
  async firefox(home) {
    start('geckodriver', ['--port', DRIVER_PORT, '--log', 'error'], { HOME: home, TMPDIR: home });

    const options = new firefox.Options()
      .setBinary(execFileSync('which', ['firefox-esr']).toString().trim())
      .addArguments('--headless')
      .setPreference('browser.download.folderList', 2)
      .setPreference('browser.download.dir', home);
    return connect(options);
  },

  /** WebKitGTK's MiniBrowser has no headless mode. */
  async webkit(home) {
    const screen = start('Xvfb', [
      '-displayfd',
      1,
      '-screen',
      0,
      `${WINDOW.width}x${WINDOW.height}x24`,
      '-nolisten',
      'unix',
    ]);
    const [display] = await once(screen.stdout, 'data');

    const env = { HOME: home, DISPLAY: `:${String(display).trim()}`, WEBKIT_DISABLE_COMPOSITING_MODE: 1 };
    start('WebKitWebDriver', [`--port=${DRIVER_PORT}`], env);
    return connect({ browserName: 'MiniBrowser' });
  },
};
