import * as v from 'valibot';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { wordsOf } from '../game.js';
import { puzzleId, type Puzzle } from '../puzzles/puzzle.js';
import { mergeSaves } from './merge.js';
import type { Codec, SafeStorage } from './safe-storage.js';
import { decodeSave, encodeSave, SAVE_VERSION, type Save } from './save-format.js';

const preferencesSchema = v.object({ version: v.literal(SAVE_VERSION), introduced: v.array(v.string()) });
const PREFERENCES: Codec<{ version: number; introduced: string[] }> = {
  encode: (preferences) => preferences,
  decode: (json) => (v.is(preferencesSchema, json) ? json : undefined),
};

export const sameSave = (a: Save, b: Save) =>
  a === b || JSON.stringify(encodeSave(a)) === JSON.stringify(encodeSave(b));

/**
 * One record for each puzzle of each pack. No game can write over another, and statistics are counted
 * from the records, so no game can count twice.
 */
export class SaveStore {
  /** The pack in play, which its saves are checked against. */
  lexicon?: Lexicon;

  private readonly saves: Codec<Save> = {
    encode: encodeSave,
    decode: (json) => {
      const save = decodeSave(json);
      return save && this.accepts(save) ? save : undefined;
    },
  };

  constructor(
    private readonly storage: SafeStorage,
    readonly name: string,
  ) {}

  /** A save that names a word which its own pack lacks is damaged: no move could be played on it. */
  accepts({ pack, game }: Save): boolean {
    const { lexicon } = this;
    return pack !== lexicon?.id || wordsOf(game).every((word) => lexicon.rowOf(word) !== undefined);
  }

  load(pack: string, puzzle: Puzzle): Save | undefined {
    return this.storage.read(this.keyOf(pack, puzzle), this.saves);
  }

  /** Stores a save, joined with what another tab may have stored, and returns the joined one. */
  keep(save: Save): Save {
    const stored = this.load(save.pack, save.puzzle);
    const joined = stored && stored !== save ? mergeSaves(stored, save) : save;
    if (stored && sameSave(stored, joined)) return stored;
    this.storage.write(this.keyOf(save.pack, save.puzzle), joined, this.saves);
    return joined;
  }

  /** Every save, or those of one pack. */
  all(pack?: string): Save[] {
    const saves = new Map<string, Save>();
    for (const save of this.storage.readAll(`${this.name}:game:${pack ?? ''}`, this.saves)) {
      const key = this.keyOf(save.pack, save.puzzle);
      const twin = saves.get(key);
      saves.set(key, twin ? mergeSaves(twin, save) : save);
    }
    return [...saves.values()];
  }

  /** The modes whose walkthrough the player has been through. */
  introduced(): string[] {
    return this.storage.read(`${this.name}:preferences`, PREFERENCES)?.introduced ?? [];
  }

  markIntroduced(mode: string): void {
    const introduced = [...new Set([...this.introduced(), mode])];
    this.storage.write(`${this.name}:preferences`, { version: SAVE_VERSION, introduced }, PREFERENCES);
  }

  private keyOf(pack: string, puzzle: Puzzle): string {
    return `${this.name}:game:${pack}:${puzzleId(puzzle)}`;
  }
}
