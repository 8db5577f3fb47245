import type { Lexicon } from '../lexicon/lexicon.js';
import type { Scorer } from './scorer.js';

/** A nudge has about this share of the best guess's rank among the answer's neighbours. */
const RANK_SHARE = 1 / 3;
/** Farther neighbours than this rarely suggest anything. */
const MAX_RANK = 200;

/** A familiar word somewhat closer to `answer` than all of `known`, that does not spoil it. */
export function findNudge(
  lexicon: Lexicon,
  scorer: Scorer,
  answer: number,
  known: readonly number[],
): number | undefined {
  const best = known.reduce((most, row) => Math.max(most, scorer.index.dot(row, answer)), -Infinity);
  const { values } = scorer.index.scan(answer);
  const bestRank = (values as Float32Array).reduce((count, value) => count + Number(value > best), 0);
  const neighbours = [...scorer.index.scan(answer).top(Math.min(bestRank, 2 * MAX_RANK))];

  const target = Math.min(bestRank * RANK_SHARE, MAX_RANK);
  const familiar = new Set(lexicon.data.hintPool);
  const usable = neighbours
    .map((row, rank) => ({ row, distance: Math.abs(rank - target) }))
    .filter(({ row }) => !lexicon.isBlocked(row) && !lexicon.forms.givesAway(row, answer))
    .filter(({ row }) => !known.includes(row))
    .sort((a, b) => a.distance - b.distance);
  return (usable.find(({ row }) => familiar.has(row)) ?? usable.at(0))?.row;
}
