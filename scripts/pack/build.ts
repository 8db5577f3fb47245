/** Builds the bundled pack: `npm run build:pack -- SOURCE [OUT]`. docs/pack-format.md says where the source is. */
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { makePack } from '../../src/packer/make-pack.js';
import { BUNDLED_NAMES, curatedLists } from './curated.js';

const SOURCE_SHA256 = '4403cec2c88240cfc6365b04809a242b5023bae314fbc4ed8784adddd4990a94';

const [source, out = fileURLToPath(new URL('../../public/pack', import.meta.url))] = process.argv.slice(2);
if (!source) throw new Error("Give the path of NLTK's pruned.word2vec.txt.");
const hash = createHash('sha256');
await pipeline(createReadStream(source), hash);
if (hash.digest('hex') !== SOURCE_SHA256) {
  throw new Error(`${source} is not NLTK's pruned.word2vec.txt. For other vectors, use semantle pack.`);
}

const { manifest } = await makePack({
  source,
  out,
  name: 'Google News sample',
  credit:
    "Google's News word2vec vectors (Apache 2.0), as sampled in NLTK's word2vec_sample. " +
    'Word frequencies from SUBTLEX-US; word forms and synonyms from WordNet.',
  names: BUNDLED_NAMES,
  lists: curatedLists,
});
console.log(manifest);
