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
  slotBytes,
  slots,
} from '../layout';
import { bfloat16, cosines, inverseLengthAddress, runBytes, unpack } from './rows';

/** An unpacked pair of queries starts with their inverse lengths. Their components then alternate by fours. */
const HEADER: usize = 2 * CHUNK;

/** The product of two bfloat16 values is exact in float32, so for them fusing the add changes nothing. */
function accumulate<T>(sums: v128, a: v128, b: v128): v128 {
  if (ASC_FEATURE_RELAXED_SIMD && isInteger<T>()) return f32x4.relaxed_madd(a, b, sums);
  return f32x4.add(sums, f32x4.mul(a, b));
}

/** Four float32 rows by two queries: eight sums, which with their six operands fill the registers of x86-64. */
function scanGroup<T>(at: usize, end: usize, pair: usize, rowScales: usize, to: usize): void {
  // The totals wait in their slots, which leaves the registers to the inner loop.
  const second = to + slotBytes;
  v128.store(to, f32x4.splat(0));
  v128.store(second, f32x4.splat(0));
  for (let from = pair + HEADER; at < end;) {
    let pa = f32x4.splat(0),
      pb = pa,
      pc = pa,
      pd = pa,
      qa = pa,
      qb = pa,
      qc = pa,
      qd = pa;
    const runEnd = at + min(end - at, runBytes<f32>());
    do {
      const p = v128.load(from),
        q = v128.load(from, CHUNK);
      const a = v128.load(at, 0),
        b = v128.load(at, 16),
        c = v128.load(at, 32),
        d = v128.load(at, 48);
      pa = accumulate<T>(pa, a, p);
      qa = accumulate<T>(qa, a, q);
      pb = accumulate<T>(pb, b, p);
      qb = accumulate<T>(qb, b, q);
      pc = accumulate<T>(pc, c, p);
      qc = accumulate<T>(qc, c, q);
      pd = accumulate<T>(pd, d, p);
      qd = accumulate<T>(qd, d, q);
      from += 2 * CHUNK;
      at += LINE;
    } while (at < runEnd);
    v128.store(to, f32x4.add(v128.load(to), inline.always(totals32<f32>(pa, pb, pc, pd))));
    v128.store(second, f32x4.add(v128.load(second), inline.always(totals32<f32>(qa, qb, qc, qd))));
  }
  const scales = v128.load(rowScales);
  v128.store(to, cosines(v128.load(to), scales, v128.load(pair)));
  v128.store(second, cosines(v128.load(second), scales, v128.load(pair, CHUNK)));
}

function scanManyAs<T>(queries: usize, count: usize): void {
  const floatGroupBytes = groupBytes * (4 / sizeof<T>());
  const pairBytes = HEADER + floatGroupBytes / 2;
  const pairs = scratch + floatGroupBytes;
  const pairsEnd = pairs + ((count + 1) / 2) * pairBytes;
  for (let i: usize = 0; i < count + (count % 2); i++) {
    const query = rowAt(queries, min(i, count - 1));
    const to = pairs + (i / 2) * pairBytes + (i % 2) * CHUNK;
    v128.store(to, v128.load32_splat(inverseLengthAddress(query)));
    unpack<T>(query, to + HEADER, 2 * CHUNK);
  }
  for (let row: usize = 0; row < ranked; row += GROUP) {
    let group = rowAddress(row);
    // A bfloat16 group is widened once for the whole batch.
    if (isInteger<T>()) {
      group = scratch;
      for (let i: usize = 0; i < GROUP; i++) unpack<T>(row + i, group + i * CHUNK, LINE);
    }
    for (let pair = pairs, to = slots + row * 4; pair < pairsEnd; pair += pairBytes, to += 2 * slotBytes) {
      scanGroup<T>(group, group + floatGroupBytes, pair, inverseLengthAddress(row), to);
    }
  }
}

export function scanMany(queries: usize, count: usize): void {
  if (bfloat16) scanManyAs<u16>(queries, count);
  else scanManyAs<f32>(queries, count);
}
