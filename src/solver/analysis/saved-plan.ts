import type { Lexicon } from '../../lexicon/lexicon.js';
import type { Plan } from './run.js';

/** The text of a plan saved on its own. docs/solver.md describes it. */
export function planFile({ id }: Lexicon, plan: Plan): string {
  return `${JSON.stringify({ format: 'semantle-plan', version: 1, pack: id, ...plan }, null, 2)}\n`;
}
