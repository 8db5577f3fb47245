import { plainIndex } from './js/plain.js';
import type { Backend, PreciseIndex, PreciseValues, Shape } from './types.js';

export function createPreciseIndex(
  values: PreciseValues,
  shape: Shape,
  _backend?: Backend,
): Promise<PreciseIndex> {
  const data =
    values instanceof Float32Array
      ? values.slice()
      : new Float32Array(new Uint32Array(values).map((bits) => bits << 16).buffer);
  const { dimensions } = shape;
  const raw = (a: number, b: number) => {
    let sum = 0;
    for (let i = 0, x = a * dimensions, y = b * dimensions; i < dimensions; i++)
      sum += data[x + i] * data[y + i];
    return sum;
  };
  const scales = Float64Array.from({ length: shape.rows }, (_, row) => 1 / Math.sqrt(raw(row, row)));
  const dot = (a: number, b: number) => Math.fround(raw(a, b) * (scales[a] * scales[b]));
  return Promise.resolve(plainIndex(shape, data.byteLength, (n) => new Float32Array(n), dot));
}
