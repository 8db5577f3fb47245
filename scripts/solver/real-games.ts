/**
 * Measures the solver on logged games of another site: `tsx scripts/solver/real-games.ts FILE`.
 * Each line of FILE is `{ "answer": "void", "guesses": [["algorithm", -3.31], …] }`.
 */
import { readFileSync } from 'node:fs';
import { loadLexicon } from '../../src/lexicon/load.js';
import type { Clue } from '../../src/solver/clues/clue.js';
import { loadSolver } from '../../src/solver/load.js';

interface Game {
  answer: string;
  guesses: [word: string, score: number][];
}

const [path] = process.argv.slice(2);
if (!path) throw new Error('Give the path of a file of logged games.');
const lines = readFileSync(path, 'utf8').split('\n');
const games = lines.filter((line) => line.trim()).map((line) => JSON.parse(line) as Game);

const lexicon = await loadLexicon();
const solver = await loadSolver(lexicon);
const vocabulary = new Set(lexicon.vocabulary);

// The site shows `1.50`. As a bare number that is 1.5, whose band is ten times as wide.
const READINGS: Record<string, Pick<Clue, 'decimals'>> = { 'as shown': { decimals: 2 }, 'bare numbers': {} };

const rows = [];
for (const [scores, reading] of Object.entries(READINGS)) {
  for (const count of [1, 2, 3, Infinity]) {
    const tally = { inside: 0, solved: 0, first: 0, wrong: 0, outside: 0, falselySolved: 0 };
    for (const { answer, guesses } of games) {
      const usable = guesses.filter(([word]) => lexicon.find(word)).slice(0, count);
      const { status, candidates } = solver.solve(
        usable.map(([word, score]) => ({ word, score, ...reading })),
      );
      const [isSolved, isFirst] = [status === 'solved', candidates[0]?.word === answer];
      if (vocabulary.has(answer)) {
        tally.inside++;
        tally.first += Number(isFirst);
        if (isSolved) tally[isFirst ? 'solved' : 'wrong']++;
      } else {
        tally.outside++;
        tally.falselySolved += Number(isSolved);
      }
    }
    rows.push({ scores, guesses: count === Infinity ? 'all' : count, ...tally });
  }
}
console.table(rows);
