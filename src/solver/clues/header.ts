import type { Header } from './clue.js';

const SCORE = String.raw`\D{0,60}?(-?\d{1,3}(?:[.,]\d{1,8})?)(?!\d)`;
const SENTENCE = new RegExp(
  String.raw`nearest\s{1,9}word${SCORE}\D{0,40}?(?:tenth|10th)${SCORE}\D{0,40}?(?:thousandth|1,?000th|999th)${SCORE}`,
  'gi',
);

/** Finds the header sentence, in Semantle's wording or ours, and returns the text without it. */
export function takeHeader(text: string): { header?: Header; rest: string } {
  let header: Header | undefined;
  const rest = text.replace(SENTENCE, (_, ...groups: string[]) => {
    const written = groups.slice(0, 3).map((score) => score.replace(',', '.'));
    const [nearest, tenth, thousandth] = written.map(Number);
    const decimals = Math.max(...written.map((score) => score.split('.')[1]?.length ?? 0));
    header ??= { nearest, tenth, thousandth, decimals };
    return '\n';
  });
  return { header, rest };
}
