import { download } from './download.js';
import { MANIFEST_FILE, PACK_FILES, type Manifest, type PackFileName } from './format.js';
import { locatePack, type PackUrls } from './locate.js';
import { readCached, writeCached } from './pack-cache.js';
import { PackError } from './pack-error.js';
import { parseManifest } from './parse.js';
import { matches, unpack } from './unpack.js';

/** In bytes of download, as the manifest gives them: `Content-Length` misleads under compression. */
export interface LoadProgress {
  loaded: number;
  total: number;
}

export interface ReadOptions {
  onProgress?: (progress: LoadProgress) => void;
  signal?: AbortSignal;
}

const MAX_MANIFEST_BYTES = 1 << 20;
/** Room for a host's error page, so that it is reported as that and not as an overlong file. */
const MIN_DOWNLOAD_LIMIT = 1 << 20;
/** How long a silent network may hold up a player who already has the pack. */
const MANIFEST_PATIENCE_MS = 3000;

/** A pack's manifest, and access to its files. */
export class Pack {
  private constructor(
    readonly manifest: Manifest,
    private readonly urls: PackUrls,
  ) {}

  static async open(location?: string | URL, signal?: AbortSignal): Promise<Pack> {
    const urls = locatePack(location);
    const url = urls.manifest;
    const known = await knownManifest(url);
    try {
      const content = await download({
        url,
        file: MANIFEST_FILE,
        limit: MAX_MANIFEST_BYTES,
        cache: 'no-cache',
        signal: known ? AbortSignal.timeout(MANIFEST_PATIENCE_MS) : signal,
      });
      return new Pack(parseManifest(content), urls);
    } catch (error) {
      const unreachable = !(error instanceof PackError) || error.code === 'network';
      if (known && unreachable) return new Pack(known, urls);
      throw error;
    }
  }

  /** Keeps the manifest for offline visits. Call it once the files that it names are cached. */
  async remember(): Promise<void> {
    await writeCached(this.urls.manifest.href, new TextEncoder().encode(JSON.stringify(this.manifest)));
  }

  /** A file's decoded content, checked against the manifest. */
  async read(name: PackFileName, { onProgress, signal }: ReadOptions = {}): Promise<Uint8Array<ArrayBuffer>> {
    const file = PACK_FILES[name];
    const entry = this.manifest.files[name];
    if (!entry) throw new PackError('missing', `This word pack has no ${file}.`);
    const total = entry.gzipBytes;

    let content = await readCached(entry.sha256);
    if (!content || !(await matches(content, entry))) {
      const received = await download({
        url: this.urls[name],
        file,
        limit: Math.max(entry.bytes, total, MIN_DOWNLOAD_LIMIT),
        // The HTTP cache would be a second copy, and could hand a bad or outdated file to every retry.
        cache: 'no-store',
        signal,
        onBytes: (count, gzipped) => {
          const share = Math.min(1, count / (gzipped ? total : entry.bytes));
          onProgress?.({ loaded: Math.round(share * total), total });
        },
      });
      content = await unpack(received, entry, file);
      await writeCached(entry.sha256, content);
    }
    onProgress?.({ loaded: total, total });
    return content;
  }
}

async function knownManifest(url: URL): Promise<Manifest | undefined> {
  const content = await readCached(url.href);
  try {
    return content && parseManifest(content);
  } catch {
    return undefined;
  }
}
