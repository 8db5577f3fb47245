import { cuss as english } from 'cuss';
import { cuss as spanish } from 'cuss/es';
import { cuss as french } from 'cuss/fr';
import { cuss as italian } from 'cuss/it';
import { cuss as portuguese } from 'cuss/pt';

const RATINGS = new Map(
  Object.entries({ en: english, es: spanish, fr: french, it: italian, pt: portuguese }),
);
/** `cuss`'s ratings. Its 0 is for words that are mostly innocent. */
export const PROFANE = { maybe: 1, likely: 2 };

export const hasProfanityList = (language: string) => RATINGS.has(language);

/** A language's slurs and obscenities with their regular plurals, or none when there is no list for it. */
export function profanity(language: string, minRating: number): string[] {
  return Object.entries(RATINGS.get(language) ?? {})
    .filter(([, rating]) => rating >= minRating)
    .flatMap(([word]) => [word, `${word}s`]);
}
