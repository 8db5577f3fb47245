/** Answers and hints for a vocabulary about which nothing is known but its order. */

const HINT_POOL_SIZE = 10_000;
const ANSWERS = 1500;
const HARD_ANSWERS = 500;
/** The commonest words of any language are its articles and pronouns: this many, or a tenth of a small list. */
const FUNCTION_WORDS = 200;
/** Filters are dropped when they would leave too few words for a game. */
const MIN_CANDIDATES = 10;

/** One or two letters of an alphabet make a fragment, but in these scripts they make a word. */
const COMPACT_SCRIPT = /[\p{sc=Han}\p{sc=Hangul}]/u;

export function automaticLists(commonest: readonly string[]) {
  const functionWords = Math.min(FUNCTION_WORDS, Math.floor(commonest.length / 10));
  const isLatin = (word: string) => /\p{sc=Latin}/u.test(word);
  const latinLanguage =
    commonest.slice(0, ANSWERS).filter(isLatin).length > Math.min(commonest.length, ANSWERS) / 2;
  const isFair = (word: string) =>
    isLatin(word) === latinLanguage && ([...word].length > 2 || COMPACT_SCRIPT.test(word));

  const hintPool = orAll(commonest.slice(functionWords).filter(isFair), commonest).slice(0, HINT_POOL_SIZE);
  const candidates = orAll(withoutLongerForms(hintPool), hintPool).slice(0, ANSWERS + HARD_ANSWERS);
  if (candidates.length < 2 * MIN_CANDIDATES)
    return { hintPool, answers: candidates, hardAnswers: candidates };
  const split = Math.ceil((candidates.length * ANSWERS) / (ANSWERS + HARD_ANSWERS));
  return { hintPool, answers: candidates.slice(0, split), hardAnswers: candidates.slice(split) };
}

const orAll = (chosen: readonly string[], all: readonly string[]) =>
  chosen.length >= MIN_CANDIDATES ? chosen : all;

/** A word that adds a letter or two to another is most likely its inflection. */
function withoutLongerForms(words: readonly string[]): string[] {
  const bases = new Set(words.filter((word) => word.length > 3));
  return words.filter((word) => !bases.has(word.slice(0, -1)) && !bases.has(word.slice(0, -2)));
}
