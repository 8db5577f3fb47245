import { ranked, rowAt, scratch } from './layout';
import { countAbove } from './rank';
import { listWithin } from './within';

const DIGITS: usize = 256;

/** Flips a negative float's bits so that floats order as integers do. It is its own inverse. */
function ordered(bits: i32): i32 {
  return bits ^ ((bits >> 31) >>> 1);
}

function scoreOf<T>(key: i32): T {
  if (isInteger<T>()) return <T>key;
  return <T>reinterpret<f32>(ordered(key));
}

/** A key above that of any score. */
function keyLimit<T>(): i32 {
  return isInteger<T>() ? i16.MAX_VALUE : reinterpret<i32>(<f32>2);
}

/** Bisects for a score that at least `count` rows reach, and stops once few more than that do. */
function threshold<T>(scores: usize, count: usize): T {
  let high = keyLimit<T>();
  let low = ~high;
  let reaching = ranked;
  while (low < high && reaching > count + count / 4 + 64) {
    const middle = (low + high) >> 1;
    const above = countAbove<T>(scores, scoreOf<T>(middle));
    if (above >= count) {
      low = middle + 1;
      reaching = above;
    } else high = middle;
  }
  return scoreOf<T>(low);
}

/** Where the counter is for one byte of a row's score. Higher scores come first. */
function counterOf<T>(counters: usize, scores: usize, row: usize, shift: i32): usize {
  const key = isInteger<T>() ? <i32>load<i16>(scores + row * 2) : ordered(load<i32>(scores + row * 4));
  return counters + <usize>(((keyLimit<T>() - key) >>> shift) & 0xff) * 4;
}

/** One pass of a radix sort. It is stable, which leaves equal scores in row order. */
function sortByByte<T>(scores: usize, from: usize, to: usize, count: usize, shift: i32): void {
  const counters = scratch;
  memory.fill(counters, 0, DIGITS * 4);
  for (let i: usize = 0; i < count; i++) {
    const counter = counterOf<T>(counters, scores, rowAt(from, i), shift);
    store<u32>(counter, load<u32>(counter) + 4);
  }
  for (let counter = counters; counter < counters + DIGITS * 4; counter += 4) {
    const bytes = load<u32>(counter);
    store<u32>(counter, to);
    to += bytes;
  }
  for (let i: usize = 0; i < count; i++) {
    const row = rowAt(from, i);
    const counter = counterOf<T>(counters, scores, row, shift);
    const place = load<u32>(counter);
    store<u32>(place, row);
    store<u32>(counter, place + 4);
  }
}

/** Leaves the best `count` rows at the start of `list`. Both lists need room for every ranked row. */
export function listTop<T>(scores: usize, count: usize, list: usize, spare: usize): void {
  const found = listWithin<T>(scores, threshold<T>(scores, count), scoreOf<T>(keyLimit<T>()), list);
  for (let shift = 0; shift < <i32>sizeof<T>() * 8; shift += 16) {
    sortByByte<T>(scores, list, spare, found, shift);
    sortByByte<T>(scores, spare, list, found, shift + 8);
  }
}
