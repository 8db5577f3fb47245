import { CHUNK, GROUP, groupBytes, LINE, ranked, rowAt, scratch, slotBytes, slots, vectors } from '../layout';
import { accumulate, HEADER, lift, scanUnlifted, storeGroup } from './relaxed-query';
import { rowSumAddress } from './rows';

/** Four rows by two queries: eight sums, which with their six operands fill the registers of x86-64. */
function scanGroup(at: usize, first: usize, second: usize, rowSums: usize, to: usize): void {
  let pa = i32x4.splat(0),
    pb = pa,
    pc = pa,
    pd = pa,
    qa = pa,
    qb = pa,
    qc = pa,
    qd = pa;
  let fromFirst = first,
    fromSecond = second;
  const end = at + groupBytes;
  do {
    const p = v128.load(fromFirst, HEADER),
      q = v128.load(fromSecond, HEADER);
    const a = v128.load(at, 0),
      b = v128.load(at, 16),
      c = v128.load(at, 32),
      d = v128.load(at, 48);
    pa = accumulate(pa, a, p);
    qa = accumulate(qa, a, q);
    pb = accumulate(pb, b, p);
    qb = accumulate(qb, b, q);
    pc = accumulate(pc, c, p);
    qc = accumulate(qc, c, q);
    pd = accumulate(pd, d, p);
    qd = accumulate(qd, d, q);
    fromFirst += CHUNK;
    fromSecond += CHUNK;
    at += LINE;
  } while (at < end);
  const sums = v128.load64_zero(rowSums);
  inline.always(storeGroup(to, pa, pb, pc, pd, sums, v128.load(first)));
  inline.always(storeGroup(to + slotBytes, qa, qb, qc, qd, sums, v128.load(second)));
}

export function scanMany(queries: usize, count: usize): void {
  const queryBytes = HEADER + groupBytes / GROUP;
  let unlifted: usize = 0;
  for (let i: usize = 0; i < count; i++) {
    if (!lift(rowAt(queries, i), scratch + i * queryBytes)) unlifted |= 1 << i;
  }
  // After an odd query, the last pair's second slot gets scores that nobody reads.
  const queriesEnd = scratch + count * queryBytes;
  for (let row: usize = 0, at = vectors; row < ranked; row += GROUP, at += groupBytes) {
    let to = slots + row * 2;
    for (let pair = scratch; pair < queriesEnd; pair += 2 * queryBytes, to += 2 * slotBytes) {
      scanGroup(at, pair, pair + queryBytes, rowSumAddress(row), to);
    }
  }
  for (let i: usize = 0; i < count; i++) {
    if (unlifted & (1 << i)) scanUnlifted(rowAt(queries, i), slots + i * slotBytes);
  }
}
