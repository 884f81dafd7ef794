import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

/** The browser named by CHROMIUM, or one on the PATH, or the one that Playwright downloaded. The shell starts quickest. */
export function findChromium() {
  const onPath = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].map((name) =>
    which.sync(name, { nothrow: true }),
  );
  return (
    process.env.CHROMIUM ?? [...onPath, chromium.executablePath()].find((path) => path && existsSync(path))
  );
}

export const launchOptions = { executablePath: findChromium() };
