import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { HintGame } from '../../../games/hint-game.js';
import {
  guessesOf,
  roundStatus,
  type ConceptTurn,
  type DecompositionTurn,
  type GuessTurn,
  type Turn,
} from '../../../games/hint-round.js';
import { warmthOfSimilarity } from '../../../games/warmth.js';
import type { Term } from '../../../hints/term.js';
import { leaning, polesOf } from '../announce.js';
import { decimal, percent, percentileText } from '../format.js';
import type { Translate } from '../strings.js';
import type { SessionView } from '../view.js';
import { bar, singleClick } from './widgets.js';

/** Draws a hint word: as a button where it can be played. */
type DrawWord = (term: Term) => unknown;

export const turnTone = (turn: Turn) =>
  turn.kind === 'guess' ? warmthOfSimilarity(turn.similarity) : 'clue';

export const scored = ({ word, similarity }: Pick<Term, 'word' | 'similarity'>) =>
  // prettier-ignore
  html`<bdi>${word}</bdi> <span class="score ${warmthOfSimilarity(similarity)}">${percent(similarity)}</span>`;

export const plainWord: DrawWord = (term) => html`<span class="term">${scored(term)}</span>`;

export function turnList({ t, play, screen }: SessionView, game: HintGame) {
  const round = game.rounds[game.current];
  if (round.turns.length === 0) return nothing;
  const guessed = new Set(guessesOf(round).map(({ word }) => word));
  const playable: DrawWord = (term) =>
    // prettier-ignore
    html`<button class="term" title=${t('playWord', { word: term.word })} aria-disabled=${guessed.has(term.word)}
      @click=${singleClick(() => play({ type: 'guess', word: term.word }))}>${scored(term)}</button>`;
  const drawWord = roundStatus(round) === 'playing' ? playable : plainWord;

  const newestFirst = round.turns.map((turn, i) => ({ turn, number: i + 1 })).reverse();
  return html`<ol class="turns" aria-label=${t('turns')}>
    ${repeat(
      newestFirst,
      ({ number }) => `${game.current}.${number}`,
      ({ turn, number }) => {
        const repeated = turn.kind === 'guess' && turn.word === screen.refusal?.word;
        return html`<li class="turn ${turnTone(turn)} ${repeated ? 'repeated' : ''}" part="turn">
          <span class="number">${number}</span>
          <div>${turnBody(t, turn, drawWord)}</div>
        </li>`;
      },
    )}
  </ol>`;
}

function turnBody(t: Translate, turn: Turn, drawWord: DrawWord) {
  if (turn.kind === 'concept') return conceptMeter(t, turn);
  return turn.kind === 'guess' ? guessBody(t, turn, drawWord) : decompositionBody(t, turn, drawWord);
}

/** Each step wraps as a whole. The spaces are explicit, so that copied text reads as one equation. */
const steps = (terms: Term[], drawWord: DrawWord, leadingPlus: boolean) =>
  terms.map((term, i) => {
    const factor = `${leadingPlus || i > 0 ? '+ ' : ''}${term.coefficient.toFixed(1)} × `;
    // prettier-ignore
    return html`${' '}<span class="step"><span class="muted">${factor}</span>${drawWord(term)}</span>`;
  });

export const equation = (guess: Pick<Term, 'word' | 'similarity'>, terms: Term[], drawWord: DrawWord) =>
  // prettier-ignore
  html`<p class="equation"><i>ζ</i> ≈ <span class="guessed">${scored(guess)}</span>${steps(terms, drawWord, true)}</p>`;

function guessBody(t: Translate, turn: GuessTurn, drawWord: DrawWord) {
  const points = html`<span>+${t('points', { count: turn.points })}</span>`;
  if (turn.solved) {
    return html`<p class="equation"><i>ζ</i> = <span class="guessed">${scored(turn)}</span></p>
      <p class="facts">${bar(1)}<span>${t('solvingTurn')}</span>${points}</p>`;
  }
  return html`${equation(turn, turn.terms, drawWord)}
    <p class="facts">
      ${bar(turn.similarity)}<span>${t('percentile', { value: percentileText(turn.percentile) })}</span>${points}
    </p>
    ${turn.warmer ? nothing : html`<p class="small muted">${t(turn.terms.length > 0 ? 'notWarmer' : 'noTerms')}</p>`}`;
}

function decompositionBody(t: Translate, turn: DecompositionTurn, drawWord: DrawWord) {
  return html`<p class="equation"><i>ζ</i> ≈${steps(turn.terms, drawWord, false)}</p>
    <p class="facts">
      ${bar(turn.fit)}<span>${t('decomposition')}</span><span>${t('fit', { value: percent(turn.fit) })}</span>
    </p>`;
}

export function conceptMeter(t: Translate, turn: ConceptTurn) {
  const [negative, positive] = polesOf(t, turn);
  const position = Math.round(100 * turn.position);
  return html`<p class="spread">
      <span class="equation">${t(turn.concept)}</span>
      <span class="small muted">${leaning(t, turn)} · r = ${decimal(turn.reading, 2)}</span>
    </p>
    <div class="poles small">
      <span>${negative}</span>
      <span
        class="meter"
        role="meter"
        aria-label=${t(turn.concept)}
        aria-valuemin="0"
        aria-valuemax="100"
        aria-valuenow=${position}
        aria-valuetext=${leaning(t, turn)}
        ><i .style=${`left:${position}%`}></i
      ></span>
      <span>${positive}</span>
    </div>`;
}
