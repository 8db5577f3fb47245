import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { useSite } from '../support/browser.js';
import { button, guess, playRound, shownGuesses, whenReady } from '../support/game.js';
import { files, listen, SITE_DIR, under } from '../support/server.js';

const site = useSite();

/** A first visit to the site under a sub-path, until its service worker is in charge. */
async function install(handler) {
  const host = await listen(under('/games/words', handler));
  onTestFinished(host.close);
  const page = await site.newPage({ serviceWorkers: 'allow' });
  const url = `${host.url}games/words/`;
  await page.goto(url);
  await whenReady(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { host, page, url };
}

test('the site is installable, and a second visit plays with its server gone', async () => {
  const { host, page, url } = await install(files(SITE_DIR));
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data)]).toMatchObject([[], { display: 'standalone', start_url: './' }]);
  for (const { src } of JSON.parse(data).icons) expect((await fetch(url + src)).status).toBe(200);

  await host.close();
  await page.goto(`${url}?answer=winter`);
  await playRound(page, 'winter');
  await button(page, 'Review').click();
  await page.locator('semantle-review .turn').first().waitFor();
  await page.getByRole('link', { name: 'How it works' }).click();
  await page.getByRole('heading', { name: 'Similarity' }).waitFor();
});

test('an update waits for the player, and loses no game', async () => {
  const serve = files(SITE_DIR);
  let released = false;
  const RELEASE = {
    '/sw.js': ['text/javascript', (text) => text.replace(/(index\.html",revision:")/, '$1next')],
    '/index.html': ['text/html', (text) => text.replace('<title>', '<title>Next ')],
  };
  const { page } = await install((request, response) => {
    const path = request.url.replace(/\?.*/, '');
    if (!released || !RELEASE[path]) return serve(request, response);
    const [type, change] = RELEASE[path];
    response.writeHead(200, { 'Content-Type': type }).end(change(readFileSync(SITE_DIR + path, 'utf8')));
  });
  await page.reload();
  await guess(page, 'whereas');

  released = true;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await page.getByText('A new version is ready').waitFor();
  await guess(page, 'hence');
  expect(await page.title()).not.toMatch(/^Next/);
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  expect(await page.title()).toMatch(/^Next/);
  await shownGuesses(page).toEqual(['hence', 'whereas']);
});
