// The little that the journeys need of a browser, since Playwright drives only its own builds of these.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { type Browser as Launched, expect, firefox, webkit } from '@playwright/test';
import puppeteer, { type KeyInput } from 'puppeteer-core';
import { systemFirefox, systemWebKit } from '../../scripts/engines.js';

export interface Browser {
  goto(url: string): Promise<unknown>;
  /** A character, or `Enter` or `Escape`. */
  press(key: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  /** The value of an expression, awaited. */
  read(expression: string): Promise<unknown>;
  /** As a PNG in base 64. */
  screenshot(): Promise<string>;
  close(): Promise<unknown>;
}

const FIREFOX_PREFS = {
  // A mouse, which headless Firefox otherwise denies having.
  'ui.primaryPointerCapabilities': 6,
  'ui.allPointerCapabilities': 6,
  // Nothing but the game is fetched.
  'toolkit.telemetry.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'app.update.auto': false,
  'app.normandy.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

export const LAUNCHERS: Record<string, () => Promise<Browser>> = {
  async firefox() {
    const executablePath = systemFirefox();
    return executablePath ? byPuppeteer(executablePath) : byPlaywright(await firefox.launch());
  },
  async webkit() {
    const binary = systemWebKit();
    return binary ? byWebDriver(binary) : byPlaywright(await webkit.launch());
  },
};

async function byPlaywright(browser: Launched): Promise<Browser> {
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    press: (key) => page.keyboard.press(key),
    click: (x, y) => page.mouse.click(x, y),
    read: (expression) => page.evaluate(expression),
    screenshot: async () => (await page.screenshot()).toString('base64'),
    close: () => browser.close(),
  };
}

async function byPuppeteer(executablePath: string): Promise<Browser> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: FIREFOX_PREFS,
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    press: (key) => page.keyboard.press(key as KeyInput),
    click: (x, y) => page.mouse.click(x, y),
    read: (expression) => page.evaluate(expression),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}

const WEBDRIVER_KEYS = { Enter: '\uE007', Escape: '\uE00C' };

async function byWebDriver(binary: string): Promise<Browser> {
  // Xvfb picks a free display, and prints its number.
  const display = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x900x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const DISPLAY = `:${parseInt(String(await once(display.stdout, 'data')))}`;
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    env: { ...process.env, DISPLAY },
    stdio: 'ignore',
  });
  const stop = () => [driver, display].forEach((child) => child.kill());
  process.once('exit', stop);

  const call = async (method: string, path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await expect(() => call('GET', '/status')).toPass();
  const alwaysMatch = { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } };
  const session = `/session/${(await call('POST', '/session', { capabilities: { alwaysMatch } })).sessionId}`;
  await call('POST', `${session}/window/rect`, { width: 1280, height: 800 });
  const act = (type: string, actions: object[]) =>
    call('POST', `${session}/actions`, { actions: [{ type, id: type, actions }] });

  return {
    goto: (url) => call('POST', `${session}/url`, { url }),
    press: (key) =>
      act(
        'key',
        ['keyDown', 'keyUp'].map((type) => ({ type, value: WEBDRIVER_KEYS[key] ?? key })),
      ),
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    read: (expression) =>
      call('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    screenshot: () => call('GET', `${session}/screenshot`),
    close: () => call('DELETE', session).finally(stop),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as { port: number };
  await once(server.close(), 'close');
  return port;
}
