import type { ClassicGuess } from '../../games/classic-game.js';
import type { Move } from '../../games/game.js';
import type { Turn } from '../../games/hint-round.js';
import type { Refusal } from '../../games/move.js';
import type { Difficulty, Mode, Puzzle, PuzzleRequest } from '../../games/puzzles/puzzle.js';
import type { StorageProblem } from '../../games/saves/safe-storage.js';
import type { Session } from '../../games/session.js';
import type { Translate } from './strings.js';
import type { SessionController } from './session-controller.js';

/** `not-ready` means that the pack or the puzzle could not be opened. */
export type MoveOutcome =
  { ok: true; turn?: Turn | ClassicGuess } | Refusal | { ok: false; code: 'not-ready' };

export type Panel = 'puzzles' | 'statistics' | 'help';
export type SortKey = 'number' | 'word' | 'score';

/** What is on screen apart from the game itself. None of it is saved. */
export interface Screen {
  panel?: Panel;
  /** On a narrow screen the pictures take the list's place. */
  pictures?: boolean;
  /** The walkthrough's step, while it shows. */
  step?: number;
  /** A guess that waits for the pack. */
  queued?: string;
  refusal?: Refusal & { typed: string };
  announcement?: string;
  /** The round that the player is about to give up. Another tab may move on meanwhile. */
  confirmingGiveUp?: number;
  sort?: { key: SortKey; descending: boolean };
  nearestOpen?: boolean;
  /** The round under review, or why the review is not there. */
  review?: number | 'failed';
  shared?: { copied: boolean; text: string };
  month?: string;
  difficulty?: Difficulty;
  challenge?: { link: string } | { message: string; suggestions: string[] };
  importMessage?: string;
  storageProblem?: StorageProblem;
}

/** What the templates draw from and act through. */
export interface View {
  t: Translate;
  controller: SessionController;
  screen: Screen;
  /** Changes the screen, then moves the focus to the selector's element. */
  show: (change: Screen, focus?: string) => void;
  /** A move by the player. */
  play: (move: Move) => Promise<MoveOutcome>;
  choose: (request: PuzzleRequest) => void;
  pagePuzzle: (mode: Mode) => Puzzle | undefined;
  linkTo: (request: PuzzleRequest) => string;
  /** Texts for the review. */
  reviewStrings?: object;
}

export type SessionView = View & { session: Session };
