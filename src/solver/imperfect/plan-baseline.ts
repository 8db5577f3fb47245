import type { Lexicon } from '../../lexicon/lexicon.js';
import { secondGuessFor, type Moves } from '../analysis/plan.js';
import { buildPlan } from '../analysis/run.js';
import { readAnalysis } from '../analysis/stored.js';
import { Scorer } from '../scorer.js';
import type { OnProgress } from './all-pairs.js';
import type { ScoreReply, Strategy } from './game.js';

/** The pack's three-guess plan for int8 scores, which is built here if the pack stores none. */
export async function loadPlan(lexicon: Lexicon, onProgress?: OnProgress): Promise<Moves> {
  return (await readAnalysis(lexicon)).int8.plan ?? buildPlan(lexicon, { source: 'int8', onProgress });
}

/** The `common` model's baseline: the plan for the whole vocabulary, which names a word as soon as one is left. */
export function planStrategy(lexicon: Lexicon, plan: Moves): Strategy<ScoreReply> {
  const scorer = new Scorer('int8', lexicon.index);
  const keep = (guess: number, { score }: ScoreReply, among?: Int32Array) =>
    scorer.within(guess, scorer.shownBand(Math.round(score * 100)), among).filter((row) => row !== guess);
  return function* () {
    const opener = lexicon.requireRow(plan.opener);
    const reply = yield opener;
    let region = keep(opener, reply);
    let guess =
      region.length === 1
        ? region[0]
        : lexicon.requireRow(secondGuessFor(plan, Math.round(reply.score * 100)));
    while (region.length > 0) {
      region = keep(guess, yield guess, region);
      guess = region[0];
    }
  };
}
