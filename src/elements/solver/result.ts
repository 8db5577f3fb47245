import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Clue } from '../../solver/clues/clue.js';
import {
  headline,
  labelIn,
  maskedIn,
  notesOn,
  OUTSIDE_VOCABULARY,
  sourceSentence,
} from '../../solver/describe.js';
import type { Solution } from '../../solver/solution.js';
import type { Solver } from '../../solver/solver.js';
import { controls } from '../styles/controls.js';
import { funnelView } from './funnel.js';
import { resultStyles } from './styles/result.js';
import { wordList } from './views.js';

const MAX_LISTED = 100;
const MAX_NOTES = 6;

/** One solution. The answer is not in the page until it is asked for. */
export class SolverResult extends LitElement {
  static override styles = [controls, resultStyles];

  @property({ attribute: false }) solver!: Solver;
  @property({ attribute: false }) solution!: Solution;
  @property({ attribute: false }) noise = 0;

  @state() private isRevealed = false;
  @state() private nudges: Clue[] = [];
  @state() private isOutOfNudges = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('solution');
    const secret = ({ status, candidates }: Solution) => `${status} ${candidates[0]?.word}`;
    if (before && secret(before) !== secret(this.solution)) {
      [this.isRevealed, this.nudges, this.isOutOfNudges] = [false, [], false];
    }
  }

  private nudge(): void {
    const nudge = this.solver.nudge(
      this.solution,
      this.nudges.map(({ word }) => word),
    );
    if (nudge) this.nudges = [...this.nudges, nudge];
    else this.isOutOfNudges = true;
  }

  private revealButton(show: string, hide: string) {
    return html`<button
      type="button"
      class=${this.isRevealed ? '' : 'primary'}
      @click=${() => (this.isRevealed = !this.isRevealed)}
    >
      ${this.isRevealed ? hide : show}
    </button>`;
  }

  private renderSolved() {
    const [answer] = this.solution.candidates;
    return html`
      <p class="answer" aria-live="polite">
        ${this.isRevealed ? maskedIn(this.solver.lexicon)(answer.word) : html`<span class="veil" aria-hidden="true">ζ = ?</span>`}
      </p>
      <div class="row">
        ${this.revealButton('Reveal the answer', 'Hide the answer')}
        <button type="button" aria-disabled=${this.isOutOfNudges} @click=${this.nudge}>
          ${this.nudges.length > 0 ? 'Another nudge' : 'Just a nudge'}
        </button>
      </div>
      <div class="nudges" aria-live="polite">
        ${this.nudges.map(({ word, score }) => html`<p>Try <b>${word}</b>, which scores ${score.toFixed(2)}.</p>`)}
        ${this.isOutOfNudges ? html`<p class="muted">No other word is closer without giving it away.</p>` : nothing}
      </div>
    `;
  }

  private renderAmbiguous() {
    const { candidates, next } = this.solution;
    const listed = candidates.slice(0, MAX_LISTED).map(labelIn(this.solver.lexicon));
    // With one candidate, the next guess would be the answer.
    const advice =
      candidates.length > 1 && next
        ? html`<p class="advice">Guess <b>${next}</b> next, and add its score. It tells them apart best.</p>`
        : html`<p>Add the score of any other guess to be sure.</p>`;
    return html`${advice}
      <div class="row">${this.revealButton('Reveal the candidates', 'Hide the candidates')}</div>
      ${this.isRevealed ? wordList('Candidates', listed, candidates.length) : nothing}`;
  }

  private renderNoMatch() {
    const leads = this.solution.candidates.map(({ word }) => word);
    if (leads.length === 0) return html`<p>Add two guesses with their scores.</p>`;
    return html`<p>${OUTSIDE_VOCABULARY} These words come nearest, as leads:</p>
      ${wordList('Leads', leads)}`;
  }

  protected override render() {
    const { solver, solution, noise } = this;
    const { status } = solution;
    const notes = notesOn(solution);
    if (notes.length > MAX_NOTES)
      notes.splice(MAX_NOTES - 1, Infinity, `And ${notes.length - MAX_NOTES + 1} more notes.`);
    return html`<div class="stack">
      <div role="status">
        <h3 class="verdict ${status}">${headline(solution, noise)}</h3>
        <p class="muted small">${sourceSentence(solution, noise)}</p>
      </div>
      ${status === 'solved' ? this.renderSolved() : status === 'ambiguous' ? this.renderAmbiguous() : this.renderNoMatch()}
      ${notes.map((note) => html`<p class="notice">${note}</p>`)}
      <slot></slot>
      ${funnelView(solver, solution, noise)}
    </div>`;
  }
}
