// Installs Chromium or, given "engines", Firefox and WebKit, where they are missing:
// Debian's own as root on Debian, and otherwise Playwright's.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './chromium.js';
import { hasEngines } from './engines.js';

const { found, debian, playwright } = {
  chromium: { found: findChromium, debian: 'chromium-headless-shell', playwright: 'chromium' },
  engines: { found: hasEngines, debian: 'firefox-esr webkit2gtk-driver xvfb', playwright: 'firefox webkit' },
}[process.argv[2] ?? 'chromium'];

const onDebian =
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
const install =
  onDebian && process.getuid() === 0
    ? `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${debian}`
    : `npx playwright install --with-deps ${playwright}`;

if (!found()) execSync(install, { stdio: 'inherit' });
