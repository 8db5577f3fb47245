import { newGame, play } from '../../src/games/game.js';
import { resolvePuzzle } from '../../src/games/puzzles/puzzle.js';
import { answersOf, lexicon } from './game.js';

export const guesses = (...words) => words.map((word) => ({ type: 'guess', word }));

export function playAll(game, moves) {
  return moves.reduce((state, move) => {
    const result = play(lexicon, state, move);
    if (!result.ok) throw new Error(`${JSON.stringify(move)} was refused: ${result.code}`);
    return result.game;
  }, game);
}

/** A save of a puzzle after some moves. It was played on the puzzle's own day unless `dates` says otherwise. */
export function saveOf(request, moves, dates = {}) {
  const puzzle = resolvePuzzle(request, '9999-12-31');
  const game = playAll(newGame(lexicon, puzzle), moves);
  return { pack: lexicon.id, puzzle, game, startedOn: request.date ?? '2026-06-01', ...dates };
}

/** Moves that find the first `found` words of a puzzle and give up on the rest. */
export const finishing = (request, found = Infinity) =>
  answersOf(request)
    .flatMap((word, round) => [
      round < found ? { type: 'guess', word } : { type: 'give-up' },
      { type: 'next-round' },
    ])
    .slice(0, -1);
