/** Horizontal sums, four registers at a time: a transpose shares the shuffles between them. */

function addPairs32<T>(a: v128, b: v128): v128 {
  return v128.add<T>(v128.shuffle<i32>(a, b, 0, 4, 1, 5), v128.shuffle<i32>(a, b, 2, 6, 3, 7));
}

function addPairs64<T>(a: v128, b: v128): v128 {
  return v128.add<T>(v128.shuffle<i64>(a, b, 0, 2), v128.shuffle<i64>(a, b, 1, 3));
}

/** The total of each register's 32-bit lanes, taken as (0 + 2) + (1 + 3). */
export function totals32<T>(a: v128, b: v128, c: v128, d: v128): v128 {
  return addPairs64<T>(addPairs32<T>(a, b), addPairs32<T>(c, d));
}

export function total32(lanes: v128): i32 {
  const halves = i32x4.add(lanes, v128.shuffle<i64>(lanes, lanes, 1, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}
