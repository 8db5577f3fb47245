import type { Clue, Header, Skipped } from './clues/clue.js';
import type { Source } from './scorer.js';

export interface SolveOptions {
  /** The standard deviation of the scores' error, in points. The default, 0, takes them as exact. */
  noise?: number;
  header?: Header;
  /** Whose scores these are. The default is to work it out. */
  source?: Source;
}

export interface Candidate {
  word: string;
  /** A slur or obscenity: mask it before showing it. */
  blocked?: true;
  /** With `noise`: the probability of this word, if the answer is in the vocabulary. */
  probability?: number;
  /** For leads and with `noise`: how far its scores are from the clues', as a root mean square in points. */
  miss?: number;
}

/** A clue that the first candidate does not fit. */
export interface Disagreement extends Required<Clue> {
  /** What that candidate scores. */
  expected: number;
}

/** One clue, and how many words were left after it. A clue that disagrees removes none. */
export interface Step extends Required<Clue> {
  remaining: number;
  agrees: boolean;
}

export interface Solution {
  status: 'solved' | 'ambiguous' | 'no-match';
  /** Best first. With `no-match` they are only leads: the nearest fits. */
  candidates: Candidate[];
  /** The word to guess now. It is never a blocked word, so it is missing when the answer is one. */
  next: string | undefined;
  skipped: Skipped[];
  disagreeing: Disagreement[];
  /** Missing when the clues cannot tell. */
  source: Source | undefined;
  steps: Step[];
  /** What became of the header. `no-table`: the pack has no stored signatures. */
  header?: 'matched' | 'unmatched' | 'no-table';
}
