import type { ReactiveController, ReactiveElement } from 'lit';
import { puzzleId, type Puzzle } from '../../games/puzzles/puzzle.js';
import { SafeStorage, type StorageProblem } from '../../games/saves/safe-storage.js';
import { SaveStore } from '../../games/saves/save-store.js';

export const DEFAULT_STORAGE_KEY = 'semantle';

/** Which element on this page is playing which save. */
const players = new Map<string, SaveKeeper>();

interface Callbacks {
  onProblem: (problem: StorageProblem) => void;
  /** Another tab wrote to this store. */
  onChange: () => void;
}

/** An element's link to localStorage. */
export class SaveKeeper implements ReactiveController {
  private readonly storage: SafeStorage;
  private readonly reported = new Set<StorageProblem>();
  private store?: SaveStore;
  private claim?: string;

  constructor(
    private readonly host: ReactiveElement,
    private readonly callbacks: Callbacks,
  ) {
    this.storage = new SafeStorage(
      () => localStorage,
      (problem) => {
        if (this.reported.has(problem)) return;
        this.reported.add(problem);
        queueMicrotask(() => callbacks.onProblem(problem));
      },
    );
    host.addController(this);
  }

  /**
   * Elements that show one puzzle on one page keep separate games: the second uses `key~2`, and so on.
   * Ask before the pack has loaded, so that the order is the page's and not the network's.
   */
  storeFor(storageKey: string, pack: string | undefined, puzzle: Puzzle): SaveStore {
    const claimOf = (name: string) => JSON.stringify([name, pack, puzzleId(puzzle)]);
    if (this.store?.name.split('~')[0] === storageKey && this.claim === claimOf(this.store.name))
      return this.store;

    this.release();
    let name = storageKey;
    for (let copy = 2; players.has(claimOf(name)); copy++) name = `${storageKey}~${copy}`;
    this.claim = claimOf(name);
    if (this.host.isConnected) players.set(this.claim, this);
    return (this.store = new SaveStore(this.storage, name));
  }

  hostConnected(): void {
    addEventListener('storage', this.onStorage);
    if (this.claim && !players.has(this.claim)) players.set(this.claim, this);
    if (this.store) this.callbacks.onChange();
  }

  hostDisconnected(): void {
    removeEventListener('storage', this.onStorage);
    this.release();
  }

  private release(): void {
    if (this.claim && players.get(this.claim) === this) players.delete(this.claim);
  }

  private readonly onStorage = ({ key, newValue }: StorageEvent): void => {
    // A removal is someone clearing their data, which writing the game back would undo.
    if (this.store && newValue !== null && key?.startsWith(`${this.store.name}:`)) this.callbacks.onChange();
  };
}
