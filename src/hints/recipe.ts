import { DECOMPOSITION } from './rules.js';
import { coefficientAllowed, roundCoefficient } from './term.js';

export interface Recipe {
  /** Positions in the shortlist. */
  members: number[];
  coefficients: number[];
  fit: number;
}

const allowed = (coefficient: number) => coefficientAllowed(coefficient, DECOMPOSITION.maxCoefficient);

/**
 * Least squares for two or three shortlist words, from their dot products alone, by Cramer's rule.
 * The determinants are exact: products of three 16-bit sums fit a double.
 */
export class RecipeFitter {
  constructor(
    private readonly gram: Int16Array[],
    private readonly toAnswer: Int16Array,
    private readonly answerSelfSum: number,
  ) {}

  cosine(i: number, j: number): number {
    const { gram } = this;
    return gram[i][j] / Math.sqrt(gram[i][i] * gram[j][j]);
  }

  /** The recipe, if its coefficients are allowed and its fit is above `fitToBeat`. */
  pair(i: number, j: number, fitToBeat: number): Recipe | undefined {
    const { gram, toAnswer } = this;
    const ii = gram[i][i];
    const ij = gram[i][j];
    const jj = gram[j][j];
    const determinant = ii * jj - ij * ij;
    const exactX = (toAnswer[i] * jj - toAnswer[j] * ij) / determinant;
    const exactY = (toAnswer[j] * ii - toAnswer[i] * ij) / determinant;
    if (!allowed(exactX) || !allowed(exactY)) return undefined;

    const x = roundCoefficient(exactX);
    const y = roundCoefficient(exactY);
    const fit = this.fit(x * toAnswer[i] + y * toAnswer[j], x * x * ii + y * y * jj + 2 * x * y * ij);
    return fit > fitToBeat ? { members: [i, j], coefficients: [x, y], fit } : undefined;
  }

  triple(i: number, j: number, k: number, fitToBeat: number): Recipe | undefined {
    const { gram, toAnswer } = this;
    const [ii, ij, ik] = [gram[i][i], gram[i][j], gram[i][k]];
    const [jj, jk, kk] = [gram[j][j], gram[j][k], gram[k][k]];
    const [ia, ja, ka] = [toAnswer[i], toAnswer[j], toAnswer[k]];
    const [cii, cij, cik] = [jj * kk - jk * jk, ik * jk - ij * kk, ij * jk - ik * jj];
    const [cjj, cjk, ckk] = [ii * kk - ik * ik, ij * ik - ii * jk, ii * jj - ij * ij];
    const determinant = ii * cii + ij * cij + ik * cik;
    const exactX = (cii * ia + cij * ja + cik * ka) / determinant;
    const exactY = (cij * ia + cjj * ja + cjk * ka) / determinant;
    const exactZ = (cik * ia + cjk * ja + ckk * ka) / determinant;
    if (!allowed(exactX) || !allowed(exactY) || !allowed(exactZ)) return undefined;

    const [x, y, z] = [roundCoefficient(exactX), roundCoefficient(exactY), roundCoefficient(exactZ)];
    const lengthSquared = x * x * ii + y * y * jj + z * z * kk + 2 * (x * y * ij + x * z * ik + y * z * jk);
    const fit = this.fit(x * ia + y * ja + z * ka, lengthSquared);
    return fit > fitToBeat ? { members: [i, j, k], coefficients: [x, y, z], fit } : undefined;
  }

  private fit(towardsAnswer: number, lengthSquared: number): number {
    return towardsAnswer / Math.sqrt(lengthSquared * this.answerSelfSum);
  }
}
