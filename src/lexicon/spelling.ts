/** Regular English inflection, by spelling alone. Most results are not words: look each one up. */

/** An ending, and what it replaces in the base. */
const ENDINGS: readonly (readonly [ending: string, replaced: string])[] = [
  ['s', ''],
  ['es', ''],
  ['ies', 'y'],
  ['ed', 'e'],
  ['ed', ''],
  ['ied', 'y'],
  ['ing', 'e'],
  ['ing', ''],
];
const MIN_BASE_LETTERS = 3;

/** What `word` could be an inflection of: `cities` gives `city`, and `jogging` gives `jog`. */
export function basesOf(word: string): string[] {
  const bases = ENDINGS.filter(([ending]) => word.endsWith(ending)).map(
    ([ending, replaced]) => word.slice(0, -ending.length) + replaced,
  );
  const undoubled = /^(.+([^aeiou]))\2(ed|ing)$/.exec(word);
  if (undoubled) bases.push(undoubled[1]);
  return bases.filter((base) => base.length >= MIN_BASE_LETTERS && inflectionsOf(base).includes(word));
}

/** The plural, past and present participle that `base` could have. */
export function inflectionsOf(base: string): string[] {
  const trimmed = base.slice(0, -1);
  if (/[^aeiou]y$/.test(base)) return [`${trimmed}ies`, `${trimmed}ied`, `${base}ing`];
  if (base.endsWith('e')) return [`${base}s`, `${base}d`, `${trimmed}ing`, `${base}ing`];
  const plurals = /(s|x|z|sh|ch|o)$/.test(base) ? [`${base}es`] : [];
  if (!/(s|x|z|sh)$/.test(base)) plurals.push(`${base}s`);
  const endsShort = /[^aeiou][aeiou][^aeiouwxy]$/.test(base);
  const stems = endsShort ? [base + base.slice(-1)] : [];
  // One short syllable always doubles its consonant: `taping` is no form of `tap`.
  if (!endsShort || /[aeiou].*[aeiou]/.test(base)) stems.push(base);
  return [...plurals, ...stems.flatMap((stem) => [`${stem}ed`, `${stem}ing`])];
}
