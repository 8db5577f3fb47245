import type { Lexicon } from '../lexicon/lexicon.js';
import { loadLexicon } from '../lexicon/load.js';
import { locatePack } from '../lexicon/locate.js';
import type { LoadProgress } from '../lexicon/pack.js';

type Listener = (progress: LoadProgress) => void;

const loads = new Map<string, { lexicon: Promise<Lexicon>; listeners: Set<Listener> }>();

/**
 * One download and one copy of the vectors for each pack, however many elements use it. A failed load is
 * forgotten, so calling again retries.
 */
export async function sharedLexicon(pack?: string | null, onProgress?: Listener): Promise<Lexicon> {
  const location = pack ? new URL(pack, document.baseURI) : undefined;
  const key = locatePack(location).manifest.href.replace(/\?.*/, '');
  let load = loads.get(key);
  if (!load) {
    const listeners = new Set<Listener>();
    const lexicon = loadLexicon({
      pack: location,
      onProgress: (progress) => listeners.forEach((listener) => listener(progress)),
    });
    lexicon.catch(() => loads.delete(key));
    loads.set(key, (load = { lexicon, listeners }));
  }
  if (onProgress) load.listeners.add(onProgress);
  try {
    return await load.lexicon;
  } finally {
    if (onProgress) load.listeners.delete(onProgress);
  }
}
