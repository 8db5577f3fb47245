import { createReadStream, statSync } from 'node:fs';
import { Command, Option } from 'commander';
import { loadLexicon } from '../lexicon/load.js';
import { ACCEPTED_FORMS, parseClues } from '../solver/clues/parse.js';
import { checkInputSize } from '../solver/clues/text.js';
import {
  countOf,
  formatCount,
  masked,
  notesOn,
  OUTSIDE_VOCABULARY,
  SOURCE_NAMES,
} from '../solver/describe.js';
import { loadSolver } from '../solver/load.js';
import { MAX_NOISE } from '../solver/noisy-verdict.js';
import type { Source } from '../solver/scorer.js';
import type { Candidate, Solution } from '../solver/solution.js';
import { printJson, sourceOption } from './analysis.js';
import { jsonOption, numberBetween, packOption } from './options.js';

const MAX_LISTED = 20;
const FORMS = `Give guesses with their scores, in any of these forms:\n${ACCEPTED_FORMS.map((form) => `  ${form}`).join('\n')}`;

interface Flags {
  pack?: string;
  json?: boolean;
  noise?: number;
  source?: Source;
  nudge?: boolean;
}

export function command(): Command {
  return new Command('solve')
    .description('name a game’s hidden word from its scores, or from its header')
    .argument('[input...]', 'a file, - for standard input, or word=score …')
    .addOption(packOption())
    .addOption(sourceOption())
    .option(
      '--noise <points>',
      'the standard deviation of the scores’ error',
      numberBetween(0, MAX_NOISE, { whole: false }),
    )
    .addOption(jsonOption())
    .addOption(new Option('--nudge', 'keep the answer secret, and give a closer word').conflicts('json'))
    .addHelpText('after', `\n${FORMS}`)
    .action(solve);
}

async function solve(inputs: string[], { pack, json, noise, source, nudge }: Flags): Promise<void> {
  const { clues, header, skipped } = parseClues(await readInput(inputs));
  const noClues = (notes: { note: string }[]) =>
    new Error([...notes.map(({ note }) => note), `No clue was found. ${FORMS}`].join('\n'));
  if (clues.length === 0 && !header) throw noClues(skipped);

  const solver = await loadSolver(await loadLexicon({ pack }));
  const solution = solver.solve(clues, { noise, header, source });
  solution.skipped.unshift(...skipped);
  if (solution.steps.length === 0 && !header) throw noClues(solution.skipped);
  if (json) return printJson(solution);

  if (nudge && solution.status === 'solved') {
    const closer = solver.nudge(solution);
    console.log(
      closer
        ? `Try “${closer.word}”: ${closer.score.toFixed(2)}.`
        : 'Solved, but no nudge is closer than your best guess.',
    );
  } else {
    console.log(describe(solution, solver.lexicon.vocabulary.length, !noise).join('\n'));
  }
  for (const note of notesOn(solution)) console.log(note);
  if (solution.header === 'no-table')
    console.log('Make one with `semantle signatures --pack DIR --source int8 --store`.');
}

async function readInput(inputs: string[]): Promise<string | Uint8Array> {
  const [first = '-'] = inputs;
  if (inputs.length === 0 && process.stdin.isTTY) return '';
  if (inputs.length <= 1) {
    if (first === '-') return readLimited(process.stdin);
    const file = statOf(first);
    if (file?.isDirectory()) throw new Error(`${first} is a folder. Give a text file of guesses and scores.`);
    if (file) return readLimited(createReadStream(first));
    if (!/=|[\s:,;]-?\d/.test(first)) throw new Error(`There is no file “${first}”. ${FORMS}`);
  }
  const file = inputs.find((input) => input === '-' || (/[./\\]\p{L}/u.test(input) && statOf(input)));
  if (file) throw new Error(`Give either one file or word=score pairs, but “${file}” came with more.`);
  // `orbit 4.64` is two arguments, but one clue.
  return inputs.map((input) => (/\p{L}/u.test(input) ? `\n${input}` : ` ${input}`)).join('');
}

/** Pasted text is not a valid path, whatever the reason that the system gives. */
function statOf(path: string) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

async function readLimited(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    checkInputSize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function describe(solution: Solution, words: number, isExact: boolean): string[] {
  const { status, candidates, next, steps, source, header } = solution;
  const counts = [words, ...steps.map(({ remaining }) => remaining)];
  const funnel = counts
    .filter((count, at) => count !== counts[at - 1])
    .map(formatCount)
    .join(' → ');
  const listed = candidates.slice(0, MAX_LISTED).map(withProbability).join(', ');
  const more = candidates.length > MAX_LISTED ? ', …' : '';
  const method = [
    ...(header === 'matched'
      ? ['The header fits.']
      : isExact && steps.length > 0
        ? [`Words left: ${funnel}`]
        : []),
    ...(source ? [`The scores are from ${SOURCE_NAMES[source]}.`] : []),
  ];
  if (status === 'solved') return [`The answer is: ${listed.split(',')[0]}`, ...method];
  if (status === 'ambiguous') {
    const fit =
      candidates.length === 1
        ? 'One word fits, but that could be chance'
        : `${countOf(candidates.length, 'word')} fit`;
    return [
      `${isExact ? fit : 'The likeliest words'}: ${listed}${more}`,
      ...(next ? [`Guess next: ${next}`] : []),
      ...method,
    ];
  }
  if (steps.length === 0) return ['No word fits.'];
  return [
    `No word fits. ${OUTSIDE_VOCABULARY}`,
    ...(listed ? [`The nearest fits, as leads: ${listed}`] : []),
  ];
}

function withProbability(candidate: Candidate): string {
  const { probability } = candidate;
  return masked(candidate) + (probability === undefined ? '' : ` (${(100 * probability).toFixed(1)}%)`);
}
