/**
 * Four components a load and two a multiply. Rows are stored as unsigned bytes, `component + 128`. Masking
 * a 32-bit word leaves `x₀ + 2¹⁶·x₂`, and modulo 2³²
 *
 *   (x₀ + 2¹⁶·x₂) · (q₂ + 2¹⁶·q₀) = x₀·q₂ + 2¹⁶·(x₀·q₀ + x₂·q₂)
 *
 * The high halves add up to the dot product. The low halves add up to that of the row with a shuffled query,
 * which fits 16 bits as well, so rounding removes it. As in assembly/int8/simd-scan.ts, the word can be
 * multiplied unmasked when the odd bytes' multiplier makes up for it.
 */

import { notUnitVector } from '../checks.js';
import { INT8_BATCH, roundUp, type Int8Kernels } from '../kernels.js';
import { MAX_SUM, type Shape } from '../types.js';
import { top, withinAmong } from './select.js';

const BIAS = 128;

function storeRows(vectors: Int8Array, { rows, dimensions }: Shape, rowBytes: number): Uint8Array {
  const bytes = new Uint8Array(roundUp(rows, 4) * rowBytes).fill(BIAS);
  for (let row = 0, from = 0; row < rows; row++) {
    let squares = 0;
    let least = 0;
    for (let to = row * rowBytes, end = to + dimensions; to < end; to++, from++) {
      const component = vectors[from];
      squares = (squares + Math.imul(component, component)) | 0;
      least |= component + 127;
      bytes[to] = component + BIAS;
    }
    if (squares > MAX_SUM || least < 0) throw notUnitVector(row);
  }
  return bytes;
}

/** Writes each word's two multipliers. Returns what a sum starts from, to undo the bias and to round. */
function prepare(bytes: Uint8Array, start: number, multipliers: Int32Array): number {
  let total = 0;
  for (let i = 0, at = start; i < multipliers.length; i += 2, at += 4) {
    const even = bytes[at + 2] - BIAS + ((bytes[at] - BIAS) << 16);
    const odd = bytes[at + 3] - BIAS + ((bytes[at + 1] - BIAS) << 16);
    multipliers[i] = even;
    multipliers[i + 1] = odd - (even << 8);
    total = (total + even + odd) | 0;
  }
  return (0x8000 - Math.imul(total, BIAS * 0x10001)) | 0;
}

/** Scores `rows` four at a time, so that each multiplier is loaded once for the four. */
function scoreRows(
  words: Int32Array,
  multipliers: Int32Array,
  initial: number,
  rows: Int32Array,
  out: Int16Array,
): void {
  const rowWords = multipliers.length >> 1;
  const last = rows.length - 1;
  for (let i = 0; i <= last; i += 4) {
    const j = Math.min(i + 1, last),
      k = Math.min(i + 2, last),
      l = Math.min(i + 3, last);
    const rowA = Math.imul(rows[i], rowWords),
      rowB = Math.imul(rows[j], rowWords);
    const rowC = Math.imul(rows[k], rowWords),
      rowD = Math.imul(rows[l], rowWords);
    let a = initial | 0,
      b = a,
      c = a,
      d = a;
    for (let word = 0; word < rowWords; word++) {
      const whole = multipliers[word << 1],
        odd = multipliers[(word << 1) | 1];
      const w = words[(rowA + word) | 0],
        x = words[(rowB + word) | 0],
        y = words[(rowC + word) | 0],
        z = words[(rowD + word) | 0];
      a = (a + Math.imul(w, whole) + Math.imul((w >> 8) & 0xff00ff, odd)) | 0;
      b = (b + Math.imul(x, whole) + Math.imul((x >> 8) & 0xff00ff, odd)) | 0;
      c = (c + Math.imul(y, whole) + Math.imul((y >> 8) & 0xff00ff, odd)) | 0;
      d = (d + Math.imul(z, whole) + Math.imul((z >> 8) & 0xff00ff, odd)) | 0;
    }
    out[i] = a >> 16;
    out[j] = b >> 16;
    out[k] = c >> 16;
    out[l] = d >> 16;
  }
}

export class JsInt8Kernels implements Int8Kernels {
  readonly backend = 'js';
  readonly memoryBytes: number;
  readonly slots: Int16Array[];
  readonly #dimensions: number;
  readonly #rowBytes: number;
  readonly #bytes: Uint8Array;
  readonly #words: Int32Array;
  readonly #multipliers: Int32Array;
  readonly #rankedRows: Int32Array;
  readonly #list: Int32Array;

  constructor(vectors: Int8Array, shape: Shape) {
    this.#dimensions = shape.dimensions;
    this.#rowBytes = roundUp(shape.dimensions, 4);
    this.#bytes = storeRows(vectors, shape, this.#rowBytes);
    this.#words = new Int32Array(this.#bytes.buffer);
    this.#multipliers = new Int32Array(this.#rowBytes / 2);
    this.#list = new Int32Array(shape.ranked);
    this.#rankedRows = this.#list.map((_, row) => row);
    this.slots = Array.from({ length: INT8_BATCH }, () => new Int16Array(shape.ranked));
    const held = [this.#bytes, this.#multipliers, this.#list, this.#rankedRows, ...this.slots];
    this.memoryBytes = held.reduce((total, array) => total + array.byteLength, 0);
  }

  #score(query: number, rows: Int32Array, out: Int16Array): Int16Array {
    scoreRows(
      this.#words,
      this.#multipliers,
      prepare(this.#bytes, query * this.#rowBytes, this.#multipliers),
      rows,
      out,
    );
    return out;
  }

  dot(a: number, b: number): number {
    const bytes = this.#bytes;
    let sum = 0;
    for (let x = a * this.#rowBytes, y = b * this.#rowBytes, end = x + this.#dimensions; x < end; x++, y++) {
      sum = (sum + Math.imul(bytes[x] - BIAS, bytes[y] - BIAS)) | 0;
    }
    return sum;
  }

  vector(row: number): Int8Array {
    return new Int8Array(this.#bytes.buffer, row * this.#rowBytes, this.#dimensions).map(
      (byte) => byte - BIAS,
    );
  }

  scan(query: number): void {
    this.#score(query, this.#rankedRows, this.slots[0]);
  }

  scanMany(queries: ArrayLike<number>): void {
    for (let i = 0; i < queries.length; i++) this.#score(queries[i], this.#rankedRows, this.slots[i]);
  }

  scanRows(query: number, rows: Int32Array): Int16Array {
    return this.#score(query, rows, new Int16Array(rows.length));
  }

  countAtOrBelow(scores: Int16Array, sum: number): number {
    let above = 0;
    for (let row = 0; row < scores.length; row++) above = (above + ((sum - scores[row]) >>> 31)) | 0;
    return scores.length - above;
  }

  top(scores: Int16Array, count: number): Int32Array {
    return top(scores, count, MAX_SUM + 1, this.#list);
  }

  within(scores: Int16Array, low: number, high: number): Int32Array {
    const list = this.#list;
    const least = low | 0;
    const width = (high - low) >>> 0;
    let count = 0;
    for (let row = 0; row < scores.length; row++)
      if ((scores[row] - least) >>> 0 <= width) list[count++] = row;
    return list.slice(0, count);
  }

  withinAmong = withinAmong;

  read(): number {
    const words = this.#words;
    const end = (this.#rankedRows.length * this.#rowBytes) >> 2;
    let total = 0;
    for (let i = 0; i < end; i += 4) total ^= words[i] ^ words[i + 1] ^ words[i + 2] ^ words[i + 3];
    return total;
  }
}
