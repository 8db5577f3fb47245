import { expect, test } from 'vitest';
import { translator } from '../../src/elements/game/strings.js';

test.each([
  ['de', '1.500 points'],
  ['de_DE', '1.500 points'],
  ['', '1,500 points'],
  ['not a language', '1,500 points'],
  [null, '1,500 points'],
])('the locale %j gives “%s”', (locale, expected) => {
  expect(translator({ locale })('points', { count: 1500 })).toBe(expected);
});
