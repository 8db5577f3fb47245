import { AxeBuilder } from '@axe-core/playwright';
import { existsSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from '../../scripts/find-browser.js';
import { files, listen, SITE_DIR } from './server.js';

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 900 };

/**
 * Gives a test file Chromium and the built site. Each `newPage` is a new profile, closed after its test,
 * and a test fails if a page of it throws.
 */
export function useSite({ args } = {}) {
  const contexts = [];
  const errors = [];
  const site = {
    /** Takes Playwright's context options. */
    async newPage(options = {}) {
      const context = await site.browser.newContext({
        viewport: DESKTOP,
        serviceWorkers: 'block',
        ...options,
      });
      context.setDefaultTimeout(60_000);
      context.on('weberror', (error) => errors.push(error.error()));
      contexts.push(context);
      return context.newPage();
    },
    async open(path = '', options = {}) {
      const page = await site.newPage(options);
      await page.goto(site.url + path);
      return page;
    },
  };

  beforeAll(async () => {
    if (!existsSync(SITE_DIR)) throw new Error('The site is not built. Run `npm run build`.');
    site.server = await listen(files(SITE_DIR));
    site.url = site.server.url;
    site.browser = await launchChromium(args);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await site.browser?.close();
    await site.server?.close();
  });
  return site;
}

/** The page as it stands has no axe violations and no sideways scroll, in light and in dark. */
export async function expectAccessible(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const { violations } = await new AxeBuilder({ page }).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, colorScheme).toEqual([]);
  }
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow).toBeLessThanOrEqual(0);
}
