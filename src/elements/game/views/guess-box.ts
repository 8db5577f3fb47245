import { html, nothing } from 'lit';
import { isOver } from '../../../games/game.js';
import type { View } from '../view.js';
import { field, suggestionChips } from './widgets.js';

const MAX_QUOTED_LENGTH = 30;

export function guessBox(view: View) {
  const { t, controller, screen, show, play } = view;

  const submit = async (input: HTMLInputElement, word = input.value) => {
    input.focus();
    if (!word.trim() || screen.queued === word) return;
    const typed = input.value;
    if (!controller.session) show({ queued: word });
    const outcome = await play({ type: 'guess', word });
    show({ queued: undefined });
    // An unknown word stays to be corrected, and so does whatever was typed while the pack loaded.
    const taken = outcome.ok || outcome.code === 'repeated-word';
    if (taken && input.value === typed) input.value = '';
  };
  const takeSuggestion = (word: string, event: Event) => {
    const input = (event.target as Element).closest('.guess-box')?.querySelector('input');
    if (input) void submit(input, word);
  };

  const { refusal } = screen;
  const typed = refusal?.word ?? refusal?.typed.trim() ?? '';
  const word = typed.length > MAX_QUOTED_LENGTH ? `${typed.slice(0, MAX_QUOTED_LENGTH)}…` : typed;
  return html`
    ${field({
      id: 'guess',
      main: true,
      label: t('guessLabel'),
      placeholder: t(
        controller.session && isOver(controller.session.game) ? 'freePlaceholder' : 'placeholder',
      ),
      button: t('guess'),
      submit: (input) => void submit(input),
    })}
    <div aria-live="polite">
      ${
        refusal
          ? html`<p class="notice refusal">
              <span>${t(refusal.code, { word })}</span
              >${suggestionChips(view, refusal.suggestions, takeSuggestion)}
            </p>`
          : nothing
      }
    </div>
  `;
}
