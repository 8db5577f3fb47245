import { decimalsOfHeader, matchHeader } from './analysis/signatures.js';
import type { Analysis } from './analysis/stored.js';
import type { Header } from './clues/clue.js';
import type { Evidence } from './evidence.js';
import { allowedWrong, fitsAmong } from './region.js';
import { SHOWN_DECIMALS, type Scorer } from './scorer.js';
import { fewestWrong, type Verdict } from './verdict.js';

/**
 * The words that fit the header and the clues, in the tables that the pack has. A header with all
 * its digits outweighs a wrong clue. A rounded one fits words by accident, so a clue must bear it out.
 */
export function headerVerdict(
  scorers: readonly Scorer[],
  analysis: Analysis,
  header: Header,
  clues: readonly Evidence[],
): Verdict {
  const isFull = decimalsOfHeader(header) >= SHOWN_DECIMALS;
  const matches = scorers.flatMap((scorer) => {
    const table = analysis[scorer.source].signatures;
    const rows = Int32Array.from(table ? matchHeader(table, header) : []);
    return fitsAmong(scorer, clues, rows, isFull ? allowedWrong(clues.length) : 0).map((fit) => ({
      ...fit,
      scorer,
    }));
  });
  return { matches: fewestWrong(matches), convincing: isFull || clues.length > 0 };
}
