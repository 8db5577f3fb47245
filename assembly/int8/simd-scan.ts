/**
 * One query, without widening the rows. Read as 16 bits, two stored bytes are `x = e + 256·o`, and
 *
 *   x·qₑ + o·(qₒ − 256·qₑ) = e·qₑ + o·qₒ
 *
 * so sixteen components cost a shift, two multiplies and two adds. Every step wraps modulo 2¹⁶, which
 * loses nothing, as the true sum fits 16 bits. Taking `BIAS · Σq` off undoes the stored bytes' bias.
 */

import { totals16 } from '../lanes';
import {
  CHUNK,
  GROUP,
  groupBytes,
  LINE,
  ranked,
  rowAddress,
  rowAt,
  scratch,
  slots,
  vectors,
} from '../layout';
import { BIAS, componentsAt, rowSumAddress } from './rows';

/** Writes both multipliers of each chunk to the scratch space. Returns what to take off each sum. */
function prepare(query: usize): v128 {
  let to = scratch;
  for (let at = rowAddress(query), end = at + groupBytes; at < end; at += LINE, to += 2 * CHUNK) {
    const chunk = componentsAt(at);
    const evenTimes256 = i16x8.shl(chunk, 8);
    v128.store(to, i16x8.shr_s(evenTimes256, 8));
    v128.store(to, i16x8.sub(i16x8.shr_s(chunk, 8), evenTimes256), CHUNK);
  }
  return i16x8.splat(<i16>(BIAS * load<i16>(rowSumAddress(query))));
}

function accumulate(sums: v128, chunk: v128, even: v128, odd: v128): v128 {
  return i16x8.add(sums, i16x8.add(i16x8.mul(chunk, even), i16x8.mul(i16x8.shr_u(chunk, 8), odd)));
}

export function scan(query: usize): void {
  const excess = prepare(query);
  const multipliers = scratch,
    bytes = groupBytes;
  let at = vectors;
  for (let to = slots, end = to + ranked * 2; to < end; to += GROUP * 2) {
    let a = i16x8.splat(0),
      b = a,
      c = a,
      d = a;
    let from = multipliers;
    const groupEnd = at + bytes;
    do {
      const even = v128.load(from),
        odd = v128.load(from, CHUNK);
      a = accumulate(a, v128.load(at, 0), even, odd);
      b = accumulate(b, v128.load(at, 16), even, odd);
      c = accumulate(c, v128.load(at, 32), even, odd);
      d = accumulate(d, v128.load(at, 48), even, odd);
      from += 2 * CHUNK;
      at += LINE;
    } while (at < groupEnd);
    v128.store64_lane(to, i16x8.sub(inline.always(totals16(a, b, c, d)), excess), 0);
  }
}

export function scanRows(query: usize, list: usize, count: usize, out: usize): void {
  const excess = prepare(query);
  const multipliers = scratch,
    bytes = groupBytes;
  for (let i: usize = 0; i < count; i += GROUP) {
    const rowA = rowAddress(rowAt(list, i)),
      rowB = rowAddress(rowAt(list, i + 1));
    const rowC = rowAddress(rowAt(list, i + 2)),
      rowD = rowAddress(rowAt(list, i + 3));
    let a = i16x8.splat(0),
      b = a,
      c = a,
      d = a;
    for (let line: usize = 0, from = multipliers; line < bytes; line += LINE, from += 2 * CHUNK) {
      const even = v128.load(from),
        odd = v128.load(from, CHUNK);
      a = accumulate(a, v128.load(rowA + line), even, odd);
      b = accumulate(b, v128.load(rowB + line), even, odd);
      c = accumulate(c, v128.load(rowC + line), even, odd);
      d = accumulate(d, v128.load(rowD + line), even, odd);
    }
    v128.store64_lane(out + i * 2, i16x8.sub(inline.always(totals16(a, b, c, d)), excess), 0);
  }
}
