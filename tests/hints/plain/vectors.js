export const UNIT = 127 * 127;

export function dot(x, y) {
  let sum = 0;
  for (let i = 0; i < x.length; i++) sum += x[i] * y[i];
  return sum;
}

export const cosine = (x, y) => dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));

/** The sum of `coefficients[i] × vectors[i]`. */
export function combine(vectors, coefficients) {
  const sum = new Float64Array(vectors[0].length);
  vectors.forEach((vector, i) => {
    for (let k = 0; k < sum.length; k++) sum[k] += coefficients[i] * vector[k];
  });
  return sum;
}

/** Solves `matrix × x = right` by Gauss-Jordan elimination. A Gram matrix needs no pivoting. */
export function solve(matrix, right) {
  const rows = matrix.map((row) => row.slice());
  const sides = right.slice();
  for (let pivot = 0; pivot < rows.length; pivot++) {
    for (let i = 0; i < rows.length; i++) {
      if (i === pivot) continue;
      const factor = rows[i][pivot] / rows[pivot][pivot];
      for (let k = 0; k < rows.length; k++) rows[i][k] -= factor * rows[pivot][k];
      sides[i] -= factor * sides[pivot];
    }
  }
  return sides.map((side, i) => side / rows[i][i]);
}

/** One decimal, and never below 0.1. */
export const shown = (coefficient) => Math.max(0.1, Math.round(coefficient * 10) / 10);

/** The first item with the highest score. */
export function bestOf(items, scoreOf) {
  return items.reduce((best, item) => (scoreOf(item) > scoreOf(best) ? item : best), items[0]);
}

/** Saves computing again while the argument stays the same. */
export function keepingLast(compute) {
  let last;
  return (key) => (last?.key === key ? last : (last = { key, value: compute(key) })).value;
}

export function plainVectors(lexicon) {
  const vectors = new Map(
    lexicon.words.map((word, row) => [word, Float64Array.from(lexicon.index.vector(row))]),
  );
  const vectorOf = (word) => vectors.get(word);
  const similarity = (x, y) => dot(vectorOf(x), vectorOf(y)) / UNIT;

  /** The hint pool in vocabulary order, each word with its similarity to the answer. */
  const poolAround = keepingLast((answer) =>
    lexicon.hintPool.map((word) => ({ word, similarity: similarity(word, answer) })),
  );

  return { vectorOf, similarity, poolAround };
}
