/** The Cache API, for pages that have it. Every failure is a miss: the cache only ever saves a download. */

const CACHE_NAME = 'semantle-game-pack-v1';
/** Room for a few packs. Past it the oldest entries go, so that replaced packs do not pile up. */
const MAX_ENTRIES = 20;

const address = (key: string) => `/semantle-game-pack/${encodeURIComponent(key)}`;

export async function readCached(key: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  try {
    const response = await (await caches.open(CACHE_NAME)).match(address(key));
    return response && new Uint8Array(await response.arrayBuffer());
  } catch {
    return undefined;
  }
}

export async function writeCached(key: string, content: Uint8Array<ArrayBuffer>): Promise<void> {
  try {
    const cache = await caches.open(CACHE_NAME);
    await cache.put(address(key), new Response(content));
    for (const old of (await cache.keys()).slice(0, -MAX_ENTRIES)) await cache.delete(old);
  } catch {
    // Full or blocked: the next visit downloads the file again.
  }
}
