import { expect, test } from 'vitest';
import { similarity, solves } from '../../src/hints/similarity.js';
import { loadLexicon } from '../../src/lexicon/load.js';
import { plainWords } from './plain/words.js';

const lexicon = await loadLexicon();
const plain = plainWords(lexicon);

test.each([
  ['the answer itself', 'plan', 'plan', true],
  ['a shared stem', 'employed', 'employment', true],
  ['a plural', 'lanterns', 'lantern', true],
  ['an irregular plural', 'mice', 'mouse', true],
  ['an irregular past', 'taught', 'teach', true],
  ['a shared stem with another meaning', 'university', 'universe', false],
  ['a shared start with another meaning', 'plant', 'plan', false],
  ['a synonym', 'couch', 'sofa', false],
])('%s: %s for %s', (_, guess, answer, expected) => {
  expect(solves(lexicon, { guess, answer })).toBe(expected);
});

test.each([
  ['employed', 'employment', 0.44],
  ['university', 'universe', 0.04],
  ['plant', 'plan', 0.13],
])('%s and %s have the similarity %d', (x, y, expected) => {
  expect(similarity(lexicon, x, y)).toBeCloseTo(expected, 2);
});

test.each([
  ['a word that contains the answer', 'unbalanced', 'balanced', true],
  ['a word inside the answer', 'light', 'flashlight', true],
  ['an irregular form', 'children', 'child', true],
  ['three letters inside the answer', 'sun', 'sunlight', false],
  ['an unrelated word', 'candle', 'lantern', false],
])('giving away, by %s: %s for %s', (_, word, answer, expected) => {
  expect(lexicon.forms.givesAway(lexicon.rowOf(word), lexicon.rowOf(answer))).toBe(expected);
  expect(plain.givesAway(word, answer)).toBe(expected);
});
