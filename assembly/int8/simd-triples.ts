/**
 * Three rows for the price of two. Widening three rows a, b and c to 16 bits would take three multiplies.
 * Zipping their bytes instead gives the lanes `a + 256·b` and `b + 256·c`, which take two. With A, B and C
 * for the rows' sums with the query, the 32-bit results are
 *
 *   U = A + 256·B    V = B + 256·C
 *
 * A fits 16 bits, so `U >> 8` is B plus a signed byte. V gives B modulo 256, which settles that byte.
 * A and C follow from B.
 *
 * A lane's low byte counts as unsigned, so it holds `component + 128`, and `128 · Σquery` is taken off U and V.
 * A group of six rows is two triples: rows 0, 2, 4 and rows 1, 3, 5.
 */

import { CHUNK, groupBytes, LINE, rowAddress } from '../layout';
import { BIAS, componentsAt, flipOf, rowSumAddress } from './rows';

/** A widened query starts with what to take off U and V. */
export const HEADER: usize = CHUNK;

export function widen(query: usize, to: usize): void {
  const flip = flipOf(query);
  v128.store(to, i32x4.splat(BIAS * load<i16>(rowSumAddress(query))));
  for (let at = rowAddress(query), end = at + groupBytes; at < end; at += LINE, to += 2 * CHUNK) {
    const chunk = componentsAt(at, flip);
    v128.store(to, i16x8.extend_low_i8x16_s(chunk), HEADER);
    v128.store(to, i16x8.extend_high_i8x16_s(chunk), HEADER + CHUNK);
  }
}

export function zipFront(low: v128, high: v128): v128 {
  return i8x16.shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

export function zipBack(low: v128, high: v128): v128 {
  return i8x16.shuffle(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

export function unsigned(components: v128): v128 {
  return v128.xor(components, i8x16.splat(<i8>BIAS));
}

/** Turns two triples' U, U′, V, V′ into 16-bit lanes of A, A′, B, B′, C, C′ and two that mean nothing. */
export function untangle(totals: v128, query: usize): v128 {
  const us = i32x4.sub(totals, v128.load(query));
  const vs = v128.shuffle<i64>(us, us, 1, 1);
  const estimate = i32x4.shr_s(us, 8);
  const b = i32x4.sub(estimate, i32x4.shr_s(i32x4.shl(i32x4.sub(estimate, vs), 24), 24));
  const a = i32x4.sub(us, i32x4.shl(b, 8));
  const c = i32x4.shr_s(i32x4.sub(vs, b), 8);
  return i16x8.narrow_i32x4_s(v128.shuffle<i64>(a, b, 0, 2), c);
}
