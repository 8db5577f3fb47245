import { loadLexicon } from '../../src/lexicon/load.js';
import { decodePrecise } from '../../src/lexicon/precise-layer.js';

/** The bundled pack's commonest words with Google's own vectors, as rows of a source. */
export async function googleRows(count = Infinity): Promise<[string, Float32Array][]> {
  const { pack, data, words } = await loadLexicon();
  const { dimensions } = pack.manifest;
  const bits = new Uint32Array(decodePrecise(await pack.read('precise'), pack.manifest));
  for (let i = 0; i < bits.length; i++) bits[i] <<= 16;
  const values = new Float32Array(bits.buffer);
  return data.commonest
    .slice(0, count)
    .map((row) => [words[row], values.subarray(row * dimensions, (row + 1) * dimensions)]);
}
