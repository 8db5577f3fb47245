import * as v from 'valibot';
import { puzzleId, type Puzzle } from '../puzzles/puzzle.js';
import { mergeSaves } from './merge.js';
import type { SafeStorage } from './safe-storage.js';
import { decodeSave, encodeSave, SAVE_VERSION, type Save } from './save-format.js';

const preferencesSchema = v.object({ version: v.literal(SAVE_VERSION), introduced: v.array(v.string()) });
const decodePreferences = (json: unknown) => (v.is(preferencesSchema, json) ? json : undefined);

export const sameSave = (a: Save, b: Save) => JSON.stringify(canonical(a)) === JSON.stringify(canonical(b));
/** Decoding puts the fields in one order. */
const canonical = (save: Save) => decodeSave(encodeSave(save));

/**
 * One record for each puzzle of each pack. No game can write over another, and statistics are counted
 * from the records, so no game can count twice.
 */
export class SaveStore {
  constructor(
    private readonly storage: SafeStorage,
    readonly name: string,
  ) {}

  load(pack: string, puzzle: Puzzle): Save | undefined {
    return this.storage.read(this.keyOf(pack, puzzle), decodeSave);
  }

  /** Stores a save, joined with what another tab may have stored, and returns the joined one. */
  keep(save: Save): Save {
    const stored = this.load(save.pack, save.puzzle);
    const joined = stored ? mergeSaves(stored, save) : save;
    if (!stored || !sameSave(stored, joined)) {
      this.storage.write(this.keyOf(save.pack, save.puzzle), encodeSave(joined), decodeSave);
    }
    return joined;
  }

  /** Every save, or those of one pack. */
  all(pack?: string): Save[] {
    const saves = new Map<string, Save>();
    for (const save of this.storage.readAll(`${this.name}:game:${pack ?? ''}`, decodeSave)) {
      const key = this.keyOf(save.pack, save.puzzle);
      const twin = saves.get(key);
      saves.set(key, twin ? mergeSaves(twin, save) : save);
    }
    return [...saves.values()];
  }

  /** The modes whose walkthrough the player has been through. */
  introduced(): string[] {
    return this.storage.read(`${this.name}:preferences`, decodePreferences)?.introduced ?? [];
  }

  markIntroduced(mode: string): void {
    const introduced = [...new Set([...this.introduced(), mode])];
    this.storage.write(`${this.name}:preferences`, { version: SAVE_VERSION, introduced }, decodePreferences);
  }

  private keyOf(pack: string, puzzle: Puzzle): string {
    return `${this.name}:game:${pack}:${puzzleId(puzzle)}`;
  }
}
