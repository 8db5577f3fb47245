import type { Evidence } from './evidence.js';
import { halfUnit, type Scorer } from './scorer.js';

/** Both games report 100 for the hidden word itself, whatever its rounded vector gives. */
export const WINNING_SCORE = 100;
/** One clue in this many may be wrong, and always one. */
const CLUES_PER_WRONG_ONE = 4;
const MAX_WRONG = 8;
/** How far around the clues, in points, `chanceOfFit` samples the vocabulary's density. */
const NEIGHBOURHOOD = 2;

/** A word, and the clues that it does not fit. */
export interface Fit {
  row: number;
  wrong: Evidence[];
}

/** The words in one clue's band, in row order. */
export function inBand(scorer: Scorer, clue: Evidence, among?: Int32Array): Int32Array {
  const rows = scorer.within(clue.row, scorer.band(clue.score, clue.decimals), among);
  const won = clue.score === WINNING_SCORE && (among?.includes(clue.row) ?? clue.row < scorer.index.ranked);
  return won && !rows.includes(clue.row) ? Int32Array.from([...rows, clue.row]).sort() : rows;
}

/** The feasible region after each clue. */
export function intersect(scorer: Scorer, clues: readonly Evidence[]): Int32Array[] {
  let region: Int32Array | undefined;
  return clues.map((clue) => (region = region?.length === 0 ? region : inBand(scorer, clue, region)));
}

export function allowedWrong(clueCount: number): number {
  return Math.min(Math.max(1, Math.floor(clueCount / CLUES_PER_WRONG_ONE)), MAX_WRONG);
}

/** Those of `rows` that miss at most `limit` clues. */
export function fitsAmong(
  scorer: Scorer,
  clues: readonly Evidence[],
  rows: Int32Array,
  limit: number,
): Fit[] {
  let fits = Array.from(rows, (row): Fit => ({ row, wrong: [] }));
  for (const clue of clues) {
    if (fits.length === 0) break;
    const agreeing = new Set(
      inBand(
        scorer,
        clue,
        Int32Array.from(fits, ({ row }) => row),
      ),
    );
    fits = fits.filter(({ row, wrong }) => agreeing.has(row) || wrong.push(clue) <= limit);
  }
  return fits;
}

/** The words that miss at most `limit` clues. Each fits one of any `limit + 1` clues, so only those are scanned. */
export function nearFits(scorer: Scorer, clues: readonly Evidence[], limit: number): Fit[] {
  const narrowest = [...clues].sort((a, b) => b.decimals - a.decimals).slice(0, limit + 1);
  const rows = new Set(narrowest.flatMap((clue) => [...inBand(scorer, clue)]));
  return fitsAmong(scorer, clues, Int32Array.from(rows).sort(), limit);
}

/**
 * How many words would fit these clues by accident if the answer were outside the vocabulary: the words in a
 * wide box around the scores, times the share of that box which the bands fill. Counting in the box, rather
 * than multiplying each band's share of the vocabulary, allows for guesses that resemble each other.
 */
export function chanceOfFit(scorer: Scorer, clues: readonly Evidence[]): number {
  const shares = new Map<number, number>();
  let box: Int32Array | undefined;
  for (const { row, score, decimals } of clues) {
    box = scorer.within(row, scorer.around(score, NEIGHBOURHOOD), box);
    shares.set(row, Math.min(shares.get(row) ?? 1, halfUnit(decimals) / NEIGHBOURHOOD));
  }
  const neighbours = Math.max(1, box?.length ?? scorer.index.ranked);
  return [...shares.values()].reduce((chance, share) => chance * share, neighbours);
}
