import { bundledPack } from './bundled-pack.js';
import { MANIFEST_FILE, PACK_FILES, type PackFileName } from './format.js';
import { PackError } from './pack-error.js';

export type PackUrls = Record<PackFileName | 'manifest', URL>;

/** `pack` is the address of a pack's folder or of its manifest. In Node it may be a path. */
export function locatePack(pack?: string | URL): PackUrls {
  if (!pack) return bundledPack();
  const folder = toUrl(pack);
  if (!folder.pathname.endsWith('/') && !folder.pathname.endsWith(`/${MANIFEST_FILE}`))
    folder.pathname += '/';
  const files = Object.entries({ ...PACK_FILES, manifest: MANIFEST_FILE });
  return Object.fromEntries(files.map(([name, file]) => [name, new URL(file, folder)])) as PackUrls;
}

function toUrl(pack: string | URL): URL {
  const nodeUrl = globalThis.process?.getBuiltinModule?.('node:url');
  if (nodeUrl && typeof pack === 'string' && !/^(https?|file):/i.test(pack))
    return nodeUrl.pathToFileURL(pack);
  try {
    const url = new URL(pack, globalThis.location?.href);
    if (url.pathname.startsWith('/')) return url;
  } catch {
    // Reported below, along with addresses that have no folder.
  }
  throw new PackError('missing', `“${String(pack)}” is not the address of a word pack.`);
}
