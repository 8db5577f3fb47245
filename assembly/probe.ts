/** The smallest module that uses a level's instructions. An engine that compiles it can run the kernels. */
export function probe(value: i32): i32 {
  const lanes = i32x4.splat(value);
  if (ASC_FEATURE_RELAXED_SIMD)
    return i32x4.bitmask(i32x4.relaxed_dot_i8x16_i7x16_add_s(lanes, lanes, lanes));
  return i32x4.bitmask(lanes);
}
