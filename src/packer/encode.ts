import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { constants, gzip } from 'node:zlib';
import { BINARY_MAGIC, PACK_FORMAT, PACK_VERSION } from '../lexicon/format.js';
import type { Manifest, PackFileEntry, PackFileName, WordData } from '../lexicon/format.js';
import { encodePrecise } from '../lexicon/precise-layer.js';
import { preciseValues } from './precise.js';
import { quantize } from './vectors.js';

export interface EncodedPack {
  manifest: Manifest;
  /** The gzip files to write. The manifest may also list one that the folder already holds. */
  files: Partial<Record<PackFileName, Uint8Array>>;
}

const sha256 = (content: Uint8Array | string) => createHash('sha256').update(content).digest('hex');

export async function encodePack(
  data: WordData,
  rows: readonly Float32Array[],
  { name, credit }: Pick<Manifest, 'name' | 'credit'>,
): Promise<EncodedPack> {
  const values = preciseValues(rows);
  const words = await encodeJson(data);
  const vectors = await encodeNumbers(
    Buffer.concat([Buffer.from(BINARY_MAGIC.vectors), new Uint8Array(quantize(rows).buffer)]),
  );
  const precise = await encodeNumbers(encodePrecise(values));
  const identity = [data.vocabulary, data.extras, vectors.entry.sha256, data.answers, data.hardAnswers];
  return {
    manifest: {
      format: PACK_FORMAT,
      version: PACK_VERSION,
      id: sha256(JSON.stringify(identity)).slice(0, 16),
      name,
      credit,
      dimensions: rows[0].length,
      rows: rows.length,
      ranked: data.vocabulary.length,
      precise: values instanceof Uint16Array ? 'bfloat16' : 'float32',
      files: { words: words.entry, vectors: vectors.entry, precise: precise.entry },
    },
    files: { words: words.gzipped, vectors: vectors.gzipped, precise: precise.gzipped },
  };
}

export const encodeJson = (value: unknown) =>
  encodeFile(Buffer.from(JSON.stringify(value)), constants.Z_DEFAULT_STRATEGY);

// Components repeat only by chance: looking for repeats is slower, and makes the file larger.
const encodeNumbers = (content: Uint8Array) => encodeFile(content, constants.Z_HUFFMAN_ONLY);

const GZIP_SYSTEM_BYTE = 9;
const UNKNOWN_SYSTEM = 255;

async function encodeFile(content: Uint8Array, strategy: number) {
  const gzipped = await promisify(gzip)(content, { level: 9, memLevel: 9, strategy, chunkSize: 1 << 20 });
  // zlib names the operating system in the header, which would make the bytes depend on it.
  gzipped[GZIP_SYSTEM_BYTE] = UNKNOWN_SYSTEM;
  const entry: PackFileEntry = { gzipBytes: gzipped.length, bytes: content.length, sha256: sha256(content) };
  return { gzipped, entry };
}
