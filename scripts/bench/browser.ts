/** Runs the cases of `semantle bench` in Chromium, and prints the same tables. */

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { build } from 'esbuild';
import sirv from 'sirv';
import { toMarkdown } from '../../src/bench/markdown.js';
import type { Report } from '../../src/bench/report.js';
import type { BenchOptions } from '../../src/bench/run.js';
import { describeMachine, sizesFrom, withBenchOptions, type BenchFlags } from '../../src/cli/bench.js';
import { launchChromium } from '../find-browser.js';

const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const flags = withBenchOptions(new Command('bench:browser')).parse().opts<BenchFlags>();
const { outputFiles } = await build({
  entryPoints: [fromRoot('src/bench/run.ts')],
  bundle: true,
  format: 'esm',
  write: false,
});
const publicFiles = sirv(fromRoot('public'));
const server = createServer((request, response) => {
  if (request.url === '/') response.writeHead(200, { 'Content-Type': 'text/html' }).end();
  else if (request.url === '/bench.js')
    response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(outputFiles[0].text);
  else publicFiles(request, response);
});

const browser = await launchChromium();
try {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  const options: BenchOptions = {
    environment: describeMachine(`Chromium ${browser.version()}`),
    pack: '/pack/',
    sizes: sizesFrom(flags),
    rounds: flags.rounds,
  };
  const report = await page.evaluate<Report>(
    `import('/bench.js').then(({ runBench }) => runBench(${JSON.stringify(options)}))`,
  );
  console.log(flags.json ? JSON.stringify(report, null, 2) : toMarkdown(report));
} finally {
  await browser.close();
  server.close();
}
