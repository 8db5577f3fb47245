/** Work on single rows. */

import { total32 } from '../lanes';
import { CHUNK, GROUP, groupBytes, LINE, rowAddress, rowData } from '../layout';

export const BIAS: i32 = 128;

/**
 * The bits that turn a row's components into its stored bytes, and back. The SIMD build stores the first two
 * rows of a group as `component + BIAS`: see simd-triples.ts.
 */
export function flipOf(row: usize): v128 {
  return i8x16.splat(<i8>(!ASC_FEATURE_RELAXED_SIMD && row % GROUP < 2 ? BIAS : 0));
}

export function componentsAt(at: usize, flip: v128): v128 {
  return ASC_FEATURE_RELAXED_SIMD ? v128.load(at) : v128.xor(v128.load(at), flip);
}

function products(a: v128, b: v128): v128 {
  return i32x4.add(
    i32x4.dot_i16x8_s(i16x8.extend_low_i8x16_s(a), i16x8.extend_low_i8x16_s(b)),
    i32x4.dot_i16x8_s(i16x8.extend_high_i8x16_s(a), i16x8.extend_high_i8x16_s(b)),
  );
}

/** Where the sum of a row's components is. It is at most √4096 · √32767, so it fits 16 bits. */
export function rowSumAddress(row: usize): usize {
  return rowData + row * 2;
}

/**
 * Readies freshly arranged rows for the kernels. Returns the first row that they cannot be exact on, or −1.
 * When every row's sum with itself fits 16 bits, so does every other sum (Cauchy–Schwarz).
 */
export function admit(firstRow: usize, count: usize): i32 {
  for (let row = firstRow; row < firstRow + count; row++) {
    const flip = flipOf(row);
    let squares = i32x4.splat(0),
      sums = squares,
      least = squares;
    for (let at = rowAddress(row), end = at + groupBytes; at < end; at += LINE) {
      const chunk = v128.load(at);
      squares = i32x4.add(squares, products(chunk, chunk));
      sums = i16x8.add(sums, i16x8.extadd_pairwise_i8x16_s(chunk));
      least = i8x16.min_s(least, chunk);
      if (!ASC_FEATURE_RELAXED_SIMD) v128.store(at, v128.xor(chunk, flip));
    }
    if (total32(squares) > i16.MAX_VALUE || v128.any_true(i8x16.eq(least, i8x16.splat(-128))))
      return <i32>row;
    store<i16>(rowSumAddress(row), total32(i32x4.extadd_pairwise_i16x8_s(sums)));
  }
  return -1;
}

export function dot(a: usize, b: usize): i32 {
  const first = rowAddress(a),
    second = rowAddress(b),
    bytes = groupBytes;
  const flipA = flipOf(a),
    flipB = flipOf(b);
  let sums = i32x4.splat(0);
  for (let i: usize = 0; i < bytes; i += LINE) {
    sums = i32x4.add(sums, products(componentsAt(first + i, flipA), componentsAt(second + i, flipB)));
  }
  return total32(sums);
}

/** Writes a row's components, and its padding, to `to`. */
export function copyRow(row: usize, to: usize): void {
  for (let at = rowAddress(row), end = at + groupBytes; at < end; at += LINE, to += CHUNK) {
    v128.store(to, componentsAt(at, flipOf(row)));
  }
}
