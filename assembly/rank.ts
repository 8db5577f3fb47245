import { total32 } from './lanes';
import { ranked } from './layout';

const STEP: usize = 128;
/** A 16-bit counter gains at most 8 a step, so it is emptied every 2,048 steps. */
const RUN: usize = STEP * 2048;

/** −1 for each of two registers' scores that is above the limit. */
function above<T>(at: usize, offset: usize, limit: v128): v128 {
  const first = v128.gt<T>(v128.load(at + offset), limit);
  const second = v128.gt<T>(v128.load(at + offset, 16), limit);
  return i16x8.add(first, second);
}

/** How many of the ranked rows' scores are above `limit`. */
export function countAbove<T>(scores: usize, limit: T): usize {
  const limits = v128.splat<T>(limit);
  const end = scores + ranked * sizeof<T>();
  const wholeEnd = end - ((end - scores) % STEP);
  let at = scores;
  let halves = 0;
  while (at < wholeEnd) {
    let counters = i16x8.splat(0);
    for (const runEnd = at + min(RUN, wholeEnd - at); at < runEnd; at += STEP) {
      const front = i16x8.add(above<T>(at, 0, limits), above<T>(at, 32, limits));
      const back = i16x8.add(above<T>(at, 64, limits), above<T>(at, 96, limits));
      counters = i16x8.sub(counters, i16x8.add(front, back));
    }
    halves += total32(i32x4.extadd_pairwise_i16x8_s(counters));
  }
  // A 32-bit score was counted in both of its halves.
  let count = <usize>halves / (sizeof<T>() / 2);
  for (; at < end; at += sizeof<T>()) if (load<T>(at) > limit) count++;
  return count;
}
