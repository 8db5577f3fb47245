import { cuss } from 'cuss';
import { readFrequencies } from './frequencies.js';
import { readList } from './read-list.js';
import { spellingsFor } from './spellings.js';
import { readWordNet, type Synset } from './wordnet.js';

/** The least SUBTLEX count of a missing word. It sets the size of the table. */
const MIN_COUNT = 3;
const MAX_SYNONYMS = 3;
/** What makes a candidate worse, beyond the rank that the shared sense has for the candidate itself. */
const COST = { laterSense: 2, broader: 1, partOfPhrase: 0.75 };
/** Candidates that are worse than this, or this far behind the best, mislead more often than they help. */
const MAX_COST = 4;
const MAX_COST_BEHIND_BEST = 1.25;
/** So general that they say nothing of the missing word, or only echo an insult. */
const VAGUE = new Set(
  `act action activity adult agent amount being communication condition creation deed deviate entity event
  female girl group happening individual location make male material matter mortal nourishment object
  occurrence offender organism part person point portion quality quantity relation solid soul state status
  substance trait unit woman work`.split(/\s+/),
);

type WordNet = Map<string, Synset[]>;
type Candidate = [word: string, cost: number];

function candidateOf(entry: string, synset: Synset, wordNet: WordNet): Candidate {
  if (!entry.includes(' ')) {
    const rank = wordNet.get(entry)?.indexOf(synset) ?? -1;
    return [entry, rank < 0 ? Infinity : rank];
  }
  // A noun phrase ends in its head (`computer network`). No word stands for any other phrase.
  const hasHead = synset.partOfSpeech === 'noun' && !/ of |[A-Z]/.test(entry);
  const head = entry.slice(entry.lastIndexOf(' ') + 1);
  const isLiteral = synset.broader.some((broader) => broader.words.includes(head));
  return [head, hasHead && isLiteral ? COST.partOfPhrase : Infinity];
}

function candidatesFrom(synset: Synset, cost: number, wordNet: WordNet): Candidate[] {
  if (cost > MAX_COST) return [];
  return [
    ...synset.words.map((entry): Candidate => {
      const [word, ownCost] = candidateOf(entry, synset, wordNet);
      return [word, cost + ownCost];
    }),
    // Only nouns keep their meaning over more than one step.
    ...synset.broader.flatMap((broader) =>
      candidatesFrom(
        broader.partOfSpeech === 'noun' ? broader : { ...broader, broader: [] },
        cost + COST.broader,
        wordNet,
      ),
    ),
  ];
}

/** Common words that the pack lacks, each with words of the vocabulary to try instead, best first. */
export function suggestionsFor(words: readonly string[]): [missing: string, ...words: string[]][] {
  const wordNet = readWordNet();
  const frequencies = readFrequencies();
  const blocked = new Set(readList('blocked'));
  const vocabulary = new Set(words.filter((word) => /^[a-z]+$/.test(word) && !blocked.has(word)));
  const wellKnown = new Set(readList('hint-pool').filter((word) => vocabulary.has(word)));
  const known = new Set([
    ...words.map((word) => word.toLowerCase()),
    ...spellingsFor(words).map(([spelling]) => spelling),
  ]);
  const countOf = (word: string) => frequencies.get(word)?.count ?? 0;
  // The synonyms of a slur are the people it is aimed at.
  const isOffensive = (word: string) => cuss[word] > 0 || wordNet.get(word)?.some((sense) => sense.offensive);

  const table = new Map<string, string[]>();
  for (const [word, { count }] of frequencies) {
    if (count < MIN_COUNT || !/^[a-z]{3,}$/.test(word) || !wordNet.has(word) || isOffensive(word)) continue;
    if (known.has(word)) continue;
    const ranked = (wordNet.get(word) ?? [])
      .flatMap((sense, rank) => candidatesFrom(sense, rank * COST.laterSense, wordNet))
      .filter(([relative, cost]) => wellKnown.has(relative) && !VAGUE.has(relative) && cost <= MAX_COST)
      .sort(([a, costA], [b, costB]) => costA - costB || countOf(b) - countOf(a));
    const close = ranked.filter(([, cost]) => cost <= ranked[0][1] + MAX_COST_BEHIND_BEST);
    const synonyms = [...new Set(close.map(([relative]) => relative))].slice(0, MAX_SYNONYMS);
    if (synonyms.length > 0) table.set(word, synonyms);
  }
  for (const [word, ...standIns] of readList('stand-ins').map((line) => line.split(' '))) {
    const present = standIns.filter((standIn) => vocabulary.has(standIn));
    if (!known.has(word) && present.length > 0) table.set(word, present);
  }
  return [...table].sort(([a], [b]) => (a < b ? -1 : 1)).map(([word, synonyms]) => [word, ...synonyms]);
}
