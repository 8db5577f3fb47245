import type { Lexicon } from '../lexicon/lexicon.js';
import type { Evidence } from './evidence.js';
import { solveNoisy } from './imperfect/noisy-solve.js';
import { missOf } from './leads.js';
import { halfUnit, type Scorer } from './scorer.js';
import type { Solution, Step } from './solution.js';

export const MAX_NOISE = 50;
const NOISE_REACH = 3;
const SOLVED_PROBABILITY = 0.99;
/** The standard normal deviate that one true answer in a thousand exceeds. */
const MISFIT_DEVIATE = 3.09;

export function checkNoise(noise: number): void {
  if (typeof noise === 'number' && noise >= 0 && noise <= MAX_NOISE) return;
  throw new RangeError(`The noise must be a number of points from 0 to ${MAX_NOISE}, not ${noise}.`);
}

/** Probabilities assume that the answer is in the vocabulary, so the likeliest word must also fit the noise. */
export function noisyVerdict(
  lexicon: Lexicon,
  scorers: readonly Scorer[],
  clues: readonly Evidence[],
  noise: number,
): Pick<Solution, 'status' | 'next'> & { weighed: { row: number; probability: number; miss: number }[] } {
  const rounding = halfUnit(Math.min(...clues.map(({ decimals }) => decimals)));
  // An error that is even over ±h has the deviation h / √3.
  const { candidates, next } = solveNoisy(
    lexicon,
    scorers,
    clues,
    Math.hypot(noise, rounding / Math.sqrt(3)),
  );
  const weighed = candidates.map(({ row, probability }) => ({
    row,
    probability,
    miss: Math.min(...scorers.map((scorer) => missOf(scorer, clues, row))),
  }));
  const [best] = weighed;
  const fits = best.miss <= largestMiss(clues.length) * Math.hypot(noise, rounding);
  const status = !fits ? 'no-match' : best.probability >= SOLVED_PROBABILITY ? 'solved' : 'ambiguous';
  const guess = status === 'solved' ? best.row : next;
  return { status, weighed, next: lexicon.isBlocked(guess) ? undefined : lexicon.words[guess] };
}

/** No word is ruled out under noise, so these count the words within `NOISE_REACH` deviations of each score. */
export function noisySteps(scorer: Scorer, clues: readonly Evidence[], noise: number): Step[] {
  let rows: Int32Array | undefined;
  return clues.map(({ word, score, decimals, row }) => {
    rows = scorer.within(row, scorer.around(score, reachOf(decimals, noise)), rows);
    return { word, score, decimals, remaining: rows.length, agrees: true };
  });
}

/** How far a clue's band reaches to each side of its score, in points. */
export const reachOf = (decimals: number, noise: number) => halfUnit(decimals) + NOISE_REACH * noise;

/** In standard deviations, by Wilson and Hilferty's approximation of the χ² quantile. */
function largestMiss(clueCount: number): number {
  const variance = 2 / (9 * clueCount);
  return (1 - variance + MISFIT_DEVIATE * Math.sqrt(variance)) ** 1.5;
}
