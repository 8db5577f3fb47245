import { MAX_DIMENSIONS, type Shape } from './types.js';

const isBetween = (value: number, low: number, high: number) =>
  Number.isInteger(value) && value >= low && value <= high;

export function checkShape({ rows, dimensions, ranked }: Shape, components: number): void {
  if (!isBetween(dimensions, 1, MAX_DIMENSIONS)) {
    throw new RangeError(`Vectors must have 1 to ${MAX_DIMENSIONS} dimensions, not ${dimensions}.`);
  }
  if (!Number.isInteger(rows) || rows * dimensions !== components) {
    throw new RangeError(`${components} components do not make ${rows} rows of ${dimensions}.`);
  }
  if (!isBetween(ranked, 0, rows)) throw new RangeError(`Cannot rank ${ranked} of ${rows} rows.`);
}

export function checkRow(row: number, limit: number): void {
  if (row >>> 0 !== row || row >= limit) throw new RangeError(`Row ${row} is not one of the ${limit} rows.`);
}

export function checkRows(rows: Int32Array, limit: number): void {
  // A row out of range sets the sign bit, which spares the common case a branch a row.
  let signs = 0;
  for (let i = 0; i < rows.length; i++) signs |= rows[i] | (limit - 1 - rows[i]);
  if (signs < 0) for (const row of rows) checkRow(row, limit);
}

export function notUnitVector(row: number): RangeError {
  return new RangeError(`Row ${row} is not a unit vector scaled to ±127, so its sums would not be exact.`);
}
