// Installs Chromium where there is none: Debian's own as root on Debian, and otherwise Playwright's.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './chromium.js';

const onDebian =
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
const install =
  onDebian && process.getuid() === 0
    ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium'
    : 'npx playwright install --with-deps chromium';

if (!findChromium()) execSync(install, { stdio: 'inherit' });
