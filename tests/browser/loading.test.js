import { readFileSync, statSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { expectAccessible, PHONE, useSite } from '../support/browser.js';
import { button, guess, playRound, shownGuesses, textOf, type, whenReady } from '../support/game.js';
import { files, listen, SITE_DIR } from '../support/server.js';

const site = useSite();
const VECTORS = '/pack/vectors.bin.gz';
const vectors = () => readFileSync(SITE_DIR + VECTORS);
const packFiles = (requests) => requests.filter((path) => path.endsWith('.gz'));

/** The site, with `host.vectors` answering for that file while it is set. */
async function openHost(answer, path = '?answer=winter') {
  const serve = files(SITE_DIR);
  const host = await listen((request, response) =>
    request.url === VECTORS && host.vectors ? host.vectors(response) : serve(request, response),
  );
  onTestFinished(host.close);
  host.vectors = answer;
  const page = await site.newPage({ viewport: PHONE });
  await page.goto(host.url + path);
  return { host, page };
}

test('loading shows real progress, and a guess typed meanwhile is kept', async () => {
  let finish;
  const { page } = await openHost((response) => {
    response.write(vectors().subarray(0, 3e6));
    finish = () => response.end(vectors().subarray(3e6));
  });
  await expect.poll(() => page.locator('progress').evaluate(({ position }) => position)).toBeCloseTo(0.53, 1);
  await type(page, 'holiday');
  await page.getByText('“holiday” will be played').waitFor();
  await page.fill('#guess', 'sno');
  await expectAccessible(page);
  finish();
  await shownGuesses(page).toEqual(['holiday']);
  expect(await page.inputValue('#guess')).toBe('sno');
});

test.each([
  ['missing', (response) => response.writeHead(404).end()],
  ['cut off', (response) => response.end(vectors().subarray(0, 1e6))],
  ['corrupt', (response) => response.end(vectors().fill(0, 1e6, 1e6 + 9))],
])('a pack that is %s is named, and a retry recovers', async (cause, answer) => {
  const { host, page } = await openHost(answer);
  await textOf(page.getByRole('alert')).toMatch(new RegExp(`${cause}:? vectors.bin.gz`));
  await type(page, 'holiday');
  await expectAccessible(page);
  host.vectors = undefined;
  await button(page, 'Try again').click();
  await whenReady(page);
  expect(await page.inputValue('#guess')).toBe('holiday');
  await playRound(page, 'winter');
});

test('a first visit downloads at most 7.5 MB, a second none of the pack, and a damaged cache heals', async () => {
  const { host, page } = await openHost();
  await guess(page, 'holiday');
  const sizeOf = (path) => statSync(SITE_DIR + path.replace(/^\/(\?.*)?$/, '/index.html')).size;
  const downloaded = host.requests.reduce((sum, path) => sum + sizeOf(path), 0);
  expect(downloaded).toBeGreaterThan(6e6);
  expect(downloaded).toBeLessThanOrEqual(7.5e6);
  expect(packFiles(host.requests).sort()).toEqual([VECTORS, '/pack/words.json.gz']);

  const revisit = async () => {
    host.requests.length = 0;
    await page.reload();
    await shownGuesses(page).toEqual(['holiday']);
    return packFiles(host.requests);
  };
  expect(await revisit()).toEqual([]);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const key of await cache.keys()) {
      const bytes = new Uint8Array(await (await cache.match(key)).arrayBuffer());
      await cache.put(key, new Response(bytes.fill(0, 100, 120)));
    }
  });
  expect(await revisit()).toHaveLength(2);
  expect(await revisit()).toEqual([]);
});
