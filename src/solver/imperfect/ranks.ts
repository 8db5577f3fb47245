import type { Sums } from '../../kernels/types.js';
import { bestOpening, eliminationStrategy, type Opening } from './elimination.js';
import type { RankReply, Strategy } from './game.js';
import type { Similarities } from './rank-guesses.js';

/** The `ranks` model: all the vectors, in a game that never gives a score. */
export interface RankKnowledge {
  similarities: Similarities;
  /** Some words' ranks for every answer. They follow from the vectors, but take a pass over all pairs. */
  openings: Opening[];
}

/** The guess's place among the answer's neighbours, from the answer's sums. Equal sums go in row order. */
export function rankOf(sums: Sums, guess: number, answer: number): number {
  if (guess === answer) return 0;
  const { values } = sums;
  const sum = values[guess];
  const ahead = values.length - sums.countAtOrBelow(sum) + sums.within(sum, sum).indexOf(guess);
  const answerIsAhead = values[answer] > sum || (values[answer] === sum && answer < guess);
  return answerIsAhead ? ahead : ahead + 1;
}

export function rankStrategy({ similarities, openings }: RankKnowledge): Strategy<RankReply> {
  return eliminationStrategy<RankReply>(
    {
      words: similarities.ranked,
      keyOf: ({ rank }) => rank,
      predict: (guess, answers) => answers.map((answer) => rankOf(similarities.scan(answer), guess, answer)),
    },
    bestOpening(openings),
  );
}
