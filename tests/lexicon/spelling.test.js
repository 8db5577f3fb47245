import { expect, test } from 'vitest';
import { loadLexicon } from '../../src/lexicon/load.js';
import { basesOf } from '../../src/lexicon/spelling.js';

const lexicon = await loadLexicon();

test.each([
  ['colour', 'color'],
  ['Favourites', 'favorites'],
  ['neighbourhood', 'neighborhood'],
  ['centre', 'center'],
  ['centred', 'centered'],
  ['theatre', 'theater'],
  ['kilometres', 'kilometers'],
  ['realise', 'realize'],
  ['organisations', 'organizations'],
  ['analysed', 'analyzed'],
  ['travelled', 'traveled'],
  ['marvellous', 'marvelous'],
  ['defence', 'defense'],
  ['grey', 'gray'],
  ['programmes', 'programs'],
  ['aluminium', 'aluminum'],
  ['tyres', 'tires'],
  ['pyjamas', 'pajamas'],
  ['manoeuvre', 'maneuver'],
  ['anaemia', 'anemia'],
  ['jewellery', 'jewelry'],
  ['practised', 'practiced'],
])('%s counts as %s', (british, american) => {
  expect(lexicon.find(british)).toBe(american);
});

test.each(['four', 'tour', 'filled', 'surprise', 'timbre'])('%s only looks British, and stays', (word) => {
  expect(lexicon.find(word)).toBe(word);
});

test.each(['doctour', 'sise', 'watre'])('%s is no spelling of anything', (text) => {
  expect(lexicon.find(text)).toBeUndefined();
});

test.each([
  ['cities', 'city', true],
  ['boxes', 'box', true],
  ['jogging', 'jog', true],
  ['baked', 'bake', true],
  ['visited', 'visit', true],
  ['taping', 'tap', false],
  ['bites', 'bit', false],
])('%s could be a form of %s: %s', (word, base, expected) => {
  expect(basesOf(word).includes(base)).toBe(expected);
});
