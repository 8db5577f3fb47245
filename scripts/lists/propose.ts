/**
 * Prints the candidates for a list, commonest first. Each list was then read through and edited.
 *
 *   npx tsx scripts/lists/propose.ts LIST pruned.word2vec.txt
 */
import { readFileSync } from 'node:fs';
import { Argument, program } from 'commander';
import { cuss } from 'cuss';
import { basesOf } from '../../src/lexicon/spelling.js';
import { readFrequencies } from './frequencies.js';
import { readWordNet } from './wordnet.js';

/** The least SUBTLEX count of a candidate. */
const MIN_COUNT = { name: 25, hint: 30, inflectedHint: 150 };
const MIN_LETTERS = 3;
/** The `cuss` rating of a word that is likely to be meant as a profanity. */
const LIKELY_PROFANE = 2;

const frequencies = readFrequencies();
const wordNet = readWordNet();

const countOf = (word: string) => frequencies.get(word.toLowerCase())?.count ?? 0;
const isLowerCase = (token: string) => /^[a-z]+$/.test(token);
const isInflection = (word: string) => basesOf(word).some((base) => wordNet.has(base));
const isOrdinary = (word: string) =>
  isLowerCase(word) &&
  word.length >= MIN_LETTERS &&
  !frequencies.get(word)?.capitalised &&
  cuss[word] !== LIKELY_PROFANE;

const FILTERS: Record<string, (token: string, tokens: Set<string>) => boolean> = {
  names: (token, tokens) =>
    /^[A-Z][A-Za-z]+$/.test(token) && !tokens.has(token.toLowerCase()) && countOf(token) >= MIN_COUNT.name,
  blocked: (word) => isLowerCase(word) && [word, ...basesOf(word)].some((form) => Object.hasOwn(cuss, form)),
  'hint-pool': (word) =>
    isOrdinary(word) &&
    (wordNet.has(word)
      ? countOf(word) >= MIN_COUNT.hint
      : isInflection(word) && countOf(word) >= MIN_COUNT.inflectedHint),
};

program
  .addArgument(new Argument('<list>').choices(Object.keys(FILTERS)))
  .argument('<source>', 'the vectors, as word2vec text')
  .action((list: string, source: string) => {
    const tokens = new Set(readFileSync(source, 'utf8').match(/^\S+/gm));
    const candidates = [...tokens].filter((token) => FILTERS[list](token, tokens));
    console.log(candidates.sort((a, b) => countOf(b) - countOf(a)).join('\n'));
  })
  .parse();
