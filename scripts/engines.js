// Where the Firefox and the WebKit of `npm run test:engines` are: the system's own, or else Playwright's.
import { existsSync, readdirSync } from 'node:fs';
import { firefox, webkit } from '@playwright/test';
import which from 'which';

const onPath = (name) => which.sync(name, { nothrow: true }) ?? undefined;

/** The browser named by FIREFOX, or Debian's. */
export const systemFirefox = () => process.env.FIREFOX ?? onPath('firefox-esr');

/** WebKitGTK's test browser, if its driver and a display for it are there too. */
export function systemWebKit() {
  if (!onPath('WebKitWebDriver') || !onPath('Xvfb')) return undefined;
  return readdirSync('/usr/lib')
    .flatMap((folder) => ['4.1', '4.0'].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}/MiniBrowser`))
    .find(existsSync);
}

export const hasEngines = () =>
  (systemFirefox() || existsSync(firefox.executablePath())) &&
  (systemWebKit() || existsSync(webkit.executablePath()));
