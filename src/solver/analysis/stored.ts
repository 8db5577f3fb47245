/** The pack's optional `analysis` file. docs/solver.md describes it. */
import * as v from 'valibot';
import { PACK_FILES } from '../../lexicon/format.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { corrupt } from '../../lexicon/pack-error.js';
import { SOURCES, type Source } from '../scorer.js';
import type { Opener } from './openers.js';
import type { Plan } from './run.js';
import type { SignatureTable } from './signatures.js';

export const ANALYSIS_VERSION = 1;
/** The rest of the ranking is of no use to a player. */
export const STORED_OPENERS = 20;

export interface SourceAnalysis {
  openers?: Opener[];
  plan?: Plan;
  signatures?: SignatureTable;
}

export type Analysis = Record<Source, SourceAnalysis>;

export const toStored = (analysis: Analysis) => ({ version: ANALYSIS_VERSION, ...analysis });

function schemaFor(words: number) {
  const count = v.number();
  const column = v.custom<number[]>(
    (input) => Array.isArray(input) && input.length === words && input.every(Number.isInteger),
  );
  const plan = v.object({
    source: v.picklist(SOURCES),
    opener: v.string(),
    second: v.string(),
    exceptions: v.record(v.string(), v.string()),
    words: count,
    wins: v.tuple([count, count, count]),
    failures: v.array(v.string()),
    guaranteed: v.boolean(),
    pair: v.object({ first: v.string(), second: v.string(), tied: count, searched: count }),
  });
  const results = v.partial(
    v.object({
      openers: v.array(v.object({ word: v.string(), expected: v.number() })),
      plan,
      signatures: v.tuple([column, column, column, column]),
    }),
  );
  return v.object({ precise: results, int8: results });
}

/** A pack without the file, or with one of another version, has no stored results. They can be computed. */
export async function readAnalysis(lexicon: Lexicon, signal?: AbortSignal): Promise<Analysis> {
  const none = { precise: {}, int8: {} };
  if (!lexicon.pack.manifest.files.analysis) return none;
  const content = await lexicon.pack.read('analysis', { signal });
  let analysis: Analysis;
  try {
    const stored = JSON.parse(new TextDecoder().decode(content)) as { version?: unknown };
    if (stored.version !== ANALYSIS_VERSION) return none;
    analysis = v.parse(schemaFor(lexicon.vocabulary.length), stored);
  } catch (cause) {
    throw corrupt(PACK_FILES.analysis, 'does not fit its words', cause);
  }
  for (const results of Object.values(analysis)) {
    if (results.plan && !isPlayable(lexicon, results.plan)) delete results.plan;
  }
  return analysis;
}

/** The file outlives changes to the word lists, which may since have blocked one of its guesses. */
function isPlayable(lexicon: Lexicon, { opener, second, exceptions }: Plan): boolean {
  return [opener, second, ...Object.values(exceptions)].every((word) => {
    const row = lexicon.rowOf(word);
    return row !== undefined && !lexicon.isBlocked(row);
  });
}
