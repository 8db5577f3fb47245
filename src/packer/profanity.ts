import { cuss as english } from 'cuss';
import { cuss as spanish } from 'cuss/es';
import { cuss as french } from 'cuss/fr';
import { cuss as italian } from 'cuss/it';
import { cuss as portuguese } from 'cuss/pt';

const RATINGS = new Map(
  Object.entries({ en: english, es: spanish, fr: french, it: italian, pt: portuguese }),
);
/** `cuss` rates a word 2 when it is likely profane, and lower when it is mostly innocent. */
const LIKELY_PROFANE = 2;

export const hasProfanityList = (language: string) => RATINGS.has(language);

/** A language's slurs and obscenities with their regular plurals, or none when there is no list for it. */
export function profanity(language: string): string[] {
  return Object.entries(RATINGS.get(language) ?? {})
    .filter(([, rating]) => rating >= LIKELY_PROFANE)
    .flatMap(([word]) => [word, `${word}s`]);
}
