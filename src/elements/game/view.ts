import type { Move } from '../../games/game.js';
import type { Refusal } from '../../games/move.js';
import type { Difficulty, PuzzleRequest } from '../../games/puzzles/puzzle.js';
import type { StorageProblem } from '../../games/saves/safe-storage.js';
import type { Session } from '../../games/session.js';
import type { Translate } from './strings.js';
import type { Table } from './table.js';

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
  confirmingGiveUp?: boolean;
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
  table: Table;
  screen: Screen;
  /** Changes the screen, then moves the focus to the selector's element. */
  show: (change: Screen, focus?: string) => void;
  /** A move by the player. Resolves to whether it was played. */
  play: (move: Move) => Promise<boolean>;
  choose: (request: PuzzleRequest) => void;
  linkTo: (request: PuzzleRequest) => string;
  /** Texts for the review. */
  reviewStrings?: object;
}

export type SessionView = View & { session: Session };
