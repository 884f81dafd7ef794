import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';

const port = Number(process.env.PORT ?? 4471);

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  // A busy machine must not block a change. A test that needs its second try is still listed as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  use: { baseURL: `http://127.0.0.1:${port}/`, launchOptions, locale: 'en-GB', serviceWorkers: 'block' },
  webServer: { command: `node dist/node/src/cli.js serve --port ${port}`, port },
});
