/**
 * Three queries for the price of two. For queries p, q and r, multiply each row by `p + 256·q` and by
 * `q + 256·r`, which fit 16 bits. With P, Q and R for the three sums, the 32-bit results are
 *
 *   U = P + 256·Q    V = Q + 256·R
 *
 * P fits 16 bits, so `U >> 8` is Q plus a signed byte. V gives Q modulo 256, which settles that byte.
 * P and R follow from Q.
 */

import { storeSums, total32, totals32 } from '../lanes';
import {
  CHUNK,
  GROUP,
  groupBytes,
  LINE,
  ranked,
  rowAddress,
  rowAt,
  scratch,
  slotBytes,
  slots,
  vectors,
} from '../layout';
import { BIAS, componentsAt } from './rows';

/** A prepared triple starts with what to take off U and V for the stored bytes' bias. */
const HEADER: usize = 2 * CHUNK;

function pack(low: v128, high: v128): v128 {
  return i16x8.add(low, i16x8.shl(high, 8));
}

/** Writes one multiplier, `low + 256·high`, to every second register of the triple at `triple`. */
function prepare(low: usize, high: usize, triple: usize): void {
  const lowRow = rowAddress(low),
    highRow = rowAddress(high);
  let sums = i32x4.splat(0);
  for (let line: usize = 0; line < groupBytes; line += LINE) {
    const lows = componentsAt(lowRow + line),
      highs = componentsAt(highRow + line);
    const front = pack(i16x8.extend_low_i8x16_s(lows), i16x8.extend_low_i8x16_s(highs));
    const back = pack(i16x8.extend_high_i8x16_s(lows), i16x8.extend_high_i8x16_s(highs));
    v128.store(triple + line, front, HEADER);
    v128.store(triple + line, back, HEADER + 2 * CHUNK);
    sums = i32x4.add(
      sums,
      i32x4.add(i32x4.extadd_pairwise_i16x8_s(front), i32x4.extadd_pairwise_i16x8_s(back)),
    );
  }
  v128.store(triple, i32x4.splat(BIAS * total32(sums)));
}

function accumulate(sums: v128, components: v128, multiplier: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(components, multiplier));
}

function storeTriple(to: usize, u: v128, v: v128): void {
  const estimate = i32x4.shr_s(u, 8);
  const error = i32x4.shr_s(i32x4.shl(i32x4.sub(estimate, v), 24), 24);
  const middle = i32x4.sub(estimate, error);
  storeSums(to, i32x4.sub(u, i32x4.shl(middle, 8)));
  storeSums(to + slotBytes, middle);
  storeSums(to + 2 * slotBytes, i32x4.shr_s(i32x4.sub(v, middle), 8));
}

function scanGroup(at: usize, triple: usize, to: usize): void {
  let ua = i32x4.splat(0),
    ub = ua,
    uc = ua,
    ud = ua,
    va = ua,
    vb = ua,
    vc = ua,
    vd = ua;
  let from = triple + HEADER;
  const end = from + groupBytes;
  // Half a chunk a turn, so the step alternates: 8 bytes on, then to the next line.
  let step: usize = 8;
  do {
    const u = v128.load(from),
      v = v128.load(from, CHUNK);
    const a = v128.load8x8_u(at, 0),
      b = v128.load8x8_u(at, 16),
      c = v128.load8x8_u(at, 32),
      d = v128.load8x8_u(at, 48);
    ua = accumulate(ua, a, u);
    va = accumulate(va, a, v);
    ub = accumulate(ub, b, u);
    vb = accumulate(vb, b, v);
    uc = accumulate(uc, c, u);
    vc = accumulate(vc, c, v);
    ud = accumulate(ud, d, u);
    vd = accumulate(vd, d, v);
    at += step;
    step = LINE - step;
    from += 2 * CHUNK;
  } while (from < end);
  storeTriple(
    to,
    i32x4.sub(inline.always(totals32<i32>(ua, ub, uc, ud)), v128.load(triple)),
    i32x4.sub(inline.always(totals32<i32>(va, vb, vc, vd)), v128.load(triple, CHUNK)),
  );
}

export function scanMany(queries: usize, count: usize): void {
  const tripleBytes = HEADER + groupBytes;
  let triplesEnd = scratch;
  for (let i: usize = 0; i < count; i += 3, triplesEnd += tripleBytes) {
    // A short last triple repeats the last query.
    const middle = rowAt(queries, min(i + 1, count - 1));
    prepare(rowAt(queries, i), middle, triplesEnd);
    prepare(middle, rowAt(queries, min(i + 2, count - 1)), triplesEnd + CHUNK);
  }
  for (let row: usize = 0, at = vectors; row < ranked; row += GROUP, at += groupBytes) {
    let to = slots + row * 2;
    for (let triple = scratch; triple < triplesEnd; triple += tripleBytes, to += 3 * slotBytes) {
      scanGroup(at, triple, to);
    }
  }
}
