import type { Scorer } from './scorer.js';

/** A larger region is judged by an even sample. */
const MAX_SAMPLE = 512;
/** The search stops after this many dot products, so that solving stays instant. */
const MAX_DOT_PRODUCTS = 300_000;

/**
 * The guess that leaves the fewest candidates on average, when its score comes with `decimals` digits.
 * The first of `guesses` that tells every candidate apart ends the search.
 */
export function bestSplitter(
  candidates: readonly { row: number; scorer: Scorer }[],
  guesses: readonly number[],
  decimals: number,
): number | undefined {
  const stride = Math.ceil(candidates.length / MAX_SAMPLE);
  const sample = candidates.filter((_, at) => at % stride === 0);
  const groups = [...new Set(sample.map(({ scorer }) => scorer))].map((scorer) => ({
    scorer,
    rows: Int32Array.from(sample.filter((match) => match.scorer === scorer).map(({ row }) => row)).sort(),
  }));

  let best: number | undefined;
  let fewestTies = Infinity;
  for (const guess of guesses.slice(0, Math.ceil(MAX_DOT_PRODUCTS / sample.length))) {
    const counts = new Map<number, number>();
    let ties = 0;
    for (const { scorer, rows } of groups) {
      for (const value of scorer.index.scanRows(guess, rows)) {
        const shown = Math.round(value * scorer.scale * 10 ** decimals);
        const count = counts.get(shown) ?? 0;
        ties += count;
        counts.set(shown, count + 1);
      }
    }
    if (ties < fewestTies) [best, fewestTies] = [guess, ties];
    if (ties === 0) break;
  }
  return best;
}
