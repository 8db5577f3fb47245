import { css } from 'lit';

const shared = css`
  :host {
    display: block;
  }
  .field {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.75em;
    font-size: 0.925em;
  }
  .words {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
    padding: 0;
    list-style: none;
  }
  .words li {
    padding: 0.15em 0.65em;
    border-radius: 1em;
    background: var(--_sunken);
  }
  .words .more {
    background: none;
    color: var(--_muted);
  }
`;

export const solverStyles = css`
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em;
    padding: 1em;
  }
  @container (min-width: 48em) {
    .layout {
      grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    }
    .panel,
    .layout > .notice {
      grid-column: 1 / -1;
    }
  }
  .reply:has(.welcome) {
    display: grid;
    align-content: center;
    border-style: dashed;
    background: none;
  }
  .welcome {
    max-width: 26em;
    margin-inline: auto;
    padding-block: 0.5em;
    text-align: center;
  }
  .welcome svg {
    width: min(100%, 17em);
    margin-inline: auto;
    fill: none;
    stroke: var(--_accent);
    stroke-width: 1.5;
    mask-image: linear-gradient(#000 70%, transparent);
  }
  .welcome .guess {
    fill: var(--_muted);
    stroke: none;
  }
  .welcome .secret {
    fill: var(--_hot);
    stroke: var(--_background);
  }
  .forms {
    display: grid;
    gap: 0.35em;
    padding: 0;
    list-style: none;
  }
  .forms li {
    padding: 0.35em 0.7em;
    border-radius: 6px;
    background: var(--_sunken);
    white-space: pre-wrap;
  }
  .panel summary {
    position: relative;
    padding: 0 2em 0 0;
    list-style: none;
  }
  .panel summary::-webkit-details-marker {
    display: none;
  }
  .panel summary::after {
    content: '';
    position: absolute;
    top: calc(50% - 0.4em);
    right: 0.5em;
    width: 0.55em;
    height: 0.55em;
    border: solid var(--_accent);
    border-width: 0 2px 2px 0;
    rotate: 45deg;
  }
  .panel[open] summary {
    margin-bottom: 1em;
  }
  .panel[open] summary::after {
    rotate: 225deg;
  }
  .panel h2 {
    font-size: 1.2em;
  }
`;

export const formStyles = css`
  ${shared}
  textarea {
    font-family: ui-monospace, 'SF Mono', Menlo, Consolas, monospace;
    resize: vertical;
    tab-size: 8;
  }
  .drop-target {
    outline: 2px dashed var(--_accent);
    background: var(--_accent-soft);
  }
  #examples {
    flex-basis: 100%;
  }
  .options {
    margin-top: 0.5em;
  }
  .options .field {
    justify-content: space-between;
  }
  .options :is(select, input) {
    width: 11em;
  }
`;

export const resultStyles = css`
  ${shared}
  .verdict {
    font-size: 1.4em;
  }
  .verdict.solved {
    color: var(--_success);
  }
  .answer {
    padding: 0.35em;
    border-radius: var(--_radius);
    background: var(--_accent-soft);
    color: var(--_accent);
    font: 700 2.2em/1.3 var(--_display-font);
    text-align: center;
  }
  .veil {
    font-weight: 400;
  }
  .advice b,
  .nudges b {
    color: var(--_accent);
    font-size: 1.15em;
  }
  .nudges:not(:has(p)) {
    margin-top: -0.75em;
  }

  .funnel {
    padding-top: 0.75em;
    border-top: 1px solid var(--_border);
    container-type: inline-size;
  }
  .sizes {
    color: var(--_muted);
    font: 1.6em/1.3 var(--_display-font);
    font-variant-numeric: lining-nums;
  }
  .sizes strong {
    color: var(--_text);
  }
  .steps {
    padding: 0;
    list-style: none;
  }
  .step {
    display: grid;
    grid-template: 'clue left' 'chart chart' / minmax(0, 1fr) auto;
    align-items: end;
    gap: 0 0.75em;
    font-size: 0.925em;
    font-variant-numeric: tabular-nums;
  }
  li.step {
    padding-top: 0.4em;
  }
  @container (min-width: 26em) {
    .step {
      grid-template: 'clue chart left' / 8.5em minmax(0, 1fr) 5em;
    }
  }
  .clue {
    grid-area: clue;
  }
  .left {
    grid-area: left;
    text-align: right;
  }
  svg,
  .axis {
    grid-area: chart;
    width: 100%;
  }
  svg {
    height: 2.4em;
    overflow: visible;
    border-bottom: 1px solid var(--_border);
  }
  .hill {
    fill: color-mix(in srgb, var(--_cold) 35%, transparent);
  }
  .band {
    color: var(--_accent);
    fill: currentColor;
    fill-opacity: 0.2;
    stroke: currentColor;
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
  .disagrees :is(.band, .left) {
    color: var(--_hot);
  }
  .axis {
    position: relative;
    height: 1.6em;
    color: var(--_muted);
    font-size: 0.8em;
  }
  .axis span {
    position: absolute;
    top: 0.2em;
    translate: -50%;
    white-space: nowrap;
  }
`;

export const planStyles = css`
  ${shared}
  .turns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    max-width: 34em;
    padding: 0;
    list-style: none;
    counter-reset: turn;
  }
  .turns > li {
    position: relative;
    min-height: 2.6em;
    padding-left: 2.5em;
    align-content: center;
    counter-increment: turn;
  }
  .turns > li::before {
    content: counter(turn);
    position: absolute;
    top: 0.4em;
    left: 0;
    width: 1.8em;
    border-radius: 50%;
    background: var(--_accent-soft);
    color: var(--_accent);
    font-weight: 700;
    line-height: 1.8;
    text-align: center;
  }
  .turn {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.75em;
  }
  .turn b {
    color: var(--_accent);
    font-size: 1.15em;
  }
  .turn input {
    flex: none;
    width: 5.5em;
  }
  .turns .notice {
    margin-top: 0.4em;
  }
`;

export const analysisStyles = css`
  ${shared}
  .sections {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16em), 1fr));
    gap: 1.5em 2em;
  }
  section {
    display: flex;
    flex-direction: column;
    gap: 0.75em;
    padding-top: 0.75em;
    border-top: 1px solid var(--_border);
  }
  .result {
    flex: 1;
    font-size: 0.925em;
  }
  :is(th, td) {
    padding: 0.3em 0;
  }
  :is(th, td):last-child {
    text-align: right;
  }
`;
