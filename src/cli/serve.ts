import { Command } from 'commander';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { MANIFEST_FILE, PACK_FILES } from '../lexicon/format.js';
import { loadLexicon } from '../lexicon/load.js';
import { numberBetween, packOption } from './options.js';

const DEFAULT_PORT = 4173;
const PACK_PATH = '/pack/';

export function command(): Command {
  return new Command('serve')
    .description('serve the whole site on this computer')
    .option(
      '--port <number>',
      `0 takes any free port (default: ${DEFAULT_PORT}, if free)`,
      numberBetween(0, 65535),
    )
    .addOption(packOption())
    .action(async ({ port, pack }: { port?: number; pack?: string }) => {
      // A bad pack is better reported here than in the browser.
      if (pack) await loadLexicon({ pack });
      const server = siteServer(pack?.replace(/manifest\.json$/, '.'));
      if (!(await listen(server, port ?? DEFAULT_PORT))) {
        if (port !== undefined) throw new Error(`Port ${port} is in use. Choose another with --port.`);
        await listen(server, 0);
      }
      console.log(`Semantle Game is at http://localhost:${(server.address() as AddressInfo).port}/`);
    });
}

/** This file runs from dist/lib/cli, or in a checkout from src/cli. */
function siteFolder(): string {
  const folder = ['../..', '../../dist']
    .map((path) => fileURLToPath(new URL(path, import.meta.url)))
    .find((path) => existsSync(join(path, 'index.html')));
  if (!folder) throw new Error('The site is not built. Run `npm run build`.');
  return folder;
}

function siteServer(pack?: string): Server {
  // `dev` looks files up on each request, so that a rebuilt pack is served at once.
  const options = { dev: true, etag: true };
  const site = sirv(siteFolder(), options);
  const packFiles = pack ? sirv(pack, options) : undefined;
  return createServer((request, response) => {
    // Lets a page on another port embed the game from here.
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (!packFiles || !request.url?.startsWith(PACK_PATH)) return site(request, response);
    request.url = request.url.slice(PACK_PATH.length - 1);
    if (isPackFile(request.url)) return packFiles(request, response);
    response.writeHead(404).end('Not found');
  });
}

/** The pack's folder may hold other files, which are not for the web. */
const isPackFile = (path: string) => [MANIFEST_FILE, ...Object.values(PACK_FILES)].includes(path.slice(1));

/** False if the port is taken. */
async function listen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  }
}
