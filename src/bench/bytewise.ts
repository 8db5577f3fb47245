import type { Shape } from '../kernels/types.js';

/**
 * The usual tuned JavaScript scan: typed arrays, four rows at a time, one `Math.imul` a component. The
 * JavaScript backend beats it by packing components, so it is timed as a second point of comparison.
 */
export function bytewiseScanner(vectors: Int8Array, shape: Shape): (query: number) => Int16Array {
  const dimensions = shape.dimensions | 0;
  const last = (shape.ranked - 1) | 0;
  const sums = new Int16Array(shape.ranked);
  const components = new Int32Array(dimensions);
  return (query) => {
    components.set(vectors.subarray(query * dimensions, (query + 1) * dimensions));
    for (let row = 0; row <= last; row += 4) {
      const second = Math.min(row + 1, last),
        third = Math.min(row + 2, last),
        fourth = Math.min(row + 3, last);
      const w = Math.imul(row, dimensions),
        x = Math.imul(second, dimensions),
        y = Math.imul(third, dimensions),
        z = Math.imul(fourth, dimensions);
      let a = 0,
        b = 0,
        c = 0,
        d = 0;
      for (let i = 0; i < dimensions; i++) {
        const component = components[i];
        a = (a + Math.imul(component, vectors[(w + i) | 0])) | 0;
        b = (b + Math.imul(component, vectors[(x + i) | 0])) | 0;
        c = (c + Math.imul(component, vectors[(y + i) | 0])) | 0;
        d = (d + Math.imul(component, vectors[(z + i) | 0])) | 0;
      }
      sums[row] = a;
      sums[second] = b;
      sums[third] = c;
      sums[fourth] = d;
    }
    return sums;
  };
}
