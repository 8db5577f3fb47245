import { html, nothing } from 'lit';
import { hasAsked, turnsUntilDecomposition, type Round } from '../../../games/hint-round.js';
import { shareGame } from '../share.js';
import type { SessionView } from '../view.js';
import { icon } from './icons.js';
import { shareResult } from './widgets.js';

/** The moves other than guessing. Spent ones use `aria-disabled`, as `disabled` would drop the focus. */
export function tools(view: SessionView) {
  const { t, session, screen, show, play } = view;
  const { game } = session;
  const confirm = html`<p class="notice">
    ${t('confirmGiveUp')}
    <span class="row">
      <button class="chip" @click=${() => play({ type: 'give-up' })}>${t('reveal')}</button>
      <button id="keep-playing" class="chip" @click=${() => show({ confirmingGiveUp: false }, '#give-up')}>
        ${t('keepPlaying')}
      </button>
    </span>
  </p>`;
  const extra =
    game.mode === 'hints'
      ? decomposeButton(view, game.rounds[game.current])
      : html`<button class="chip" @click=${() => play({ type: 'hint' })}>
          ${icon('bulb')}${t('hint')}
        </button>`;

  return html`
    ${game.mode === 'hints' ? concepts(view, game.rounds[game.current]) : nothing}
    <div class="spread actions">
      ${extra}
      <span class="minor">
        <button class="chip quiet" ?hidden=${!session.isStarted} @click=${() => shareGame(view)}>
          ${t('share')}
        </button>
        <button
          id="give-up"
          class="chip quiet"
          @click=${() => show({ confirmingGiveUp: true }, '#keep-playing')}
        >
          ${t('giveUp')}
        </button>
      </span>
    </div>
    ${screen.confirmingGiveUp ? confirm : nothing} ${shareResult(view)}
  `;
}

function concepts({ t, session, play }: SessionView, round: Round) {
  const { concepts } = session.lexicon;
  if (concepts.length === 0) return nothing;
  return html`<div class="concepts" role="group" aria-labelledby="concepts-label">
    <p id="concepts-label" class="muted small">${t('askConcept')}</p>
    ${concepts.map(
      (concept) =>
        html`<button
          class="chip"
          title=${t(`${concept}Poles`).replace('/', ' ↔ ')}
          aria-disabled=${hasAsked(round, concept)}
          @click=${() => play({ type: 'concept', concept })}
        >
          ${t(concept)}
        </button>`,
    )}
  </div>`;
}

function decomposeButton({ t, play }: SessionView, round: Round) {
  const count = turnsUntilDecomposition(round);
  return html`<button
    class="chip decompose"
    aria-disabled=${count > 0}
    @click=${() => play({ type: 'decompose' })}
  >
    ${count > 0 ? html`${icon('lock')}${t('unlocksIn', { count })}` : t('decompose')}
  </button>`;
}
