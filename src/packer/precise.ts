import type { PreciseValues } from '../kernels/types.js';
import { unit } from './vectors.js';

/** Twice what printing six significant digits can do to the ratio of two components. */
const TOLERANCE = 2e-5;

const float = new Float32Array(1);
const floatBits = new Uint32Array(float.buffer);

/** The rows as bfloat16 when that loses nothing, and otherwise as float32 of length 1. */
export function preciseValues(rows: readonly Float32Array[]): PreciseValues {
  const dimensions = rows[0].length;
  const halves = new Uint16Array(rows.length * dimensions);
  const slot = (index: number) => halves.subarray(index * dimensions, (index + 1) * dimensions);
  if (rows.every((row, index) => recoverBfloat16(row, slot(index)))) return halves;

  const floats = new Float32Array(rows.length * dimensions);
  rows.forEach((row, index) => floats.set(unit(row), index * dimensions));
  return floats;
}

/**
 * Google's components have 8 significant bits, but a copy whose rows were rescaled no longer shows it. Cosines
 * ignore scale, and up to a power of two the largest component had one of 128 values: try each.
 */
function recoverBfloat16(row: Float32Array, result: Uint16Array): boolean {
  let largest = 0;
  for (const component of row) largest = Math.max(largest, Math.abs(component));
  for (let significand = 128; significand < 256; significand++) {
    if (fitsGrid(row, significand / 512 / largest, result)) return true;
  }
  return false;
}

function fitsGrid(row: Float32Array, scale: number, result: Uint16Array): boolean {
  for (let i = 0; i < row.length; i++) {
    const scaled = row[i] * scale;
    float[0] = scaled;
    result[i] = (floatBits[0] + 0x8000) >>> 16;
    floatBits[0] = result[i] << 16;
    if (Math.abs(float[0] - scaled) > TOLERANCE * Math.abs(scaled)) return false;
  }
  return true;
}
