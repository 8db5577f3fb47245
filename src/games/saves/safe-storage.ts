import { SAVE_VERSION, versionOf } from './save-format.js';

/** The part of Web Storage that saves need. */
export type KeyValueStorage = Pick<Storage, 'getItem' | 'setItem' | 'key' | 'length'>;

export type StorageProblem = 'storage-blocked' | 'storage-full' | 'storage-corrupt' | 'storage-newer';

export interface Codec<T> {
  encode: (value: T) => object;
  decode: (json: unknown) => T | undefined;
}

/** Added to a key that holds something unreadable, to give the key that is written instead. */
const BESIDE = '+';

/**
 * JSON records over a storage that may be missing, full or damaged. It never throws and never writes over
 * what it cannot read. A record that cannot be stored is held in memory.
 */
export class SafeStorage {
  private readonly unstored = new Map<string, string>();
  /** A game is read back before each move, and a long one is slow to decode. */
  private latest?: { text: string; value: unknown };

  constructor(
    /** A function, as merely touching a blocked storage throws. */
    private readonly storage: () => KeyValueStorage,
    private readonly onProblem: (problem: StorageProblem) => void,
  ) {}

  read<T>(key: string, codec: Codec<T>): T | undefined {
    return this.find(key, codec).value;
  }

  write<T>(key: string, value: T, codec: Codec<T>): void {
    const text = JSON.stringify(codec.encode(value));
    this.unstored.set(this.find(key, codec).slot, text);
    this.latest = { text, value };
    // Earlier failures get another try, as room may have been made since.
    for (const [slot, record] of [...this.unstored].reverse()) {
      try {
        this.storage().setItem(slot, record);
        this.unstored.delete(slot);
      } catch (error) {
        const full = error instanceof Error && /quota/i.test(error.name + error.message);
        this.onProblem(full ? 'storage-full' : 'storage-blocked');
        return;
      }
    }
  }

  /** Every readable record whose key starts with `prefix`. */
  readAll<T>(prefix: string, codec: Codec<T>): T[] {
    const keys = new Set(this.unstored.keys());
    this.attempt((storage) => {
      for (let i = 0; i < storage.length; i++) keys.add(storage.key(i) ?? '');
    });
    return [...keys]
      .filter((key) => key.startsWith(prefix))
      .flatMap((key) => this.parse(this.textAt(key) ?? '', codec) ?? []);
  }

  private find<T>(key: string, codec: Codec<T>): { slot: string; value?: T } {
    for (let slot = key; ; slot += BESIDE) {
      const text = this.textAt(slot);
      if (text === undefined) return { slot };
      const value = this.parse(text, codec);
      if (value !== undefined) return { slot, value };
    }
  }

  private parse<T>(text: string, codec: Codec<T>): T | undefined {
    if (text === this.latest?.text) return this.latest.value as T;
    let json: unknown;
    try {
      json = JSON.parse(text);
    } catch {
      // Reported below, like JSON of the wrong shape.
    }
    const value = codec.decode(json);
    if (value === undefined)
      this.onProblem((versionOf(json) ?? 0) > SAVE_VERSION ? 'storage-newer' : 'storage-corrupt');
    return value;
  }

  private textAt(key: string): string | undefined {
    return this.unstored.get(key) ?? this.attempt((storage) => storage.getItem(key)) ?? undefined;
  }

  private attempt<T>(action: (storage: KeyValueStorage) => T): T | undefined {
    try {
      return action(this.storage());
    } catch {
      this.onProblem('storage-blocked');
      return undefined;
    }
  }
}
