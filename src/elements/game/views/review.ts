import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { currentAnswer, isRoundOver, type Game } from '../../../games/game.js';
import { shownWords } from '../../../games/hint-round.js';
import type { ReviewTurn } from '../../review/index.js';
import type { SessionView } from '../view.js';

/** The coach's code is fetched the first time that someone asks for it. */
export async function toggleReview({ screen, show }: SessionView, round: number): Promise<void> {
  if (screen.review !== undefined) return show({ review: undefined });
  try {
    await import('../../review/index.js');
    show({ review: round });
  } catch {
    show({ review: 'failed' });
  }
}

function reviewTurns(game: Game): ReviewTurn[] {
  if (game.mode === 'classic') return game.guesses.map(({ word }) => ({ kind: 'guess', word }));
  return game.rounds[game.current].turns.map((turn) => {
    if (turn.kind === 'concept') return { kind: 'concept', concept: turn.concept };
    const shown = shownWords(turn);
    return turn.kind === 'guess'
      ? { kind: 'guess', word: turn.word, shown }
      : { kind: 'decomposition', shown };
  });
}

export function review({ t, screen, session, reviewStrings }: SessionView) {
  const { game, lexicon } = session;
  if (screen.review === 'failed') return html`<p class="notice error" role="alert">${t('reviewFailed')}</p>`;
  // Another tab may have moved on to the next round, whose word must stay hidden.
  if (!isRoundOver(game) || screen.review !== (game.mode === 'hints' ? game.current : 0)) return nothing;
  const answer = currentAnswer(game);
  return html`<semantle-review
    class="card"
    .lexicon=${lexicon}
    .answer=${answer}
    .turns=${guard([session, answer], () => reviewTurns(game))}
    .strings=${guard([reviewStrings], () => reviewStrings ?? {})}
  ></semantle-review>`;
}
