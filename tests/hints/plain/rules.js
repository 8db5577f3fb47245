import { plainDecomposer } from './decompose.js';
import { plainHint } from './hint.js';
import { keepingLast, plainVectors } from './vectors.js';
import { plainWords } from './words.js';

/** A second implementation of the hint game's rules, with its own copy of every number. */
export function plainRules(lexicon) {
  const rules = { ...plainWords(lexicon), ...plainVectors(lexicon) };
  const decomposerOf = keepingLast((answer) => plainDecomposer(rules, answer));
  return {
    ...rules,
    solves: ({ guess, answer }) =>
      guess === answer || (rules.areForms(guess, answer) && rules.similarity(guess, answer) >= 0.4),
    hint: (turn) => plainHint(rules, turn),
    decompose: ({ answer, used }) => decomposerOf(answer)(used),
  };
}
