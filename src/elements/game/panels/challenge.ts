import { html, nothing } from 'lit';
import { requireAnswer } from '../../../games/puzzles/answers.js';
import { resolvePuzzle } from '../../../games/puzzles/puzzle.js';
import { suggest } from '../../../lexicon/suggest.js';
import { share } from '../share.js';
import type { SessionView } from '../view.js';
import { icon } from '../views/icons.js';
import { failureText } from '../views/status.js';
import { field, selectAll, shareResult, suggestionChips } from '../views/widgets.js';

export function challengeMaker(view: SessionView) {
  const { t, screen, show } = view;
  const { lexicon, puzzle } = view.session;

  const makeLink = (input: HTMLInputElement) => {
    const text = input.value;
    if (!text.trim()) return input.focus();
    try {
      const link = view.linkTo(resolvePuzzle({ mode: puzzle.mode, answer: requireAnswer(lexicon, text) }));
      show({ challenge: { link }, shared: undefined }, '#challenge-link');
    } catch (error) {
      const suggestions = lexicon.find(text) ? [] : suggest(lexicon, text);
      show({ challenge: { message: failureText(t, error), suggestions }, shared: undefined });
    }
  };
  const takeSuggestion = (word: string, event: Event) => {
    const input = (event.target as Element).closest('.card')?.querySelector('input');
    if (input) makeLink(Object.assign(input, { value: word }));
  };

  const { challenge } = screen;
  const refused = challenge && 'message' in challenge ? challenge : undefined;
  const link = challenge && 'link' in challenge ? challenge.link : undefined;
  return html`<div class="card stack">
    <h3>${t('challengeFriend')}</h3>
    <p class="muted small">${t('challengeNote')}</p>
    <div>
      ${field({ id: 'challenge', label: t('challengeWord'), button: t('makeLink'), submit: makeLink })}
      <div aria-live="polite">
        ${
          refused
            ? html`<p class="notice refusal">
                <span>${refused.message}</span>${suggestionChips(view, refused.suggestions, takeSuggestion)}
              </p>`
            : nothing
        }
      </div>
    </div>
    ${
      link
        ? html`<div class="field">
            <input id="challenge-link" aria-label=${t('link')} readonly .value=${link} @focus=${selectAll} />
            <button class="primary" @click=${() => share(view, `${t('challengeText')}\n${link}`)}>
              ${icon('share')}${t('share')}
            </button>
          </div>`
        : nothing
    }
    ${shareResult(view)}
  </div>`;
}
