import type { Scorer } from './scorer.js';

/** `counts[i]` words score from `start + i` up to `start + i + 1` points. */
export interface Histogram {
  start: number;
  counts: number[];
}

/** A guess's scores against every other word of the vocabulary. */
export function histogramOf(scorer: Scorer, guess: number): Histogram {
  const bins = Int16Array.from(scorer.index.scan(guess).values, (value) =>
    Math.floor(value * scorer.scale),
  ).filter((_, row) => row !== guess);
  const start = bins.reduce((least, bin) => Math.min(least, bin), 0);
  const end = bins.reduce((most, bin) => Math.max(most, bin), 0);
  const counts = new Array<number>(end - start + 1).fill(0);
  for (const bin of bins) counts[bin - start]++;
  return { start, counts };
}
