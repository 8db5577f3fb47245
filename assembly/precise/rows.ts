/**
 * Cosines in float32, over rows of bfloat16 (`T` is u16) or float32 (`T` is f32). Every kernel, and the
 * JavaScript twin, rounds in the same order, so all give the same bits. Within each run of
 * components, lane `l` adds up components `l`, `l + 4`, …, and the lanes are added as (0 + 2) + (1 + 3).
 * The runs' total is multiplied by the product of both rows' inverse lengths.
 */

import { GROUP, groupBytes, LINE, rowAddress, rowData } from '../layout';

/** A longer float32 sum would begin to show in a score's second decimal. */
const RUN: usize = 320;

export let bfloat16 = false;

export function setComponentBytes(bytes: i32): void {
  bfloat16 = bytes == 2;
}

/** The bytes that a run takes in a group of rows. */
export function runBytes<T>(): usize {
  return RUN * GROUP * sizeof<T>();
}

/** A bfloat16 is the top half of a float32. */
export function widenFront(chunk: v128): v128 {
  return v128.shuffle<i16>(i16x8.splat(0), chunk, 0, 8, 1, 9, 2, 10, 3, 11);
}

export function widenBack(chunk: v128): v128 {
  return v128.shuffle<i16>(i16x8.splat(0), chunk, 4, 12, 5, 13, 6, 14, 7, 15);
}

/** Writes a stored row as float32, with `step` bytes from each four components to the next. */
export function unpack<T>(row: usize, to: usize, step: usize): void {
  for (let at = rowAddress(row), end = at + groupBytes; at < end; at += LINE, to += step) {
    const chunk = v128.load(at);
    if (isInteger<T>()) {
      v128.store(to, widenFront(chunk));
      to += step;
      v128.store(to, widenBack(chunk));
    } else v128.store(to, chunk);
  }
}

export function inverseLengthAddress(row: usize): usize {
  return rowData + row * 4;
}

/** Adding zero turns −0 into 0, so that equal scores have equal bits. */
export function cosines(totals: v128, rowScales: v128, queryScale: v128): v128 {
  return f32x4.add(f32x4.mul(totals, f32x4.mul(rowScales, queryScale)), f32x4.splat(0));
}
