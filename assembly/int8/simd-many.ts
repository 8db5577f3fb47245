import { CHUNK, GROUP, groupBytes, LINE, ranked, rowAt, scratch, slotBytes, slots, vectors } from '../layout';
import { HEADER, unsigned, untangle, widen, zipBack, zipFront } from './simd-triples';

/** Eight components of a zipped group: the lanes for U, U′, V and V′. */
const STEP: usize = 4 * CHUNK;

function storeZipped(to: usize, low: v128, high: v128): void {
  v128.store(to, zipFront(low, high));
  v128.store(to, zipBack(low, high), STEP);
}

function zipGroup(at: usize, to: usize): void {
  for (const end = at + groupBytes; at < end; at += LINE, to += 2 * STEP) {
    const b = v128.load(at, 32),
      otherB = v128.load(at, 48);
    storeZipped(to, v128.load(at, 0), b);
    storeZipped(to + 16, v128.load(at, 16), otherB);
    storeZipped(to + 32, unsigned(b), v128.load(at, 64));
    storeZipped(to + 48, unsigned(otherB), v128.load(at, 80));
  }
}

function accumulate(sums: v128, lanes: v128, query: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(lanes, query));
}

/** Six rows by two queries: eight sums, which with their six operands fill the registers of x86-64. */
function scanGroup(at: usize, end: usize, first: usize, second: usize, to: usize): void {
  let pa = i32x4.splat(0),
    pb = pa,
    pc = pa,
    pd = pa,
    qa = pa,
    qb = pa,
    qc = pa,
    qd = pa;
  let fromFirst = first + HEADER,
    fromSecond = second + HEADER;
  do {
    const p = v128.load(fromFirst),
      q = v128.load(fromSecond);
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
    at += STEP;
  } while (at < end);
  v128.store(to, inline.always(untangle(pa, pb, pc, pd, first)));
  v128.store(to + slotBytes, inline.always(untangle(qa, qb, qc, qd, second)));
}

/** Zips each group once for the whole batch. */
export function scanMany(queries: usize, count: usize): void {
  const chunks = groupBytes / LINE;
  const zipped = scratch,
    widened = zipped + chunks * 2 * STEP;
  const queryBytes = HEADER + chunks * 2 * CHUNK;
  for (let i: usize = 0; i < count; i++) widen(rowAt(queries, i), widened + i * queryBytes);
  // After an odd query, the last pair's second slot gets scores that nobody reads.
  const queriesEnd = widened + count * queryBytes;
  for (let row: usize = 0, at = vectors; row < ranked; row += GROUP, at += groupBytes) {
    zipGroup(at, zipped);
    let to = slots + row * 2;
    for (let pair = widened; pair < queriesEnd; pair += 2 * queryBytes, to += 2 * slotBytes) {
      scanGroup(zipped, widened, pair, pair + queryBytes, to);
    }
  }
}
