/** The pack format, shared by the loader and the writer. docs/pack-format.md describes it. */

export const PACK_FORMAT = 'semantle-pack';
export const PACK_VERSION = 1;
export const MANIFEST_FILE = 'manifest.json';

export { MAX_DIMENSIONS } from '../kernels/types.js';

/** Each file is one gzip stream. Its checksum covers the content, as a host may decode the gzip itself. */
export const PACK_FILES = {
  /** UTF-8 JSON: `WordData`. */
  words: 'words.json.gz',
  /** `BINARY_MAGIC.vectors`, then rows × dimensions signed bytes, row by row. */
  vectors: 'vectors.bin.gz',
  /** `BINARY_MAGIC.precise`, then the source's components in `Manifest.precise`'s encoding. */
  precise: 'precise.bin.gz',
  /** UTF-8 JSON: the solver's stored results. Optional. */
  analysis: 'analysis.json.gz',
} as const;

export type PackFileName = keyof typeof PACK_FILES;

/** Eight ASCII bytes, so that decoded content is never mistaken for gzip. */
export const BINARY_MAGIC = { vectors: 'SMTLVEC1', precise: 'SMTLPRE1' } as const;

export interface PackFileEntry {
  /** The size of the gzip file. */
  gzipBytes: number;
  /** The size of its content. */
  bytes: number;
  /** SHA-256 of its content, in hex. */
  sha256: string;
}

export interface Manifest {
  format: typeof PACK_FORMAT;
  version: typeof PACK_VERSION;
  /** 16 hex digits from the words, the vectors and both answer lists: all that a save depends on. */
  id: string;
  name: string;
  /** Where the vectors come from, and their licence. */
  credit: string;
  dimensions: number;
  /** Vocabulary and extras together. */
  rows: number;
  /** The size of the vocabulary. */
  ranked: number;
  precise: 'bfloat16' | 'float32';
  files: Record<Exclude<PackFileName, 'analysis'>, PackFileEntry> & { analysis?: PackFileEntry };
}

export const CONCEPT_NAMES = ['plurality', 'motion', 'relation', 'abstraction', 'emotion'] as const;
export type ConceptName = (typeof CONCEPT_NAMES)[number];

export interface ConceptData {
  name: ConceptName;
  /** A unit vector. */
  direction: number[];
  /** The typical readings of words at each pole, which calibrate the meter. */
  negative: number;
  positive: number;
}

/** Every number that stands for a word is its row: the vocabulary first, then the extras. */
export interface WordData {
  vocabulary: string[];
  /** Names (`Paris`) and phrases (`ice cream`): guessable, but never ranked, hinted or hidden. */
  extras: string[];
  /** Groups of two or more rows that share a stem. */
  stems: number[][];
  /** Pairs of an irregular inflection and its base, or of two inflections of one base. */
  irregular: [number, number][];
  /** Ascending. */
  hintPool: number[];
  answers: number[];
  hardAnswers: number[];
  /** The whole vocabulary, commonest word first. */
  commonest: number[];
  /** Slurs and obscenities. */
  blocked: number[];
  feminine: number[];
  masculine: number[];
  /** Other spellings that count as a row's word: `colour`. */
  spellings: [spelling: string, row: number][];
  /** Words that the pack lacks, with rows to suggest instead: `bike`. */
  suggestions: [missing: string, ...rows: number[]][];
  concepts: ConceptData[];
}
