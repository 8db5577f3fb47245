import { html, nothing, svg } from 'lit';
import { currentAnswer, isRoundOver, type Game } from '../../../games/game.js';
import { anglesOf } from '../../../games/map-layout.js';
import { neighbours } from '../../../games/neighbours.js';
import type { Lexicon } from '../../../lexicon/lexicon.js';
import { decimal } from '../format.js';
import type { Translate } from '../strings.js';
import { placeLabels } from './labels.js';
import { marksOf, type Mark } from './marks.js';

const REACH = 170;
const CENTRE_RADIUS = 15;
/** Where a score of 0 lies. Lower ones go a little further out. */
const ZERO_RADIUS = 146;
const RINGS = [0, 0.25, 0.5, 0.75];
const MAX_GUESSES = 30;
const NEIGHBOURS = 6;

const radiusOf = (similarity: number) =>
  Math.min(REACH - 6, CENTRE_RADIUS + (1 - similarity) * (ZERO_RADIUS - CENTRE_RADIUS));

interface Place {
  word: string;
  similarity: number;
  kind: 'mapGuess' | 'mapHint' | 'mapNeighbour';
  tone: string;
}

/** The best guesses and the latest, in the order of play. A solving guess is the centre itself. */
function shownGuesses(marks: Mark[]): Mark[] {
  const misses = marks.filter(({ tone }) => tone !== 'found');
  const best = new Set(misses.toSorted((a, b) => b.similarity - a.similarity).slice(0, MAX_GUESSES));
  return misses.filter((mark) => best.has(mark) || mark === marks.at(-1));
}

/** What is known only once the round is over. */
function revealed(lexicon: Lexicon, answer: string, guesses: Mark[]): Place[] {
  const hints = guesses.flatMap(({ terms }) => terms);
  const nearest = neighbours(lexicon, answer).filter(({ word }) => lexicon.rowOf(word) !== undefined);
  return [
    ...hints.map(({ word, similarity }) => ({ word, similarity, kind: 'mapHint', tone: 'hinted' }) as const),
    ...nearest
      .slice(0, NEIGHBOURS)
      .map(
        ({ word, score }) =>
          ({ word, similarity: score / 100, kind: 'mapNeighbour', tone: 'neighbour' }) as const,
      ),
  ];
}

function layOut(lexicon: Lexicon, places: Place[]) {
  const unique = places.filter(({ word }, i) => places.findIndex((other) => other.word === word) === i);
  const angles = anglesOf(
    lexicon,
    unique.map(({ word }) => word),
  );
  return unique.map((place) => {
    const [angle, radius] = [angles.get(place.word) ?? 0, radiusOf(place.similarity)];
    return { ...place, angle, x: radius * Math.sin(angle + 0.6), y: -radius * Math.cos(angle + 0.6) };
  });
}

export function map(t: Translate, lexicon: Lexicon, game: Game) {
  const marks = marksOf(game, true);
  const guesses = shownGuesses(marks);
  const answer = isRoundOver(game) ? currentAnswer(game) : undefined;
  const dots = layOut(lexicon, [
    ...guesses.map((mark) => ({ ...mark, kind: 'mapGuess' }) as const),
    ...(answer ? revealed(lexicon, answer, guesses) : []),
  ]);
  const paths = answer
    ? guesses
        .filter(({ terms }) => terms.length > 0)
        .map((guess) => [guess, ...guess.terms].map(({ word }) => word))
    : [];

  const latest = marks.at(-1)?.word;
  const priority = (dot: Place) =>
    dot.similarity + Number(dot.kind === 'mapGuess') + 2 * Number(dot.word === latest);
  const labelled = dots.toSorted((a, b) => priority(b) - priority(a));
  const centre = { x: 0, y: 0, width: 2 * CENTRE_RADIUS, height: 2 * CENTRE_RADIUS };
  const ringLabels = RINGS.map((ring) => ({ x: 0, y: 7 - radiusOf(ring), width: 14, height: 10 }));
  const labels = placeLabels(labelled, REACH, [centre, ...ringLabels]);
  const line = (words: string[]) =>
    words.flatMap((word) => dots.filter((dot) => dot.word === word).map(({ x, y }) => `${x},${y}`)).join(' ');
  const kinds = [...new Map(dots.map(({ kind, tone }) => [kind, kind === 'mapGuess' ? 'guess' : tone]))];

  return html`<figure class="card stack map" part="picture">
    <h3>${t('map')}${answer ? html` <span class="muted">· ζ = <bdi>${answer}</bdi></span>` : nothing}</h3>
    <svg viewBox="${-REACH} ${-REACH} ${2 * REACH} ${2 * REACH}" role="img" aria-label=${t('mapCaption')}>
      ${RINGS.map((ring) => svg`<circle class="ring" r=${radiusOf(ring)} />`)}
      ${RINGS.map((ring) => svg`<text class="axis" y=${11 - radiusOf(ring)} text-anchor="middle">${100 * ring}</text>`)}
      ${paths.map((words) => svg`<polyline class="path" points=${line(words)} />`)}
      <circle class="centre" r=${CENTRE_RADIUS} />
      <text class="centre-mark" y="5" text-anchor="middle">ζ</text>
      ${labelled.map(({ word, x, y, tone }, i) => {
        const label = labels[i];
        return svg`<g class="${tone} ${word === latest ? 'latest' : ''}">
          <circle cx=${x} cy=${y} r="4.5"><title>${word}</title></circle>
          ${label ? svg`<text x=${label.x} y=${label.y + 4} text-anchor="middle">${word}</text>` : nothing}
        </g>`;
      })}
    </svg>
    <p class="legend" ?hidden=${kinds.length < 2}>
      ${kinds.map(([kind, tone]) => html`<span><i class=${tone}></i>${t(kind)}</span>`)}
    </p>
    <p class="muted small">
      ${t('mapCaption')} ${marks.length > MAX_GUESSES + 1 ? t('mapLimit', { count: MAX_GUESSES }) : ''}
    </p>
    <details class="small" ?hidden=${dots.length === 0}>
      <summary>${t('mapText')}</summary>
      <p>${t('mapOrder')}</p>
      <ul>
        ${dots
          .toSorted((a, b) => a.angle - b.angle)
          .map(
            ({ word, similarity, kind }) =>
              html`<li>${word}, ${decimal(100 * similarity, 0)} (${t(kind)})</li>`,
          )}
        ${paths.map((words) => html`<li>${t('mapPath', { words: words.join(' → ') })}</li>`)}
      </ul>
    </details>
  </figure>`;
}
