import { plainIndex } from './js/plain.js';
import type { Backend, Shape, VectorIndex } from './types.js';

export function availableBackends(): Backend[] {
  return ['js'];
}

export function createIndex(vectors: Int8Array, shape: Shape, _backend?: Backend): Promise<VectorIndex> {
  const data = vectors.slice();
  const { dimensions } = shape;
  const dot = (a: number, b: number) => {
    let sum = 0;
    for (let i = 0, x = a * dimensions, y = b * dimensions; i < dimensions; i++)
      sum = (sum + Math.imul(data[x + i], data[y + i])) | 0;
    return sum;
  };
  const vector = (row: number) => data.slice(row * dimensions, (row + 1) * dimensions);
  return Promise.resolve({ ...plainIndex(shape, data.byteLength, (n) => new Int16Array(n), dot), vector });
}
