/** `"word": "river"`, `Guess: river` or `word=river`. The value ends where the score's label may begin. */
const WORD_FIELD = String.raw`\b(?:word|guess)["']? ?[:=] {0,9}["']?(?<word>\p{L}[^\n\t"',;|:=]{0,99}?)`;
const SCORE_FIELD = String.raw`\b(?:score|similarity)["']? ?[:=] {0,9}["']?(?<score>-?\d{1,9}(?:[.,]\d{1,20})?(?:e[-+]?\d\d?)?)`;

const OBJECT = /\{[^{}]{1,1000}\}/g;
const OBJECT_WORD = /(["']?)\b(?:word|guess)\1\s{0,9}:\s{0,9}(["'])(?<word>[^\n]{1,100}?)\2\s{0,99}[,}]/i;
const OBJECT_SCORE = new RegExp(SCORE_FIELD, 'iu');
const LABELLED = new RegExp(String.raw`${WORD_FIELD}[\s"',;|]{1,40}${SCORE_FIELD}`, 'giu');

/** Rewrites records with labelled fields as `word=score`, so that a label is never taken for the guess. */
export function flattenRecords(text: string): string {
  return text
    .replace(OBJECT, (object) => {
      const [word, score] = [
        OBJECT_WORD.exec(object)?.groups?.word,
        OBJECT_SCORE.exec(object)?.groups?.score,
      ];
      return word && score ? `\n${word}=${score}\n` : object;
    })
    .replace(LABELLED, '\n$<word>=$<score>');
}
