const EQUATION = /ζ\s{0,4}[≈=]/;
/** Figures that stand beside the equations. A guess is in lower case there, so `fit 8.8%` is kept. */
const NOT_CLUES = /\b(?:Percentile|Fit) \d{1,3}[.,]\d{1,2}%?|\br = -?\d[.,]\d{1,3}/g;

/** Recognises text copied from this project's hint game, and returns it without the game's other figures. */
export function takeHintGame(text: string): { isHintGame: boolean; rest: string } {
  const isHintGame = EQUATION.test(text);
  return { isHintGame, rest: isHintGame ? text.replace(NOT_CLUES, '') : text };
}
