import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { expectAccessible, PHONE, useSite } from '../support/browser.js';

const site = useSite();
const button = (page, name) => page.getByRole('button', { name });

test('the page runs the cases in workers, charts them and exports them', async () => {
  const page = await site.open('benchmark.html', { viewport: PHONE });
  await page.getByText('Active backend: Relaxed SIMD').waitFor();
  await expectAccessible(page);

  await Promise.all([page.waitForEvent('worker'), button(page, 'Run the benchmark').press('Enter')]);
  await page.getByText('Done. Every backend gave the same results.').waitFor({ timeout: 170_000 });
  const scan = page
    .getByRole('figure')
    .filter({ has: page.getByRole('heading', { name: 'Scan', exact: true }) });
  expect(await scan.innerText()).toMatch(/Relaxed SIMD\s+[\d.]+×[^]*JavaScript\s+[\d.]+ [mµ]s/);
  await page.getByText("the project's targets").click();
  await expectAccessible(page);

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export JSON').click()]);
  const { backend, results } = JSON.parse(await readFile(await download.path(), 'utf8'));
  expect(backend).toBe('relaxed-simd');
  expect(results.filter((result) => result.case === 'hint')).toMatchObject(
    ['relaxed-simd', 'simd', 'js'].map((backend) => ({
      backend,
      words: 30_418,
      medianMs: expect.any(Number),
    })),
  );
});

test('a missing file is named, and the next run can be stopped', async () => {
  const page = await site.open('benchmark.html');
  await page.route('**/vectors.bin.gz*', (route) => route.fulfill({ status: 404 }), { times: 1 });
  await button(page, 'Run the benchmark').click();
  expect(await page.getByRole('alert').innerText()).toContain('vectors.bin.gz');

  await button(page, 'Run the benchmark').click();
  await page.getByText('Timing 30,418 words').waitFor();
  await button(page, 'Stop').click();
  await page.getByText('Stopped.').waitFor();
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await page.getByRole('alert').count()).toBe(0);
});
