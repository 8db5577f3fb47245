import * as v from 'valibot';
import { MAX_DIMENSIONS } from '../kernels/types.js';
import {
  BINARY_MAGIC,
  CONCEPT_NAMES,
  MANIFEST_FILE,
  PACK_FILES,
  PACK_FORMAT,
  PACK_VERSION,
  type Manifest,
  type WordData,
} from './format.js';
import { corrupt, PackError } from './pack-error.js';

/** The most that a typed array can hold on every engine. */
const MAX_FILE_BYTES = 2 ** 31 - 1;

const wholeNumber = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const hex = (digits: number) => v.pipe(v.string(), v.regex(new RegExp(`^[0-9a-f]{${digits}}$`)));
const size = wholeNumber(1, MAX_FILE_BYTES);
const fileEntry = v.object({ gzipBytes: size, bytes: size, sha256: hex(64) });

const manifestSchema = v.object({
  format: v.literal(PACK_FORMAT),
  version: v.literal(PACK_VERSION),
  id: hex(16),
  name: v.string(),
  credit: v.string(),
  dimensions: wholeNumber(1, MAX_DIMENSIONS),
  rows: size,
  ranked: size,
  precise: v.picklist(['bfloat16', 'float32']),
  files: v.object({
    words: fileEntry,
    vectors: fileEntry,
    precise: fileEntry,
    analysis: v.optional(fileEntry),
  }),
});

function parseJson(content: Uint8Array, file: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(content));
  } catch (cause) {
    throw corrupt(file, 'is cut off or is not JSON', cause);
  }
}

function check<T>(schema: v.GenericSchema<unknown, T>, value: unknown, file: string): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw corrupt(file, `has a bad value at “${v.getDotPath(result.issues[0]) ?? 'the top level'}”`);
}

export function parseManifest(content: Uint8Array): Manifest {
  const json = parseJson(content, MANIFEST_FILE);
  if (
    v.is(v.object({ format: v.literal(PACK_FORMAT), version: v.number() }), json) &&
    json.version > PACK_VERSION
  ) {
    const advice = `this release reads version ${PACK_VERSION}. Update semantle-game`;
    throw new PackError('version', `The word pack has format version ${json.version}, and ${advice}.`);
  }
  const manifest = check(manifestSchema, json, MANIFEST_FILE);
  const { rows, ranked, dimensions, files } = manifest;
  if (ranked > rows || files.vectors.bytes !== BINARY_MAGIC.vectors.length + rows * dimensions) {
    throw corrupt(MANIFEST_FILE, 'gives sizes that do not agree');
  }
  return manifest;
}

export function parseWordData(content: Uint8Array, { rows, ranked, dimensions }: Manifest): WordData {
  // One plain loop a list: a schema for each of 100,000 items would slow every start.
  const list = <T>(test: (item: unknown, position: number) => boolean, length?: number) =>
    v.custom<T>(
      (items) => Array.isArray(items) && items.length === (length ?? items.length) && items.every(test),
    );
  const below = (limit: number) => (item: unknown) =>
    typeof item === 'number' && Number.isInteger(item) && item >= 0 && item < limit;
  const isWord = (item: unknown) => typeof item === 'string';
  const isRow = below(rows);
  const rankedRows = list<number[]>(below(ranked));
  const anyRows = list<number[]>(isRow);
  const wordThenRows = (item: unknown, position: number) => (position ? isRow(item) : isWord(item));
  const lists = <T>(test: (item: unknown, position: number) => boolean) =>
    list<T>((item) => Array.isArray(item) && item.length > 1 && item.every(test));

  const schema = v.object({
    vocabulary: list<string[]>(isWord, ranked),
    extras: list<string[]>(isWord, rows - ranked),
    stems: lists<WordData['stems']>(isRow),
    irregular: lists<WordData['irregular']>(isRow),
    hintPool: rankedRows,
    answers: rankedRows,
    hardAnswers: rankedRows,
    commonest: rankedRows,
    blocked: anyRows,
    feminine: anyRows,
    masculine: anyRows,
    spellings: lists<WordData['spellings']>(wordThenRows),
    suggestions: lists<WordData['suggestions']>(wordThenRows),
    concepts: v.array(
      v.object({
        name: v.picklist(CONCEPT_NAMES),
        direction: list<number[]>(Number.isFinite, dimensions),
        negative: v.number(),
        positive: v.number(),
      }),
    ),
  });
  return check(schema, parseJson(content, PACK_FILES.words), PACK_FILES.words);
}

export function parseVectors(content: Uint8Array): Int8Array {
  const start = BINARY_MAGIC.vectors.length;
  if (new TextDecoder().decode(content.subarray(0, start)) !== BINARY_MAGIC.vectors) {
    throw corrupt(PACK_FILES.vectors, 'does not hold vectors');
  }
  return new Int8Array(content.buffer, content.byteOffset + start, content.length - start);
}
