import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './find-browser.js';

const run = (command: string) => execSync(command, { stdio: 'inherit' });

if (!findChromium()) {
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run(
      'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium',
    );
  } else {
    run('npx playwright-core install --no-shell chromium');
  }
}

const browser = findChromium();
if (!browser) throw new Error('Chromium could not be installed. Install it, or set CHROME_PATH to a Chrome.');
console.log(`Browser tests use ${browser}`);
