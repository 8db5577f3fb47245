import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

export const SITE_ROOT = fileURLToPath(new URL('../../src/site', import.meta.url));
const SHELL = 'shell.html';

export const sitePages = () =>
  readdirSync(SITE_ROOT)
    .filter((file) => file.endsWith('.html') && file !== SHELL)
    .map((file) => join(SITE_ROOT, file));

/** A page is its head tags followed by its `<main>`. This puts the shared frame around them. */
export function siteShell(): Plugin {
  return {
    name: 'site-shell',
    transformIndexHtml: {
      order: 'pre',
      handler(page, { filename }) {
        const link = `<a href="./${basename(filename).replace('index.html', '')}"`;
        const main = page.indexOf('<main');
        return readFileSync(join(SITE_ROOT, SHELL), 'utf8')
          .replace(link, `${link} aria-current="page"`)
          .replace('<!-- page head -->', () => page.slice(0, main))
          .replace('<!-- page main -->', () => page.slice(main));
      },
    },
  };
}
