import { inflectionsOf } from '../../src/lexicon/spelling.js';
import { readList } from './read-list.js';

const anyOf = (words: string) => `(?:${words.trim().split(/\s+/).join('|')})`;

const OUR_STEMS = anyOf(`
  arb ard arm behavi cand clam clang col demean dol endeav fav ferv flav harb hon hum lab neighb od parl
  ranc rig rum sav savi splend succ tum val vap vig`);
const OUR_ENDINGS = anyOf('s ed ing ings er ers y ies al able ably ful fully less ite ites itism hoods? ly');
const RE_STEMS = anyOf('calib cent fib lit lust meag met mit och sab scept sepulch somb spect theat');
const RE_PREFIXES = anyOf('amphi centi epi kilo lack milli');
const DOUBLED_L_STEMS = anyOf(`
  barrel bevel cancel channel chisel counsel cruel dial dishevel duel enamel equal fuel funnel grovel gruel
  initial jewel label level libel marshal marvel model panel parcel pedal pencil quarrel ravel revel rival
  shovel shrivel signal snivel spiral stencil swivel total towel travel tunnel wool yodel`);

/** Each turns a part of an American spelling into the British one. */
const RULES: [american: RegExp, british: string][] = [
  [new RegExp(`^((?:dis|mis|un|water|multi)?${OUR_STEMS})or(?=${OUR_ENDINGS}?$)`), '$1our'],
  [new RegExp(`^(${RE_PREFIXES}?${RE_STEMS})er(?=(s|ly|piece|fold)?$)`), '$1re'],
  [new RegExp(`^(${RE_STEMS})er(?=(ed|ing)$)`), '$1r'],
  [new RegExp(`^((?:un|re)?${DOUBLED_L_STEMS})(?=(ed|ings?|ers?|ors?|ous|ously|en|est)$)`), '$1l'],
  [/(?<=.{3})(?<!s|pr|se|ma|ba)iz(?=(e|es|ed|ing|ingly|ers?|abl[ey]|ations?|ational|ationally)$)/, 'is'],
  [/(?<=l)yz(?=e|ing)/, 'ys'],
  [/^(def|off|pret|lic)ense(?=(s|d|less)?$)/, '$1ence'],
  [/^(enrol|fulfil|instal|enthral)l(?=ments?$)/, '$1'],
  [/^((?:un)?skil|wil)l(?=ful)/, '$1'],
  [/^(an|leuk|tox)(?=emi[ac]|esthe)/, '$1a'],
  [
    /^(gyn|h|orthop|p|encyclop|arch|pal)(?=ecolog|emo(rrh|glob|phil|ly)|edi(c|a$|as$|atr)|eo(log|lith))/,
    '$1a',
  ],
  [/^(?=esophag|estrogen|edema)/, 'o'],
  [/^sulf/, 'sulph'],
  [/^skeptic/, 'sceptic'],
  [/^maneuver(?=s?$)/, 'manoeuvre'],
  [/^maneuver(?=ed|ing|ab)/, 'manoeuvr'],
  [/^(s?)mold/, '$1mould'],
  [/^gray/, 'grey'],
  [/^plow/, 'plough'],
];

function britishOf(word: string): string[] {
  // A word that two rules change is also met with only one of the changes.
  return RULES.reduce(
    (spellings, [american, british]) => [
      ...new Set([...spellings, ...spellings.map((spelling) => spelling.replace(american, british))]),
    ],
    [word],
  );
}

const pluralOf = (word: string) => inflectionsOf(word)[0];

/** The listed variants and their plurals, in both directions. */
function listedVariants(): [string, string][] {
  return readList('variants')
    .map((line) => line.split(' '))
    .flatMap((pair) => [pair, pair.map(pluralOf)])
    .flatMap(([a, b]): [string, string][] => [
      [a, b],
      [b, a],
    ]);
}

/** Spellings that the pack lacks, each with the word of the pack that it stands for. */
export function spellingsFor(words: readonly string[]): [spelling: string, word: string][] {
  const vocabulary = new Set(words.filter((word) => /^[a-z]+$/.test(word)));
  const taken = new Set(words.map((word) => word.toLowerCase()));
  const byRule = [...vocabulary].flatMap((word) =>
    britishOf(word).map((spelling): [string, string] => [spelling, word]),
  );
  const spellings = new Map(
    [...byRule, ...listedVariants()].filter(
      ([spelling, word]) => !taken.has(spelling) && vocabulary.has(word),
    ),
  );
  return [...spellings].sort(([a], [b]) => (a < b ? -1 : 1));
}
