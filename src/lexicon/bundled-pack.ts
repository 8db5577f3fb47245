import type { PackUrls } from './locate.js';

/**
 * Each address is spelled out in full, as that is the form in which bundlers find a file and copy it.
 * The build rewrites the folder for each of its outputs. `no-inline` keeps Vite from making data URLs,
 * which a content security policy would refuse.
 */
export const bundledPack = (): PackUrls => ({
  manifest: new URL('../../public/pack/manifest.json?no-inline', import.meta.url),
  words: new URL('../../public/pack/words.json.gz?no-inline', import.meta.url),
  vectors: new URL('../../public/pack/vectors.bin.gz?no-inline', import.meta.url),
  precise: new URL('../../public/pack/precise.bin.gz?no-inline', import.meta.url),
  analysis: new URL('../../public/pack/analysis.json.gz?no-inline', import.meta.url),
});
