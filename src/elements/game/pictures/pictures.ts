import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { SessionView } from '../view.js';
import { chart } from './chart.js';
import { map } from './map.js';
import { marksOf } from './marks.js';

export function pictures({ t, session: { game, lexicon } }: SessionView) {
  return html`<div class="pictures stack">
    ${guard([t, game], () => html`${map(t, lexicon, game)} ${chart(t, marksOf(game, false))}`)}
  </div>`;
}
