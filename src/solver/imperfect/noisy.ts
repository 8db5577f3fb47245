import { allRows, type ScoreReply, type Strategy } from './game.js';
import { POINTS_PER_SUM } from './points.js';
import { Posterior } from './posterior.js';
import { rankGuesses, type Effort, type Similarities } from './rank-guesses.js';

/** The `noisy` model: similarities that differ from the game's by Gaussian noise of a known size, in points. */
export interface NoisyKnowledge {
  similarities: Similarities;
  noise: number;
}

/** What a win is worth in bits. It is more than a guess tells, as knowing the answer still costs a guess. */
const WIN_BITS = 3.5;

/** The first two guesses are chosen once for many games, so they get a wider search. */
const OPENING_EFFORT: Effort = {
  scans: 256,
  rounds: [
    { guesses: 1024, answers: 2048 },
    { guesses: 64, answers: 32_768 },
  ],
};

/** The allowed row that best combines what it would tell with its chance of winning. */
export function chooseGuess(
  { similarities, noise }: NoisyKnowledge,
  posterior: Posterior,
  allowed: Int32Array,
  effort?: Effort,
): number {
  return rankGuesses(similarities, {
    belief: posterior.belief(),
    noise,
    allowed,
    winBits: WIN_BITS,
    effort,
  })[0];
}

export function chooseOpener(knowledge: NoisyKnowledge): number {
  const words = knowledge.similarities.ranked;
  return chooseGuess(knowledge, new Posterior(words), allRows(words), OPENING_EFFORT);
}

export function informedStrategy(knowledge: NoisyKnowledge, opener: number): Strategy<ScoreReply> {
  const rows = allRows(knowledge.similarities.ranked);
  const choose = (posterior: Posterior, effort?: Effort) => {
    const unguessed = rows.filter((row) => posterior.logLikelihood[row] > -Infinity);
    return chooseGuess(knowledge, posterior, unguessed, effort);
  };

  // Scores much closer together than the noise call for the same second guess.
  const step = Math.max(knowledge.noise / 2, POINTS_PER_SUM);
  const secondGuesses = new Map<number, number>();
  function secondGuess(score: number): number {
    const rounded = Math.round(score / step) * step;
    let guess = secondGuesses.get(rounded);
    if (guess === undefined) {
      const posterior = new Posterior(rows.length);
      learn(knowledge, posterior, opener, rounded);
      secondGuesses.set(rounded, (guess = choose(posterior, OPENING_EFFORT)));
    }
    return guess;
  }

  return function* () {
    const posterior = new Posterior(rows.length);
    const { score } = yield opener;
    learn(knowledge, posterior, opener, score);
    for (let guess = secondGuess(score); ; guess = choose(posterior)) {
      learn(knowledge, posterior, guess, (yield guess).score);
    }
  };
}

/** The baseline: a fixed opener, and then always the likeliest word. */
export function likeliestStrategy(knowledge: NoisyKnowledge, opener: number): Strategy<ScoreReply> {
  return function* () {
    const posterior = new Posterior(knowledge.similarities.ranked);
    for (let guess = opener; ; guess = posterior.likeliest()) {
      learn(knowledge, posterior, guess, (yield guess).score);
    }
  };
}

function learn(
  { similarities, noise }: NoisyKnowledge,
  posterior: Posterior,
  miss: number,
  score: number,
): void {
  posterior.observe(similarities.scan(miss).values, score, noise);
  posterior.ruleOut(miss);
}
