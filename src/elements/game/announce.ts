import type { ClassicGuess } from '../../games/classic-game.js';
import { currentAnswer, isOver, isRoundOver, resultOf, type Game } from '../../games/game.js';
import { roundStatus, TURNS_PER_ROUND, type ConceptTurn, type Turn } from '../../games/hint-round.js';
import { PROXIMITY_SCALE } from '../../games/neighbours.js';
import type { Term } from '../../hints/term.js';
import type { Played } from './events.js';
import { decimal, percent, percentileText } from './format.js';
import type { Translate } from './strings.js';

/** Nearer the middle of the meter than this, a reading says little. */
const LEAN = 0.1;

export const polesOf = (t: Translate, { concept }: ConceptTurn) => t(`${concept}Poles`).split('/');

export function leaning(t: Translate, turn: ConceptTurn): string {
  if (Math.abs(turn.position - 0.5) < LEAN) return t('between');
  return t('leans', { pole: polesOf(t, turn)[Number(turn.position > 0.5)] });
}

export const proximityText = (t: Translate, proximity: ClassicGuess['proximity']) =>
  typeof proximity === 'number' ? `${proximity}/${PROXIMITY_SCALE}` : t(proximity);

/** What a screen reader says after a move. */
export function announce(t: Translate, { before, game, turn }: Played): string {
  const sentences = turn ? describeTurn(t, turn) : [];
  if (!isOver(before)) sentences.push(...describeState(t, game, !turn));
  return sentences.map((sentence) => sentence.replace(/\.?$/, '.')).join(' ');
}

function describeTurn(t: Translate, turn: Turn | ClassicGuess): string[] {
  if (!('kind' in turn))
    return [`${turn.word}: ${decimal(turn.score, 2)}, ${proximityText(t, turn.proximity)}`];
  if (turn.kind === 'concept') return [`${t(turn.concept)}: ${leaning(t, turn)}`];
  if (turn.kind === 'decomposition') {
    return [`${t('decomposition')}: ${spokenTerms(t, turn.terms)}`, t('fit', { value: percent(turn.fit) })];
  }
  if (turn.solved) return [];
  const hinted = turn.terms.length > 0;
  return [
    `${turn.word}: ${percent(turn.similarity)}`,
    t('percentile', { value: percentileText(turn.percentile) }),
    hinted ? t('spokenHint', { terms: spokenTerms(t, turn.terms) }) : t('noTerms'),
    ...(hinted && !turn.warmer ? [t('notWarmer')] : []),
  ];
}

const spokenTerms = (t: Translate, terms: Term[]) =>
  terms
    .map((term) => t('spokenTerm', { ...term, similarity: percent(term.similarity) }))
    .join(t('spokenPlus'));

function describeState(t: Translate, game: Game, newRound: boolean): string[] {
  const status = game.mode === 'hints' ? roundStatus(game.rounds[game.current]) : game.status;
  const ending = status === 'playing' ? [] : [`${t(status)}: ${currentAnswer(game)}`];
  if (game.mode === 'classic') return ending;
  if (isRoundOver(game)) return [...ending, t('points', { count: resultOf(game).score })];
  if (newRound) return [t('round', { number: game.current + 1, total: game.rounds.length })];
  return [t('turnsLeft', { count: TURNS_PER_ROUND - game.rounds[game.current].turns.length })];
}
