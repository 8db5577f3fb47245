/** Selection that the int8 and precise backends share. `list` is scratch space, with room for every score. */

import type { ScoreArray } from '../kernels.js';

const BUCKETS = 4096;
const SHORT_RUN = 32;
const starts = new Int32Array(BUCKETS + 1);

/** Sorts a run of rows by falling score. Equal scores keep their order. */
function sortRun(scores: ScoreArray, rows: Int32Array, start: number, end: number): void {
  if (end - start > SHORT_RUN) {
    rows.subarray(start, end).sort((a, b) => scores[b] - scores[a] || a - b);
    return;
  }
  for (let i = start + 1; i < end; i++) {
    const row = rows[i];
    const score = scores[row];
    let place = i;
    for (; place > start && scores[rows[place - 1]] < score; place--) rows[place] = rows[place - 1];
    rows[place] = row;
  }
}

/** A bucket sort of just the buckets that hold the best `count` rows. Scores lie strictly within ±`limit`. */
export function top(scores: ScoreArray, count: number, limit: number, list: Int32Array): Int32Array {
  const scale = BUCKETS / (2 * limit);
  starts.fill(0);
  for (let row = 0; row < scores.length; row++) starts[(((limit - scores[row]) * scale) | 0) + 1]++;
  let used = 0;
  for (; starts[used] < count; used++) starts[used + 1] += starts[used];
  for (let row = 0; row < scores.length; row++) {
    const bucket = ((limit - scores[row]) * scale) | 0;
    if (bucket < used) list[starts[bucket]++] = row;
  }
  for (let bucket = 0, start = 0; bucket < used; start = starts[bucket++])
    sortRun(scores, list, start, starts[bucket]);
  return list.slice(0, count);
}

export function withinAmong(scores: ScoreArray, low: number, high: number, among: Int32Array): Int32Array {
  const kept = new Int32Array(among.length);
  let count = 0;
  for (let i = 0; i < among.length; i++) {
    const score = scores[among[i]];
    if (score >= low && score <= high) kept[count++] = among[i];
  }
  return kept.slice(0, count);
}
