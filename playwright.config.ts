import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';

const port = Number(process.env.PORT ?? 4471);

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  workers: 2,
  // Only a failure waits this long, so a busy machine costs time and no test.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    // Drawing in software is most of a test's cost. WebGL and motion are on only in the tests that are about them.
    launchOptions: { ...launchOptions, args: ['--disable-gpu', '--disable-webgl'] },
    reducedMotion: 'reduce',
    locale: 'en-GB',
    serviceWorkers: 'block',
  },
  webServer: { command: `node dist/node/src/cli.js serve --port ${port}`, port },
});
