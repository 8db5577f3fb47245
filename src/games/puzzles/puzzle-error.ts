import { FIRST_DATE } from './dates.js';

export const MAX_SEED_LENGTH = 64;
const MAX_QUOTED_LENGTH = 40;

/** `{value}` stands for the text at fault. */
export const PUZZLE_MESSAGES = {
  'bad-mode': '“{value}” is not a game mode. Use “hints” or “classic”.',
  'bad-difficulty': '“{value}” is not a difficulty. Use “normal” or “hard”.',
  'bad-date': `“{value}” is not a real date. Write it like ${FIRST_DATE}.`,
  'future-date': 'The puzzle for {value} is in the future. It opens at midnight UTC on that day.',
  'early-date': `There is no puzzle for {value}. The first is from ${FIRST_DATE}.`,
  'bad-seed': `A seed has at most ${MAX_SEED_LENGTH} characters, and “{value}” is longer.`,
  'bad-link': 'This puzzle link is damaged or incomplete. Ask for it again.',
  'newer-link': 'This puzzle link comes from a newer version of the game. Reload the page to update.',
  'unknown-answer': '“{value}” is not in this game’s vocabulary, so it cannot be the hidden word.',
  'unfit-answer': 'Names, phrases and offensive words cannot be the hidden word.',
  'no-answers': 'This word pack has no list of answers.',
};

export type PuzzleErrorCode = keyof typeof PUZZLE_MESSAGES;

/** Why a date, seed, link or chosen word gives no puzzle. */
export class PuzzleError extends Error {
  override readonly name = 'PuzzleError';
  /** The text at fault, shortened for display. */
  readonly value: string;

  constructor(
    readonly code: PuzzleErrorCode,
    value = '',
  ) {
    const quoted = value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value;
    super(PUZZLE_MESSAGES[code].replace('{value}', () => quoted));
    this.value = quoted;
  }
}
