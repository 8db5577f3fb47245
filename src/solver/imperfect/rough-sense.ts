import { concept } from '../../hints/concept.js';
import { SUM_SCALE } from '../../kernels/types.js';
import type { ConceptName } from '../../lexicon/format.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { POINTS_PER_SUM } from './points.js';
import { Posterior } from './posterior.js';

/**
 * How far a person's feel for a score is taken to be off: a standard deviation, in points. It is an assumption,
 * set a little above the error of an estimate made from a complete thesaurus.
 */
export const HUMAN_NOISE = 8;

const READINGS_PER_PAUSE = 512;

/** What someone with a rough sense of similarity can tell about one answer from the scores shown so far. */
export class RoughSense {
  /** The rows whose scores have been seen. */
  readonly seen = new Set<number>();
  private readonly readConcepts = new Set<ConceptName>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly answer: number,
    readonly posterior = new Posterior(lexicon.index.ranked),
  ) {}

  /**
   * Each word counts by how well it fits: 1 if it would have given exactly these scores, less the further off it
   * is. So the count starts at the whole vocabulary, never rises, and cannot fall below the answer's own 1.
   */
  plausible(): number {
    let words = 0;
    for (const logLikelihood of this.posterior.logLikelihood) words += Math.exp(logLikelihood);
    return Math.max(1, words);
  }

  /** What would still be plausible after seeing one more word's score. */
  plausibleAfter(row: number): number {
    const trial = new RoughSense(this.lexicon, this.answer, this.posterior.copy());
    trial.seeScore(row);
    return trial.plausible();
  }

  seeScore(row: number): void {
    if (this.seen.has(row)) return;
    this.seen.add(row);
    const { index } = this.lexicon;
    const score = index.dot(row, this.answer) * POINTS_PER_SUM;
    this.posterior.observe(index.scan(row).values, score, HUMAN_NOISE);
    if (row !== this.answer && row < index.ranked) this.posterior.ruleOut(row);
  }

  /** A concept's direction is a unit vector, so its reading counts like the score of a word. */
  async seeConcept(name: ConceptName, pause: () => Promise<void>): Promise<void> {
    const { lexicon } = this;
    if (this.readConcepts.has(name) || !lexicon.concepts.includes(name)) return;
    this.readConcepts.add(name);
    const sumOf = (row: number) =>
      concept(lexicon, { answer: lexicon.words[row], concept: name }).reading * SUM_SCALE;
    const sums = new Float64Array(lexicon.index.ranked);
    for (const [i, row] of this.posterior.belief().alive.entries()) {
      sums[row] = sumOf(row);
      if (i % READINGS_PER_PAUSE === 0) await pause();
    }
    this.posterior.observe(sums, sumOf(this.answer) * POINTS_PER_SUM, HUMAN_NOISE);
  }
}
