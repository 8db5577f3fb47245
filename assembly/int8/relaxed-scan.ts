import { totals32 } from '../lanes';
import {
  CHUNK,
  GROUP,
  groupBytes,
  LINE,
  ranked,
  rowAddress,
  rowAt,
  rowData,
  scratch,
  slots,
  vectors,
} from '../layout';
import { HEADER, lift, scanUnlifted, storeGroup } from './relaxed-query';
import { dot, rowSumAddress } from './rows';

function accumulate(sums: v128, chunk: v128, lifted: v128): v128 {
  return i32x4.relaxed_dot_i8x16_i7x16_add_s(chunk, lifted, sums);
}

/** Four sums would leave the multipliers waiting on each other, so it runs down both halves of the rows at once. */
export function scan(query: usize): void {
  if (!lift(query, scratch)) return scanUnlifted(query, slots);
  const amount = v128.load(scratch),
    lifted = scratch + HEADER,
    bytes = groupBytes;
  const groupsInHalf = (ranked + 2 * GROUP - 1) / (2 * GROUP);
  const half = groupsInHalf * GROUP * 2;
  let front = vectors,
    back = front + groupsInHalf * bytes;
  for (let to = slots, end = to + half, sums = rowData; to < end; to += GROUP * 2, sums += GROUP * 2) {
    let a = i32x4.splat(0),
      b = a,
      c = a,
      d = a,
      e = a,
      f = a,
      g = a,
      h = a;
    let from = lifted;
    const groupEnd = front + bytes;
    do {
      const q = v128.load(from);
      a = accumulate(a, v128.load(front, 0), q);
      b = accumulate(b, v128.load(front, 16), q);
      c = accumulate(c, v128.load(front, 32), q);
      d = accumulate(d, v128.load(front, 48), q);
      e = accumulate(e, v128.load(back, 0), q);
      f = accumulate(f, v128.load(back, 16), q);
      g = accumulate(g, v128.load(back, 32), q);
      h = accumulate(h, v128.load(back, 48), q);
      from += CHUNK;
      front += LINE;
      back += LINE;
    } while (front < groupEnd);
    storeGroup(to, inline.always(totals32<i32>(a, b, c, d)), v128.load64_zero(sums), amount);
    storeGroup(to + half, inline.always(totals32<i32>(e, f, g, h)), v128.load64_zero(sums + half), amount);
  }
}

export function scanRows(query: usize, list: usize, count: usize, out: usize): void {
  if (!lift(query, scratch)) {
    for (let i: usize = 0; i < count; i++) store<i16>(out + i * 2, dot(query, rowAt(list, i)));
    return;
  }
  const amount = v128.load(scratch),
    lifted = scratch + HEADER,
    bytes = groupBytes;
  for (let i: usize = 0; i < count; i += GROUP) {
    const rowA = rowAddress(rowAt(list, i)),
      rowB = rowAddress(rowAt(list, i + 1));
    const rowC = rowAddress(rowAt(list, i + 2)),
      rowD = rowAddress(rowAt(list, i + 3));
    let a = i32x4.splat(0),
      b = a,
      c = a,
      d = a;
    for (let line: usize = 0, from = lifted; line < bytes; line += LINE, from += CHUNK) {
      const q = v128.load(from);
      a = accumulate(a, v128.load(rowA + line), q);
      b = accumulate(b, v128.load(rowB + line), q);
      c = accumulate(c, v128.load(rowC + line), q);
      d = accumulate(d, v128.load(rowD + line), q);
    }
    let rowSums = v128.load16_splat(rowSumAddress(rowAt(list, i)));
    rowSums = v128.load16_lane(rowSumAddress(rowAt(list, i + 1)), rowSums, 1);
    rowSums = v128.load16_lane(rowSumAddress(rowAt(list, i + 2)), rowSums, 2);
    rowSums = v128.load16_lane(rowSumAddress(rowAt(list, i + 3)), rowSums, 3);
    storeGroup(out + i * 2, inline.always(totals32<i32>(a, b, c, d)), rowSums, amount);
  }
}
