import { html } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { msUntilTomorrow } from '../../../games/puzzles/dates.js';
import type { Translate } from '../strings.js';

/** Ticks by itself, so that the rest of the game is not drawn again each second. */
class TimeLeft extends AsyncDirective {
  private timer?: ReturnType<typeof setInterval>;

  override render(): string {
    if (this.isConnected) this.timer ??= setInterval(() => this.setValue(this.render()), 1000);
    return new Date(msUntilTomorrow() - 1).toISOString().slice(11, 19);
  }

  protected override disconnected(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  protected override reconnected(): void {
    this.setValue(this.render());
  }
}

const timeLeft = directive(TimeLeft);

export const countdown = (t: Translate) =>
  html`<p class="muted small">${t('nextDaily')} <strong role="timer">${timeLeft()}</strong></p>`;
