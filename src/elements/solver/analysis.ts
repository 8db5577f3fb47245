import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { buildPlan, buildSignatures, rankOpeners, type AnalysisOptions } from '../../solver/analysis/run.js';
import type { SourceAnalysis } from '../../solver/analysis/stored.js';
import type { Source } from '../../solver/scorer.js';
import type { Solver } from '../../solver/solver.js';
import { controls } from '../styles/controls.js';
import { openersView, planView, signaturesView } from './analysis-views.js';
import { analysisStyles } from './styles/analysis.js';
import { sourceField } from './views.js';

type Kind = keyof SourceAnalysis;

const KINDS: Record<Kind, { title: string; about: string }> = {
  openers: { title: 'Openers', about: 'How many words a first score leaves, on average.' },
  plan: { title: 'Three-guess plan', about: 'A second guess for every score of the opener.' },
  signatures: { title: 'Header table', about: 'What a classic game gives away before any guess.' },
};

/** The pack's stored results, and workers to compute them anew. It fires `analysed` after each. */
export class SolverAnalysis extends LitElement {
  static override styles = [controls, analysisStyles];

  @property({ attribute: false }) solver!: Solver;

  @state() private source: Source = 'precise';
  @state() private job?: { kind: Kind; controller: AbortController };
  @state() private progress = 0;
  @state() private outcome?: { kind: Kind; text: string };

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.job?.controller.abort();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.get('solver')) this.job?.controller.abort();
  }

  /** Computes one result for each source in turn, unless another is being computed. */
  async compute(kind: Kind, sources = [this.source]): Promise<void> {
    if (this.job) return;
    const controller = new AbortController();
    const { signal } = controller;
    const started = performance.now();
    [this.job, this.progress, this.outcome] = [{ kind, controller }, 0, undefined];
    let text: string;
    try {
      for (const [at, source] of sources.entries()) {
        const onProgress = (done: number, total: number) =>
          (this.progress = (at + done / total) / sources.length);
        await computeInto(this.solver, kind, { source, signal, onProgress });
        this.dispatchEvent(new Event('analysed'));
      }
      text = `Computed here in ${((performance.now() - started) / 1000).toFixed(1)} s.`;
    } catch (error) {
      text = signal.aborted ? 'Cancelled.' : `That failed. ${(error as Error).message}`;
    }
    [this.job, this.outcome] = [undefined, { kind, text }];
  }

  private resultView(kind: Kind) {
    const { lexicon, analysis } = this.solver;
    const { openers, plan, signatures } = analysis[this.source];
    if (kind === 'openers' && openers) return openersView(lexicon, openers);
    if (kind === 'plan' && plan) return planView(lexicon, plan);
    if (kind === 'signatures' && signatures) return signaturesView(lexicon, signatures);
    return html`<p class="muted">Not computed for this pack yet.</p>`;
  }

  private sectionView(kind: Kind) {
    const { job, outcome } = this;
    const { title, about } = KINDS[kind];
    const result = this.solver.analysis[this.source][kind];
    const isRunning = job?.kind === kind;
    return html`<section aria-labelledby=${kind}>
      <div>
        <h3 id=${kind}>${title}</h3>
        <p class="muted small">${about}</p>
      </div>
      <div class="stack result">${guard([result], () => this.resultView(kind))}</div>
      ${isRunning ? html`<progress aria-labelledby=${kind} .value=${this.progress}></progress>` : nothing}
      <div class="row">
        <button
          type="button"
          aria-disabled=${Boolean(job) && !isRunning}
          @click=${() => (isRunning ? job.controller.abort() : this.compute(kind))}
        >
          ${isRunning ? 'Cancel' : result ? 'Compute again' : 'Compute'}
        </button>
        <span class="muted small" role="status">${outcome?.kind === kind ? outcome.text : nothing}</span>
      </div>
    </section>`;
  }

  protected override render() {
    const chooseSource = (source: Source) => ([this.source, this.outcome] = [source, undefined]);
    return html`<div class="stack">
      ${sourceField(chooseSource, undefined, Boolean(this.job))}
      <div class="sections">${(Object.keys(KINDS) as Kind[]).map((kind) => this.sectionView(kind))}</div>
      <p class="muted small">
        Computing compares every word with every other, on all cores. It can take minutes.
      </p>
    </div>`;
  }
}

async function computeInto(
  { lexicon, analysis }: Solver,
  kind: Kind,
  options: AnalysisOptions & { source: Source },
) {
  const results = analysis[options.source];
  if (kind === 'openers') results.openers = await rankOpeners(lexicon, options);
  else if (kind === 'signatures') results.signatures = (await buildSignatures(lexicon, options)).table;
  else {
    // A stored ranking holds only the first few.
    const openers = results.openers?.length === lexicon.vocabulary.length ? results.openers : undefined;
    results.plan = await buildPlan(lexicon, { ...options, openers });
  }
}
