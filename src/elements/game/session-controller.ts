import type { ReactiveElement } from 'lit';
import { isOver } from '../../games/game.js';
import { addDays, today } from '../../games/puzzles/dates.js';
import { PuzzleError } from '../../games/puzzles/puzzle-error.js';
import { resolvePuzzle, type Puzzle, type PuzzleRequest } from '../../games/puzzles/puzzle.js';
import type { StorageProblem } from '../../games/saves/safe-storage.js';
import type { Save } from '../../games/saves/save-format.js';
import { Session } from '../../games/session.js';
import { DayWatch } from './day-watch.js';
import { PackLoader } from './pack-loader.js';
import { SaveKeeper } from './save-keeper.js';

export interface Setting {
  request: PuzzleRequest;
  pack?: string;
  storageKey: string;
}

interface Callbacks {
  setting: () => Setting;
  /** Something else is asked for, which a pack's arrival or a new day is not. */
  onNewSetting: () => void;
  onReady: (session: Session) => void;
  onFailure: (error: unknown) => void;
  onStorageProblem: (problem: StorageProblem) => void;
}

/** Turns what an element is set to into a session, and keeps that right as packs, tabs and days change. */
export class SessionController {
  puzzle?: Puzzle;
  session?: Session;
  /** Why there is no session. */
  error?: unknown;
  /** Yesterday's daily puzzle, if it was left in mid-game. */
  unfinished?: Puzzle;
  readonly loader: PackLoader;

  private readonly keeper: SaveKeeper;
  private readonly dayWatch: DayWatch;
  private applied?: string;
  private saves?: Save[];

  constructor(
    private readonly host: ReactiveElement,
    private readonly callbacks: Callbacks,
  ) {
    this.loader = new PackLoader(host, () => this.open());
    this.keeper = new SaveKeeper(host, {
      onProblem: callbacks.onStorageProblem,
      onChange: () => this.refresh(),
    });
    this.dayWatch = new DayWatch(host, () => {
      // A game that has begun keeps its puzzle; the player is offered the new one.
      if (!this.session || (this.isOutdated && !this.session.isStarted)) this.open();
      host.requestUpdate();
    });
  }

  /** Opens the puzzle that is asked for, unless the setting is as it was. */
  follow(): void {
    if (JSON.stringify(this.callbacks.setting()) !== this.applied) this.open();
  }

  open(): void {
    const setting = this.callbacks.setting();
    const applied = JSON.stringify(setting);
    if (applied !== this.applied) this.callbacks.onNewSetting();
    this.applied = applied;
    this.puzzle = this.session = this.error = this.unfinished = this.saves = undefined;
    this.host.requestUpdate();
    this.loader.use(setting.pack);
    try {
      this.puzzle = resolvePuzzle(setting.request);
      const store = this.keeper.storeFor(setting.storageKey, setting.pack, this.puzzle);
      const { lexicon, error } = this.loader;
      if (error) return this.fail(error);
      if (!lexicon) return;
      this.session = new Session(lexicon, this.puzzle, store);
    } catch (error) {
      return this.fail(error);
    }
    this.unfinished = unfinishedYesterday(this.session);
    this.callbacks.onReady(this.session);
  }

  retry(): void {
    this.loader.reset();
    this.open();
  }

  /** The session, once the pack has loaded. There is none if the pack or the puzzle is at fault. */
  async ready(): Promise<Session | undefined> {
    this.follow();
    this.dayWatch.check();
    if (!this.session && !(this.error instanceof PuzzleError)) await this.loader.load();
    return this.session;
  }

  /** Call when saves have changed. */
  refresh(): void {
    this.session?.sync();
    this.saves = undefined;
    this.host.requestUpdate();
  }

  /** Every save made with this pack. */
  get history(): Save[] {
    return (this.saves ??= this.session?.store.all(this.session.lexicon.id) ?? []);
  }

  /** Whether this is "today's puzzle" of a day that has passed. */
  get isOutdated(): boolean {
    const { puzzle } = this;
    return puzzle?.kind === 'daily' && !this.callbacks.setting().request.date && puzzle.date !== today();
  }

  private fail(error: unknown): void {
    this.error = error;
    this.callbacks.onFailure(error);
  }
}

function unfinishedYesterday({ puzzle, store, lexicon }: Session): Puzzle | undefined {
  if (puzzle.kind !== 'daily' || puzzle.date !== today()) return undefined;
  const save = store.load(lexicon.id, { ...puzzle, date: addDays(puzzle.date, -1) });
  return save && !isOver(save.game) ? save.puzzle : undefined;
}
