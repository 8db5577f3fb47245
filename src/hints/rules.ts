/** The thresholds of hints and decompositions. docs/playing.md gives the rules that they belong to. */

/** A form of the answer solves a round from this similarity. */
export const SOLVING_SIMILARITY = 0.4;

/** Every coefficient lies above this, and is shown as at least `SMALLEST_SHOWN_COEFFICIENT`. */
export const MIN_COEFFICIENT = 0.05;
export const SMALLEST_SHOWN_COEFFICIENT = 0.1;

/** How much closer to the answer a longer equation must come to be worth its extra word. */
export const EXTRA_WORD_GAIN = 0.05;

export const HINT = {
  minSimilarity: 0.25,
  /** A hint is at most `lead` above the guess, within these bounds. */
  cap: { lead: 0.3, lowest: 0.5, highest: 0.9 },
  /** A hint is warmer when it beats the guess by this much. */
  progress: 0.02,
  /** A hint is related to the guess from this similarity. */
  related: 0.3,
  maxCosineBetweenWords: 0.75,
  maxCoefficient: 2,
} as const;

export const DECOMPOSITION = {
  shortlist: 160,
  minSimilarity: 0.18,
  maxSimilarity: 0.72,
  maxCosineBetweenWords: 0.78,
  maxCoefficient: 2.5,
  pairsExtended: 32,
} as const;
