import type { VectorIndex } from '../../kernels/types.js';
import { withPool } from '../../workers/pool.js';
import { spreadRows, type Opening } from './elimination.js';
import { allRows } from './game.js';
import { source } from './generated/survey-worker.js';
import { Surveyor, type Question } from './survey.js';
import { Thesaurus, THESAURUS_NEIGHBOURS } from './thesaurus.js';

export type OnProgress = (done: number, total: number) => void;

const ROWS_PER_TASK = 256;
const RANK_OPENERS_TRIED = 8;

export async function compileThesaurus(index: VectorIndex, onProgress?: OnProgress): Promise<Thesaurus> {
  const neighbours = Math.min(THESAURUS_NEIGHBOURS, index.ranked - 1);
  return new Thesaurus(index.ranked, await surveyAll(index, { neighbours }, onProgress));
}

export async function rankOpenings(index: VectorIndex, onProgress?: OnProgress): Promise<Opening[]> {
  const guesses = spreadRows(index.ranked, RANK_OPENERS_TRIED);
  const ranks = await surveyAll(index, { ranksOf: guesses }, onProgress);
  return [...guesses].map((guess, i) => ({
    guess,
    keys: ranks.filter((_, at) => at % guesses.length === i),
  }));
}

/** The vectors of `rows`, as the arguments of `createIndex`. */
export function copyRows(index: VectorIndex, rows: Int32Array) {
  const { dimensions } = index;
  const vectors = new Int8Array(rows.length * dimensions);
  rows.forEach((row, i) => vectors.set(index.vector(row), i * dimensions));
  return { vectors, shape: { rows: rows.length, ranked: rows.length, dimensions } };
}

async function surveyAll(
  index: VectorIndex,
  question: Question,
  onProgress?: OnProgress,
): Promise<Int32Array> {
  const { vectors, shape } = copyRows(index, allRows(index.ranked));
  const starts = [...allRows(Math.ceil(index.ranked / ROWS_PER_TASK))].map((task) => task * ROWS_PER_TASK);
  const parts = await withPool<Surveyor, Int32Array[]>(
    { source, fallback: () => new Surveyor(), setUp: (api) => api.load(vectors, shape) },
    (pool) =>
      pool.map(
        starts,
        (api, start) => api.survey(question, start, Math.min(start + ROWS_PER_TASK, index.ranked)),
        onProgress,
      ),
  );
  return Int32Array.from(parts.flatMap((part) => [...part]));
}
