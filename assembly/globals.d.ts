/** Set for each binary by scripts/build/kernels.ts. */
declare const ROWS_IN_GROUP: i32;
