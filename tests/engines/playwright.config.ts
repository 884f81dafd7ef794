import { defineConfig } from '@playwright/test';

export default defineConfig({
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  outputDir: '../../test-results',
  projects: [{ name: 'firefox' }, { name: 'webkit' }],
});
