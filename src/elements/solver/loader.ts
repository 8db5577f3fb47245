import type { ReactiveControllerHost } from 'lit';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { PackError } from '../../lexicon/pack-error.js';
import type { LoadProgress } from '../../lexicon/pack.js';
import { loadSolver } from '../../solver/load.js';
import type { Solver } from '../../solver/solver.js';
import { sharedLexicon } from '../shared-lexicon.js';

const solvers = new WeakMap<Lexicon, Promise<Solver>>();

/** One precise layer for each lexicon, however many elements use it. A failed load is forgotten. */
function sharedSolver(lexicon: Lexicon, onProgress: (progress: LoadProgress) => void): Promise<Solver> {
  let solver = solvers.get(lexicon);
  if (!solver) {
    solvers.set(lexicon, (solver = loadSolver(lexicon, { onProgress })));
    solver.catch(() => solvers.delete(lexicon));
  }
  return solver;
}

/** Loads one pack for an element: its words at once, and its precise layer only when asked. */
export class SolverLoader {
  solver?: Solver;
  error?: Error;
  /** The share of the download in progress. */
  progress = 0;
  /** True once something has asked for the solver. */
  isWanted = false;
  private isRetired = false;

  constructor(
    private readonly host: ReactiveControllerHost & EventTarget,
    private readonly pack: string | undefined,
  ) {
    sharedLexicon(pack).catch((error: Error) => this.fail(error));
  }

  want(): void {
    if (!this.isWanted) this.retry();
  }

  retry(): void {
    [this.isWanted, this.error, this.progress] = [true, undefined, 0];
    this.host.requestUpdate();
    this.load().catch((error: Error) => this.fail(error));
  }

  /** The element has moved on to another pack. */
  retire(): void {
    this.isRetired = true;
  }

  private async load(): Promise<void> {
    // The precise layer is about twice the size of the rest.
    const report = (from: number, share: number) => (progress: LoadProgress) => {
      this.progress = from + (share * progress.loaded) / progress.total;
      this.host.requestUpdate();
    };
    const lexicon = await sharedLexicon(this.pack, report(0, 1 / 3));
    this.solver = await sharedSolver(lexicon, report(1 / 3, 2 / 3));
    this.announce('semantle-solver-ready', { backend: lexicon.backend });
  }

  private fail(error: Error): void {
    if (this.error) return;
    this.error = error;
    const code = error instanceof PackError ? error.code : 'unexpected';
    this.announce('semantle-error', { code, message: error.message, fatal: true });
  }

  private announce(type: string, detail: object): void {
    if (this.isRetired) return;
    this.host.requestUpdate();
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
