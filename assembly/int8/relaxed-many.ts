import { GROUP, groupBytes, ranked, rowAt, scratch, slotBytes, slots, vectors } from '../layout';
import { firstTotals, multiplyTile, secondTotals } from '../tile';
import { HEADER, lift, scanUnlifted, storeGroup } from './relaxed-query';
import { rowSumAddress } from './rows';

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
      multiplyTile<i8>(at, at + groupBytes, pair + HEADER, pair + queryBytes + HEADER);
      const rowSums = v128.load64_zero(rowSumAddress(row));
      storeGroup(to, firstTotals, rowSums, v128.load(pair));
      storeGroup(to + slotBytes, secondTotals, rowSums, v128.load(pair + queryBytes));
    }
  }
  for (let i: usize = 0; i < count; i++) {
    if (unlifted & (1 << i)) scanUnlifted(rowAt(queries, i), slots + i * slotBytes);
  }
}
