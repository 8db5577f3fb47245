/** Times the native add-ons usearch and simsimd beside the kernels: same process, same data, one thread. */

import { dot } from 'simsimd';
import { exactSearch, MetricKind } from 'usearch';
import { checkAgreement } from '../../src/bench/agreement.js';
import { queryRows, TOP_COUNT } from '../../src/bench/cases.js';
import {
  BACKEND_TITLES,
  formatRatio,
  formatSpread,
  formatTime,
  formatWords,
} from '../../src/bench/format.js';
import { table, verdictTable } from '../../src/bench/markdown.js';
import { Sampler } from '../../src/bench/sampler.js';
import { atLeast } from '../../src/bench/targets.js';
import { describeMachine } from '../../src/cli/bench.js';
import { loadLexicon } from '../../src/lexicon/load.js';

const ROUNDS = 31;
const USEARCH_TARGET = 1.5;

const { index } = await loadLexicon();
const { ranked, dimensions } = index;
const [query] = queryRows(1, ranked);
// usearch reads a typed array from the start of its buffer, so these two have buffers of their own.
const vectors = new Int8Array(ranked * dimensions);
const queryVector = index.vector(query);
const rows = Array.from({ length: ranked }, (_, row) => {
  vectors.set(index.vector(row), row * dimensions);
  return vectors.subarray(row * dimensions, (row + 1) * dimensions);
});
const simsimdSums = new Int16Array(ranked);

/** Rivals return sums, not rows, as usearch orders equal scores in its own way. */
function searches(count: number) {
  return {
    title: `Scan with top ${count.toLocaleString('en')}`,
    peer: 'usearch `exactSearch`',
    ours() {
      const sums = index.scan(query);
      return sums.top(count).map((row) => sums.values[row]);
    },
    // Its inner-product distance is 1 − sum.
    theirs: () =>
      exactSearch(vectors, queryVector, dimensions, count, MetricKind.IP, 1).distances.map(
        (distance) => 1 - distance,
      ),
  };
}

const contests = [
  searches(TOP_COUNT),
  searches(10),
  {
    title: 'Scan',
    peer: 'simsimd `dot`, a call a row',
    ours: () => index.scan(query).values,
    theirs() {
      for (let row = 0; row < ranked; row++) simsimdSums[row] = dot(queryVector, rows[row]);
      return simsimdSums;
    },
  },
].map(({ title, peer, ours, theirs }) => {
  checkAgreement(title, [
    { label: index.backend, task: { run: ours } },
    { label: peer, task: { run: theirs } },
  ]);
  return { title, peer, samplers: [new Sampler({ run: ours }), new Sampler({ run: theirs })] };
});

const samplers = contests.flatMap((contest) => contest.samplers);
for (const sampler of samplers) sampler.warmUp();
for (let round = 0; round < ROUNDS; round++) for (const sampler of samplers) sampler.sample();

const lead = ([ours, theirs]: Sampler[]) => theirs.timing.medianMs / ours.timing.medianMs;
const cell = ({ timing }: Sampler) => `${formatTime(timing.medianMs)} ${formatSpread(timing)}`;
console.log(
  [
    `${describeMachine(`Node ${process.versions.node}`)}.`,
    table(
      [formatWords(ranked), 'Peer', BACKEND_TITLES[index.backend], "Peer's time", 'Speed-up'],
      contests.map(({ title, peer, samplers }) => [
        title,
        peer,
        ...samplers.map(cell),
        formatRatio(lead(samplers)),
      ]),
    ),
    verdictTable([
      atLeast(`${contests[0].title}: speed against usearch`, lead(contests[0].samplers), USEARCH_TARGET),
    ]),
  ].join('\n\n'),
);
