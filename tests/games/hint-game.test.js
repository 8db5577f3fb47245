import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  isOver,
  newHintGame,
  playHintGame,
  resultOf,
  roundScore,
  roundStatus,
  similarity,
} from '../../src/engine.js';
import { lexicon, MISSES } from '../support/game.js';
import { guesses, playAll } from '../support/moves.js';

const start = (...answers) => newHintGame(lexicon, answers);
const refusalOf = (game, move) => playHintGame(lexicon, game, move).code;

describe('scoring', () => {
  test('a guess scores its similarity, and a solve adds 200 for each turn left', () => {
    const [round] = playAll(start('winter'), guesses('holiday', 'snow', 'winter')).rounds;
    expect(round.turns.map(({ points }) => points)).toEqual([41, 49, 100]);
    expect(round.turns[0]).toMatchObject({ similarity: 0.41, percentile: expect.closeTo(30377 / 30418, 5) });
    expect(roundScore(round)).toBe(41 + 49 + 100 + 200 * 8);
  });

  test('a negative similarity is shown, and scores nothing', () => {
    const word = lexicon.vocabulary.find((other) => similarity(lexicon, other, 'winter') < -0.05);
    const [turn] = playAll(start('winter'), guesses(word)).rounds[0].turns;
    expect(turn.similarity).toBeLessThan(0);
    expect(turn.points).toBe(0);
  });

  test.each([
    ['employed', 'employment', 'solved'],
    ['mice', 'mouse', 'solved'],
    ['university', 'universe', 'playing'],
    ['plant', 'plan', 'playing'],
  ])('%s for %s leaves the round %s', (word, answer, status) => {
    expect(roundStatus(playAll(start(answer), guesses(word)).rounds[0])).toBe(status);
  });

  test('giving up keeps the points', () => {
    const game = playAll(start('winter'), [...guesses('holiday'), { type: 'give-up' }]);
    expect(isOver(game)).toBe(true);
    expect(resultOf(game)).toEqual({ won: false, found: 0, score: 41 });
  });

  test('the tenth turn can still solve, and is the last', () => {
    const nine = playAll(start('winter', 'river'), guesses(...MISSES.slice(1)));
    const solved = playAll(nine, guesses('winter')).rounds[0];
    expect(roundScore(solved) - roundScore(nine.rounds[0])).toBe(300);
    const missed = playAll(nine, guesses('snow'));
    expect(roundStatus(missed.rounds[0])).toBe('out-of-turns');
    expect(refusalOf(missed, { type: 'guess', word: 'winter' })).toBe('round-over');
  });
});

describe('refusals', () => {
  const game = playAll(start('winter', 'river'), [
    ...guesses('color'),
    { type: 'concept', concept: 'motion' },
  ]);
  test.each([
    ['unknown-word', { type: 'guess', word: 'xqzzy' }],
    ['unknown-word', { type: 'guess', word: '__proto__' }],
    ['unknown-word', { type: 'guess', word: 'constructor' }],
    ['unknown-word', { type: 'guess', word: '' }],
    ['repeated-word', { type: 'guess', word: ' COLOUR ' }],
    ['repeated-concept', { type: 'concept', concept: 'motion' }],
    ['unknown-concept', { type: 'concept', concept: 'toString' }],
    ['decomposition-locked', { type: 'decompose' }],
    ['round-not-over', { type: 'next-round' }],
    ['unknown-move', { type: 'hint' }],
  ])('%s: %j', (code, move) => expect(refusalOf(game, move)).toBe(code));
});

test('the decomposition unlocks after exactly four turns', () => {
  const three = playAll(start('winter'), guesses(...MISSES.slice(0, 3)));
  expect(refusalOf(three, { type: 'decompose' })).toBe('decomposition-locked');
  const { turn } = playHintGame(lexicon, playAll(three, guesses('snow')), { type: 'decompose' });
  expect(turn.terms.length).toBeGreaterThan(1);
});

test('any run of moves leaves earlier states alone, survives JSON and never shows a word twice', () => {
  const move = fc.oneof(
    { weight: 6, arbitrary: fc.nat(lexicon.hintPool.length - 1).map((i) => guesses(lexicon.hintPool[i])[0]) },
    fc.constantFrom(...lexicon.concepts).map((concept) => ({ type: 'concept', concept })),
    fc.constantFrom(
      { type: 'decompose' },
      { type: 'next-round' },
      { type: 'next-round' },
      { type: 'give-up' },
    ),
  );
  const property = fc.property(fc.array(move, { minLength: 20, maxLength: 50 }), (moves) => {
    let game = start('winter', 'river', 'doctor');
    for (const next of moves) {
      const copy = JSON.parse(JSON.stringify(game));
      const result = playHintGame(lexicon, game, next);
      expect(game).toEqual(copy);
      game = result.game ?? game;
    }
    for (const { turns } of game.rounds) {
      expect(turns.length).toBeLessThanOrEqual(10);
      const shown = turns.flatMap(({ terms = [] }) => terms.map(({ word }) => word));
      expect(new Set(shown).size).toBe(shown.length);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
