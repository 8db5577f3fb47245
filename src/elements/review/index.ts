import { define } from '../define.js';
import { SemantleReview } from './review.js';

export type { ReviewTurn } from '../../solver/imperfect/review.js';
export type { ReviewStrings } from './strings.js';
export { SemantleReview };

define('semantle-review', SemantleReview);

declare global {
  interface HTMLElementTagNameMap {
    'semantle-review': SemantleReview;
  }
}
