import type { WordData } from './format.js';

/** A word counts as the start or a part of another only from this many letters. */
const MIN_SHARED_LETTERS = 4;
const MAX_ENDING_LETTERS = 3;

/** Which rows are the same word in another form, and which would spoil an answer. */
export class Forms {
  /** For each row, a number that it shares with the rows of the same stem alone. */
  private readonly stems: Int32Array;
  private readonly irregular = new Set<number>();
  private readonly texts: readonly string[];

  constructor(words: readonly string[], data: Pick<WordData, 'stems' | 'irregular'>) {
    this.texts = words.map((word) => word.toLowerCase());
    this.stems = Int32Array.from(words.keys());
    for (const group of data.stems) for (const row of group) this.stems[row] = group[0];
    for (const [a, b] of data.irregular) this.irregular.add(this.pairKey(a, b));
  }

  /** True for a word and itself, too. */
  areForms(a: number, b: number): boolean {
    if (this.stems[a] === this.stems[b] || this.irregular.has(this.pairKey(a, b))) return true;
    const [shorter, longer] = this.byLength(a, b);
    return (
      shorter.length >= MIN_SHARED_LETTERS &&
      longer.length - shorter.length <= MAX_ENDING_LETTERS &&
      longer.startsWith(shorter)
    );
  }

  givesAway(row: number, answer: number): boolean {
    const [shorter, longer] = this.byLength(row, answer);
    return (shorter.length >= MIN_SHARED_LETTERS && longer.includes(shorter)) || this.areForms(row, answer);
  }

  private byLength(a: number, b: number): [string, string] {
    const [x, y] = [this.texts[a], this.texts[b]];
    return x.length <= y.length ? [x, y] : [y, x];
  }

  private pairKey(a: number, b: number): number {
    return Math.min(a, b) * this.texts.length + Math.max(a, b);
  }
}
