import { html, nothing } from 'lit';
import type { Mode } from '../../../games/puzzles/puzzle.js';
import type { Translate } from '../strings.js';
import type { SessionView } from '../view.js';
import { proximityCell } from './guess-table.js';
import { conceptMeter, equation, plainWord, scored } from './turns.js';

const HOLIDAY = { word: 'holiday', similarity: 0.41 };
const SNOW = { word: 'snow', coefficient: 0.4, similarity: 0.489 };
const ENGINE = { word: 'engine', similarity: 0.02 };

const LESSONS = {
  hints: [
    [
      'hintsStep1',
      () =>
        html`<p class="equation spread"><span>${scored(ENGINE)}</span><span>${scored(HOLIDAY)}</span></p>`,
    ],
    ['hintsStep2', () => equation(HOLIDAY, [SNOW], plainWord)],
    [
      'hintsStep3',
      (t) => conceptMeter(t, { kind: 'concept', concept: 'emotion', reading: -0.1, position: 0.2 }),
    ],
  ],
  classic: [
    [
      'classicStep1',
      () => html`<p class="equation spread"><span>engine 2.00</span><span>holiday 41.04</span></p>`,
    ],
    [
      'classicStep2',
      (t) => html`<p class="spread"><span class="equation">snow 48.93</span>${proximityCell(t, 984)}</p>`,
    ],
  ],
} as const satisfies Record<Mode, [string, (t: Translate) => unknown][]>;

export const lessonCount = (mode: Mode) => LESSONS[mode].length;

export function lesson(t: Translate, mode: Mode, step: number) {
  const [key, example] = LESSONS[mode][step];
  return html`<h3>${t(key)}</h3>
    <p>${t(`${key}Text`)}</p>
    <div class="example">${example(t)}</div>`;
}

/** It sits under the board and blocks nothing: making a guess also ends it. */
export function walkthrough({ t, screen: { step }, show, session }: SessionView) {
  if (step === undefined) return nothing;
  const { mode } = session.puzzle;
  const total = lessonCount(mode);
  const last = step === total - 1;
  const finish = () => {
    session.store.markIntroduced(mode);
    show({ step: undefined }, '#guess');
  };
  return html`<div class="walkthrough card stack" part="walkthrough" role="group" aria-label=${t('help')}>
    <div class="stack" aria-live="polite">${lesson(t, mode, step)}</div>
    <div class="spread">
      <span class="eyebrow">${t('step', { number: step + 1, total })}</span>
      <span class="row">
        <button class="chip quiet" ?hidden=${last} @click=${finish}>${t('skip')}</button>
        <button class="chip" @click=${last ? finish : () => show({ step: step + 1 })}>
          ${t(last ? 'gotIt' : 'next')}
        </button>
      </span>
    </div>
  </div>`;
}
