import type { Evidence } from './evidence.js';
import type { Scorer } from './scorer.js';

/** The highest scores say the most about meaning, and each clue costs a scan. */
const MAX_LEAD_CLUES = 32;

/** The `count` rows whose scores come nearest to the clues', by least squares, nearest first. */
export function nearestFits(scorer: Scorer, clues: readonly Evidence[], count: number): number[] {
  const squares = new Float64Array(scorer.index.ranked);
  for (const clue of [...clues].sort((a, b) => b.score - a.score).slice(0, MAX_LEAD_CLUES)) {
    const { values } = scorer.index.scan(clue.row);
    for (let row = 0; row < squares.length; row++)
      squares[row] += (values[row] * scorer.scale - clue.score) ** 2;
  }
  const limit =
    squares
      .slice()
      .sort()
      .at(count - 1) ?? Infinity;
  const rows = Int32Array.from(squares.keys()).filter((row) => squares[row] <= limit);
  return [...rows].sort((a, b) => squares[a] - squares[b]);
}

/** The root mean square of the differences between a word's scores and the clues', in points. */
export function missOf(scorer: Scorer, clues: readonly Evidence[], row: number): number {
  const total = clues.reduce((sum, clue) => sum + (scorer.score(clue.row, row) - clue.score) ** 2, 0);
  return Math.sqrt(total / Math.max(1, clues.length));
}
