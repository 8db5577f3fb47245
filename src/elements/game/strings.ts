import { PUZZLE_MESSAGES } from '../../games/puzzles/puzzle-error.js';

/** `{name}` is filled in. In `one|other`, `{count}` chooses the side. */
export const DEFAULT_STRINGS = {
  /** The language of these strings. Dates and totals follow it. */
  locale: 'en-GB',

  gameMode: 'Game',
  hints: 'Hints',
  classic: 'Classic',
  puzzles: 'Puzzles',
  statistics: 'Statistics',
  help: 'How to play',
  back: 'Back to the game',
  dismiss: 'Dismiss',
  daily: 'Daily #{number}',
  random: 'Random game',
  challenge: 'Challenge',
  normal: 'Everyday',
  hard: 'Harder',

  loading: 'Loading the words…',
  megabytes: '{loaded} of {total} MB',
  queued: '“{word}” will be played as soon as the words arrive.',
  loadFailed: 'The words did not load',
  retry: 'Try again',
  badPuzzle: 'This puzzle cannot be opened',
  playToday: 'Play today’s puzzle',
  newDay: 'A new daily puzzle is out. This game is saved.',
  unfinished: 'Yesterday’s game is unfinished.',
  resume: 'Finish it',
  ...PUZZLE_MESSAGES,

  'storage-blocked': 'This browser blocks storage here. You can play, but the game will not be saved.',
  'storage-full': 'Storage is full, so this game is not being saved. You can export it under Statistics.',
  'storage-corrupt':
    'Some saved data could not be read. It is kept as it is, and new moves are saved beside it.',
  'storage-newer':
    'Some saved data is from a newer version of the game. It is kept, and new moves are saved beside it.',

  prompt: 'Find the hidden word',
  guessLabel: 'Your guess',
  placeholder: 'Type any word',
  freePlaceholder: 'Try more words',
  guess: 'Guess',
  playWord: 'Guess {word}',
  suggestions: 'Try:',
  'unknown-word': '“{word}” is not in the vocabulary. That cost no turn.',
  'repeated-word': 'You have already guessed “{word}”.',
  'unknown-concept': 'This word pack does not have that concept.',
  'repeated-concept': 'You have already asked about that concept.',
  'decomposition-locked': 'The decomposition unlocks after four turns.',
  'no-recipe': 'There is no recipe for this word. That cost no turn.',
  'no-hint': 'No hint is closer than your best guess. You are nearly there.',
  'round-over': 'This round is over.',
  'round-not-over': 'This round is still being played.',
  'game-over': 'This game is over.',
  'unknown-move': 'This game has no such move.',

  round: 'Round {number} of {total}',
  turnsLeft: '{count} turn left|{count} turns left',
  points: '{count} point|{count} points',
  guesses: '{count} guess|{count} guesses',
  hintCount: '{count} hint|{count} hints',
  turns: 'Turns',
  turn: 'Turn {number}',
  percentile: 'Percentile {value}',
  notWarmer: 'This guess is already about as close as any hint.',
  noTerms: 'There is no hint for this guess.',
  solvingTurn: 'Found',
  spokenHint: 'Hint: {terms}.',
  spokenTerm: '{coefficient} times {word}, {similarity}',
  spokenPlus: ', plus ',
  askConcept: 'Or use a turn on a clue',
  decompose: 'Decompose',
  unlocksIn: 'Decompose unlocks in {count} turn|Decompose unlocks in {count} turns',
  decomposition: 'Decomposition',
  fit: 'Fit {value}',
  leans: 'Leans {pole}',
  between: 'In between',
  plurality: 'Plurality',
  pluralityPoles: 'singular/plural',
  motion: 'Motion',
  motionPoles: 'still/moving',
  relation: 'Relation',
  relationPoles: 'isolated/connected',
  abstraction: 'Abstraction',
  abstractionPoles: 'tangible/abstract',
  emotion: 'Emotion',
  emotionPoles: 'neutral/emotional',
  giveUp: 'Give up',
  confirmGiveUp: 'Give up and see the word?',
  reveal: 'Show the word',
  keepPlaying: 'Keep playing',

  header: 'The nearest word scores {first}, the tenth-nearest {tenth} and the thousandth-nearest {last}.',
  hint: 'Hint',
  guessList: 'Guesses',
  latest: 'Latest guess',
  numberColumn: '#',
  wordColumn: 'Guess',
  scoreColumn: 'Score',
  proximityColumn: 'Proximity',
  cold: 'cold',
  unranked: 'close, unranked',
  byHint: 'Given as a hint',
  afterEnd: 'After the end',
  nearest: 'The nearest 1,000 words',
  nearestWord: 'Word',

  solved: 'You found it',
  'gave-up': 'The word was',
  'out-of-turns': 'Out of turns. The word was',
  roundPoints: '{points}, with a bonus of {bonus}',
  nextRound: 'Next round',
  finalScore: 'Final score',
  wordsFound: '{found} of {total} words found',
  missed: 'missed',
  share: 'Share',
  copied: 'Copied to the clipboard.',
  copyByHand: 'Copy this text:',
  shareTitle: 'Semantle Game · {mode} · {puzzle}',
  stillPlaying: 'still playing',
  gaveUp: 'gave up',
  review: 'Review',
  reviewFailed: 'The review could not be downloaded. Check your connection and reload the page.',
  playRandom: 'New random game',
  nextDaily: 'Next daily puzzle in',

  view: 'View',
  pictures: 'Map and chart',
  map: 'Map',
  mapCaption: 'Closer to ζ is more similar. Related guesses lie together.',
  mapLimit: 'It shows your best {count} guesses and the latest.',
  mapGuess: 'guess',
  mapHint: 'hint',
  mapNeighbour: 'neighbour',
  mapText: 'Map as text',
  mapOrder: 'Clockwise around ζ, with each word’s score:',
  mapPath: 'Hint path: {words}',
  chart: 'Progress',
  chartScore: 'each guess',
  chartBest: 'best so far',
  chartText: 'Chart of each guess’s score. The best so far went: {steps}.',
  chartStep: '{score} at guess {number}',

  wordList: 'Word list',
  archive: 'Archive',
  month: 'Month',
  earlier: 'Previous month',
  later: 'Next month',
  won: 'won',
  lost: 'not won',
  started: 'in progress',
  continueGames: 'In progress',
  seed: 'Seed (optional)',
  start: 'Start',
  seedNote: 'The same seed always gives the same words.',
  challengeFriend: 'Challenge a friend',
  challengeNote: 'Choose the hidden word. It cannot be read off the link.',
  challengeWord: 'Hidden word',
  makeLink: 'Make a link',
  challengeText: 'I hid a word for you. Can you find it?',
  link: 'Link',

  played: 'Played',
  wins: 'Won',
  streak: 'Streak',
  longestStreak: 'Longest streak',
  bestScore: 'Best score',
  fewestGuesses: 'Fewest guesses',
  byWordsFound: 'Games by words found',
  byGuesses: 'Wins by number of guesses',
  statisticsNote: 'Streaks count daily puzzles begun on their day. Challenges are not counted.',
  history: 'Your history',
  historyNote: 'Games are saved in this browser only. Importing adds to them and removes nothing.',
  export: 'Export',
  import: 'Import',
  imported: 'Imported {count} game.|Imported {count} games.',
  importSkipped: '{count} could not be read.',
  importOtherPack: '{count} will show with the word pack they were played on.',
  'import-too-large': 'That file is over {limit} MB, too large to be an export.',
  'import-not-json': 'That file is cut off or is not JSON. Choose a file made with Export.',
  'import-foreign': 'That file is not an export of this game.',
  'import-newer': 'That file is from a newer version of the game. Reload the page to update.',

  step: '{number} of {total}',
  example: 'Example',
  next: 'Next',
  skip: 'Skip',
  gotIt: 'Got it',
  hintsStep1: 'Guess by meaning',
  hintsStep1Text:
    'The hidden word is called ζ. Type any word to see how close its meaning is. Only meaning counts, not letters.',
  hintsStep2: 'Follow the hint',
  hintsStep2Text: 'Each guess earns a hint that points the way. Tap a hint word to guess it.',
  hintsStep3: 'Ten turns a word',
  hintsStep3Text:
    'Stuck? Ask about a concept, or from turn five have ζ broken into a recipe. Quick finds score most, and three of five words win.',
  classicStep1: 'One word, unlimited guesses',
  classicStep1Text:
    'Type any word. The nearer its meaning is to the hidden word, the higher it scores, up to 100.',
  classicStep2: 'Get into the top thousand',
  classicStep2Text:
    'The nearest words show a proximity, and 999/1000 is the nearest of all. Only the exact word wins.',
  helpScores:
    'Scores compare how words are used in news text, so opposites are close, and scores can reflect that text’s biases. A percentile is the share of words that your guess matches or beats.',
};

export type GameStrings = typeof DEFAULT_STRINGS;
export type Translate = (key: keyof GameStrings, values?: Record<string, string | number>) => string;

const translators = new WeakMap<object, Translate>();

/** The same strings give the same function, so that views can tell when nothing has changed. */
export function translator(replacements?: Partial<GameStrings> | null): Translate {
  const strings = replacements ?? DEFAULT_STRINGS;
  const translate = translators.get(strings) ?? newTranslator(strings);
  translators.set(strings, translate);
  return translate;
}

/** Servers often write `de_DE`, and a tag that Intl refuses would stop the game from being drawn. */
function usableLocale(tag?: string): string {
  try {
    return Intl.getCanonicalLocales(tag?.replaceAll('_', '-'))[0] ?? DEFAULT_STRINGS.locale;
  } catch {
    return DEFAULT_STRINGS.locale;
  }
}

function newTranslator(strings: Partial<GameStrings>): Translate {
  const locale = usableLocale(strings.locale);
  const textOf = (key: keyof GameStrings) =>
    key === 'locale' ? locale : String(strings[key] ?? DEFAULT_STRINGS[key]);
  return (key, values = {}) => {
    const [one, other = one] = 'count' in values ? textOf(key).split('|') : [textOf(key)];
    return (values.count === 1 ? one : other).replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      return name === 'count' ? value.toLocaleString(locale) : String(value);
    });
  };
}
