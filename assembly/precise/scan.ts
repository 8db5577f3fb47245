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
import { bfloat16, cosines, inverseLengthAddress, runBytes, unpack, widenBack, widenFront } from './rows';

/** Not fused: with only four sums in flight, each would wait on the one before. */
function accumulate(sums: v128, a: v128, b: v128): v128 {
  return f32x4.add(sums, f32x4.mul(a, b));
}

function accumulateChunk<T>(sums: v128, chunk: v128, front: v128, back: v128): v128 {
  if (!isInteger<T>()) return accumulate(sums, chunk, front);
  return accumulate(accumulate(sums, widenFront(chunk), front), widenBack(chunk), back);
}

/** The cosines of four rows, given by address, with the query in the scratch space. */
function scoreFour<T>(
  rowA: usize,
  rowB: usize,
  rowC: usize,
  rowD: usize,
  rowScales: v128,
  queryScale: v128,
): v128 {
  let totals = f32x4.splat(0);
  for (let line: usize = 0, from = scratch; line < groupBytes;) {
    let a = f32x4.splat(0),
      b = a,
      c = a,
      d = a;
    const runEnd = min(groupBytes, line + runBytes<T>());
    do {
      const front = v128.load(from);
      const back = isInteger<T>() ? v128.load(from, CHUNK) : front;
      a = inline.always(accumulateChunk<T>(a, v128.load(rowA + line), front, back));
      b = inline.always(accumulateChunk<T>(b, v128.load(rowB + line), front, back));
      c = inline.always(accumulateChunk<T>(c, v128.load(rowC + line), front, back));
      d = inline.always(accumulateChunk<T>(d, v128.load(rowD + line), front, back));
      line += LINE;
      from += LINE / sizeof<T>();
    } while (line < runEnd);
    totals = f32x4.add(totals, inline.always(totals32<f32>(a, b, c, d)));
  }
  return cosines(totals, rowScales, queryScale);
}

function scanAs<T>(query: usize): void {
  unpack<T>(query, scratch, CHUNK);
  const queryScale = v128.load32_splat(inverseLengthAddress(query));
  for (let row: usize = 0, at = vectors; row < ranked; row += GROUP, at += groupBytes) {
    const rowScales = v128.load(inverseLengthAddress(row));
    v128.store(slots + row * 4, scoreFour<T>(at, at + 16, at + 32, at + 48, rowScales, queryScale));
  }
}

function scanRowsAs<T>(query: usize, list: usize, count: usize, out: usize): void {
  unpack<T>(query, scratch, CHUNK);
  const queryScale = v128.load32_splat(inverseLengthAddress(query));
  for (let i: usize = 0; i < count; i += GROUP) {
    const a = rowAt(list, i),
      b = rowAt(list, i + 1),
      c = rowAt(list, i + 2),
      d = rowAt(list, i + 3);
    let rowScales = v128.load32_zero(inverseLengthAddress(a));
    rowScales = v128.load32_lane(inverseLengthAddress(b), rowScales, 1);
    rowScales = v128.load32_lane(inverseLengthAddress(c), rowScales, 2);
    rowScales = v128.load32_lane(inverseLengthAddress(d), rowScales, 3);
    v128.store(
      out + i * 4,
      scoreFour<T>(rowAddress(a), rowAddress(b), rowAddress(c), rowAddress(d), rowScales, queryScale),
    );
  }
}

export function scan(query: usize): void {
  if (bfloat16) scanAs<u16>(query);
  else scanAs<f32>(query);
}

export function scanRows(query: usize, list: usize, count: usize, out: usize): void {
  if (bfloat16) scanRowsAs<u16>(query, list, count, out);
  else scanRowsAs<f32>(query, list, count, out);
}
