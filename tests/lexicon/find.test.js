import { expect, test } from 'vitest';
import { similarity, UnknownWordError } from '../../src/engine.js';
import { lexicon } from '../support/game.js';

test.each([
  ['WINTER', 'winter'],
  ['  winter\u00a0\n', 'winter'],
  ['Winter. ', 'winter'],
  ['“winter”', 'winter'],
  ['win\u200bter', 'winter'],
  ['ｗｉｎｔｅｒ', 'winter'],
  ['café', 'cafe'],
  ['nai\u0308ve', 'naive'],
  ['sun light', 'sunlight'],
  ['week-end', 'weekend'],
  ['Colour', 'color'],
  ['centre', 'center'],
  ['paris', 'Paris'],
  ['MONDAY', 'Monday'],
])('%j is %s', (text, word) => expect(lexicon.find(text)).toBe(word));

test.each(['', ' ', '...', 'constructor', '__proto__', 'toString', 'xqzzy', '<b>winter</b>', null, 5])(
  '%j is unknown',
  (text) => expect(lexicon.find(text)).toBeUndefined(),
);

test('every word finds itself', () => {
  expect(lexicon.words.filter((word) => lexicon.find(word) !== word)).toEqual([]);
});

test('the engine names a word that it lacks', () => {
  expect(() => similarity(lexicon, 'snow', 'xqzzy')).toThrow(new UnknownWordError('xqzzy'));
});
