import { SCORE_TITLE } from './columns.js';
import { tokenize, type Figure, type Phrase, type Token } from './tokens.js';

/** A phrase, and the numbers that may be its score. */
export interface Entry {
  phrase: Phrase;
  figures: Figure[];
  /** The line holds other phrases too, so a whole number may be the next row's number. */
  crowded: boolean;
}

/** What games print beside a score. Each can also be a guess. */
const REMARK = /^(?:cold|tepid|cool|warm|hot|far|close|found|unranked)\b ?/i;

export const isRemark = (text: string) => text.replace(REMARK, '') === '';

/** Only these can be told from a row number or a proximity by their looks alone. */
export const looksLikeScore = (token: Token) =>
  token.kind === 'figure' && (token.decimals > 0 || token.hasUnit || token.isAssigned);

/** Pairs each phrase with the numbers after it on its line, or with a score that opens a later line. */
export function readEntries(lines: string[]): Entry[] {
  const entries: Entry[] = [];
  for (const line of lines) {
    let tokens = withoutRemarks(tokenize(line));
    const firstPhrase = tokens.findIndex(({ kind }) => kind === 'phrase');
    const leading = (firstPhrase < 0 ? tokens : tokens.slice(0, firstPhrase)).find(looksLikeScore) as
      Figure | undefined;

    if (leading && isScoreFirst(tokens)) {
      tokens = tokens.filter((token) => token.kind === 'phrase' || looksLikeScore(token)).reverse();
      for (const entry of entriesOf(tokens).reverse()) entries.push(entry);
      continue;
    }
    const waiting = entries.at(-1);
    if (leading && waiting && !waiting.figures.some(looksLikeScore)) waiting.figures = [leading];
    for (const entry of entriesOf(tokens)) entries.push(entry);
  }
  return entries;
}

/** `45.57 torch`: the line's last phrase has no score after it. */
function isScoreFirst(tokens: Token[]): boolean {
  return tokens.findLastIndex(({ kind }) => kind === 'phrase') > tokens.findLastIndex(looksLikeScore);
}

function entriesOf(tokens: Token[]): Entry[] {
  const crowded = tokens.filter(({ kind }) => kind === 'phrase').length > 1;
  const entries: Entry[] = [];
  for (const token of tokens) {
    if (token.kind === 'phrase') entries.push({ phrase: token, figures: [], crowded });
    else entries.at(-1)?.figures.push(token);
  }
  return entries;
}

/** Drops `cold` and `score` where they cannot be the guess: `river, cold, 21.36`, `21.36 cold music 17.94`. */
function withoutRemarks(tokens: Token[]): Token[] {
  return tokens.flatMap((token, at): Token[] => {
    if (token.kind !== 'phrase' || at === 0) return [token];
    const [before, after] = [tokens[at - 1], tokens.at(at + 1)];
    if (before.kind === 'phrase') {
      const isLabel = isRemark(token.text) || SCORE_TITLE.test(token.text);
      return isLabel && !/^(word|guess)$/i.test(before.text) ? [] : [token];
    }
    if (!looksLikeScore(before)) return [token];
    if (isRemark(token.text)) return after && looksLikeScore(after) ? [token] : [];
    return [{ ...token, text: token.text.replace(REMARK, '') }];
  });
}
