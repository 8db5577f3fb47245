import { allRows, type ScoreReply, type Strategy } from './game.js';
import { Posterior } from './posterior.js';
import { rankGuesses, type Effort, type Similarities } from './rank-guesses.js';

/** The `noisy` model: similarities that differ from the game's by Gaussian noise of a known size, in points. */
export interface NoisyKnowledge {
  similarities: Similarities;
  noise: number;
}

/** A win saves a guess, and a guess tells about this many bits. */
const WIN_BITS = 2;

/** The opener is chosen once for all games, so it gets a wider search. */
const OPENER_EFFORT: Effort = {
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
  return chooseGuess(knowledge, new Posterior(words), allRows(words), OPENER_EFFORT);
}

export function informedStrategy(knowledge: NoisyKnowledge, opener: number): Strategy<ScoreReply> {
  const rows = allRows(knowledge.similarities.ranked);
  return bayesianStrategy(knowledge, opener, (posterior) => {
    const unguessed = rows.filter((row) => posterior.logLikelihood[row] > -Infinity);
    return chooseGuess(knowledge, posterior, unguessed);
  });
}

/** The baseline: a fixed opener, and then always the likeliest word. */
export function likeliestStrategy(knowledge: NoisyKnowledge, opener: number): Strategy<ScoreReply> {
  return bayesianStrategy(knowledge, opener, (posterior) => posterior.likeliest());
}

function bayesianStrategy(
  { similarities, noise }: NoisyKnowledge,
  opener: number,
  choose: (posterior: Posterior) => number,
): Strategy<ScoreReply> {
  return function* () {
    const posterior = new Posterior(similarities.ranked);
    for (let guess = opener; ; guess = choose(posterior)) {
      const { score } = yield guess;
      posterior.observe(similarities.scan(guess).values, score, noise);
      posterior.ruleOut(guess);
    }
  };
}
