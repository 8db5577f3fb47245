import type { Shape } from '../types.js';

export function plainIndex<Values extends Int16Array | Float32Array>(
  { rows, dimensions, ranked }: Shape,
  memoryBytes: number,
  allocate: (length: number) => Values,
  dot: (a: number, b: number) => number,
) {
  const all = Int32Array.from({ length: ranked }, (_, row) => row);
  const scanRows = (query: number, among: Int32Array) => {
    const values = allocate(among.length);
    for (let i = 0; i < among.length; i++) values[i] = dot(query, among[i]);
    return values;
  };
  const scan = (query: number) => {
    const values = scanRows(query, all);
    return {
      values,
      top: (count: number) =>
        all
          .slice()
          .sort((a, b) => values[b] - values[a] || a - b)
          .slice(0, count),
      within: (low: number, high: number, among: Int32Array = all) =>
        among.filter((row) => values[row] >= low && values[row] <= high),
      countAtOrBelow: (sum: number) => all.filter((row) => values[row] <= sum).length,
    };
  };
  const scanMany = (queries: ArrayLike<number>) => Array.from(queries, scan);
  return {
    rows,
    dimensions,
    ranked,
    backend: 'js' as const,
    batchSize: 8,
    memoryBytes,
    dot,
    scan,
    scanMany,
    scanRows,
  };
}
