import { totals32 } from '../lanes';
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
import { componentsAt, flipOf } from './rows';
import { HEADER, unsigned, untangle, widen, zipBack, zipFront } from './simd-triples';

function accumulate(sums: v128, low: v128, high: v128, front: v128, back: v128): v128 {
  return i32x4.add(
    sums,
    i32x4.add(i32x4.dot_i16x8_s(zipFront(low, high), front), i32x4.dot_i16x8_s(zipBack(low, high), back)),
  );
}

export function scan(query: usize): void {
  const widened = scratch,
    bytes = groupBytes;
  widen(query, widened);
  let at = vectors;
  for (let to = slots, end = to + ranked * 2; to < end; to += GROUP * 2) {
    let u = i32x4.splat(0),
      v = u,
      otherU = u,
      otherV = u;
    let from = widened + HEADER;
    const groupEnd = at + bytes;
    do {
      const front = v128.load(from),
        back = v128.load(from, CHUNK);
      const b = v128.load(at, 32),
        otherB = v128.load(at, 48);
      u = inline.always(accumulate(u, v128.load(at, 0), b, front, back));
      otherU = inline.always(accumulate(otherU, v128.load(at, 16), otherB, front, back));
      v = inline.always(accumulate(v, unsigned(b), v128.load(at, 64), front, back));
      otherV = inline.always(accumulate(otherV, unsigned(otherB), v128.load(at, 80), front, back));
      from += 2 * CHUNK;
      at += LINE;
    } while (at < groupEnd);
    v128.store(to, inline.always(untangle(inline.always(totals32<i32>(u, otherU, v, otherV)), widened)));
  }
}

export function scanRows(query: usize, list: usize, count: usize, out: usize): void {
  const widened = scratch,
    bytes = groupBytes;
  widen(query, widened);
  for (let i: usize = 0; i < count; i += 3) {
    const a = rowAt(list, i),
      b = rowAt(list, i + 1),
      c = rowAt(list, i + 2);
    const rowA = rowAddress(a),
      rowB = rowAddress(b),
      rowC = rowAddress(c);
    const flipA = unsigned(flipOf(a)),
      flipB = flipOf(b),
      flipC = flipOf(c);
    let u = i32x4.splat(0),
      v = u;
    for (let line: usize = 0, from = widened + HEADER; line < bytes; line += LINE, from += 2 * CHUNK) {
      const front = v128.load(from),
        back = v128.load(from, CHUNK);
      const middle = componentsAt(rowB + line, flipB);
      u = inline.always(accumulate(u, componentsAt(rowA + line, flipA), middle, front, back));
      v = inline.always(accumulate(v, unsigned(middle), componentsAt(rowC + line, flipC), front, back));
    }
    const sums = inline.always(untangle(inline.always(totals32<i32>(u, u, v, v)), widened));
    v128.store64_lane(out + i * 2, i16x8.narrow_i32x4_s(i32x4.shr_s(sums, 16), sums), 0);
  }
}
