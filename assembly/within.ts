import { ranked, rowAt } from './layout';

const BLOCK: usize = 64;

/** Moves `low` to the least 16-bit value. Scores below it wrap to the top, so one comparison tests a band. */
function shifted(scores: v128, low: v128): v128 {
  return i16x8.add(scores, i16x8.sub(i16x8.splat(i16.MIN_VALUE), low));
}

function leastOf32(at: usize, low: v128): v128 {
  return i16x8.min_s(
    i16x8.min_s(shifted(v128.load(at, 0), low), shifted(v128.load(at, 16), low)),
    i16x8.min_s(shifted(v128.load(at, 32), low), shifted(v128.load(at, 48), low)),
  );
}

/** A clue's band misses most blocks, and finding that out takes half the work of listing a block. */
function missesBlock(block: usize, low: v128, high: v128): bool {
  const least = i16x8.min_s(inline.always(leastOf32(block, low)), inline.always(leastOf32(block + 64, low)));
  return i8x16.bitmask(i16x8.gt_s(least, shifted(high, low))) == 0xffff;
}

/** A 16-bit mask for each of eight scores that lies outside the band. */
function outside8<T>(at: usize, low: v128, high: v128): v128 {
  const first = v128.load(at);
  if (isInteger<T>()) return i16x8.gt_s(shifted(first, low), shifted(high, low));
  const second = v128.load(at, 16);
  return i16x8.narrow_i32x4_s(
    v128.or(f32x4.lt(first, low), f32x4.gt(first, high)),
    v128.or(f32x4.lt(second, low), f32x4.gt(second, high)),
  );
}

function outside16<T>(block: usize, first: usize, low: v128, high: v128): u64 {
  const at = block + first * sizeof<T>();
  const front = inline.always(outside8<T>(at, low, high));
  const back = inline.always(outside8<T>(at + 8 * sizeof<T>(), low, high));
  return (<u64>(<u32>i8x16.bitmask(i8x16.narrow_i16x8_s(front, back)))) << first;
}

/** Lists the rows with `low ≤ score ≤ high` at `out` and returns how many there are. Needs `low ≤ high`. */
export function listWithin<T>(scores: usize, low: T, high: T, out: usize): usize {
  const lows = v128.splat<T>(low);
  const highs = v128.splat<T>(high);
  const rows = ranked;
  let to = out;
  for (let row: usize = 0; row < rows; row += BLOCK, scores += BLOCK * sizeof<T>()) {
    if (isInteger<T>() && missesBlock(scores, lows, highs)) continue;
    let inside = ~(
      inline.always(outside16<T>(scores, 0, lows, highs)) |
      inline.always(outside16<T>(scores, 16, lows, highs)) |
      inline.always(outside16<T>(scores, 32, lows, highs)) |
      inline.always(outside16<T>(scores, 48, lows, highs))
    );
    for (; inside; inside &= inside - 1, to += 4) store<u32>(to, <u32>row + <u32>ctz(inside));
  }
  // The last block runs into the slot's padding.
  while (to > out && load<usize>(to - 4) >= rows) to -= 4;
  return (to - out) / 4;
}

/** Keeps the listed rows that are inside the band, in place, and returns how many there are. */
export function keepWithin<T>(scores: usize, low: T, high: T, list: usize, count: usize): usize {
  let kept: usize = 0;
  for (let i: usize = 0; i < count; i++) {
    const row = rowAt(list, i);
    const score = load<T>(scores + row * sizeof<T>());
    store<u32>(list + kept * 4, row);
    const inside = (score >= low ? 1 : 0) & (score <= high ? 1 : 0);
    kept += inside;
  }
  return kept;
}
