import type { ReactiveController, ReactiveElement } from 'lit';
import type { Lexicon } from '../../lexicon/lexicon.js';
import type { LoadProgress } from '../../lexicon/pack.js';
import { sharedLexicon } from '../shared-lexicon.js';

const NEAR_VIEWPORT = '400px';

/** Fetches an element's pack, but only once the element is near the viewport or is asked to play. */
export class PackLoader implements ReactiveController {
  lexicon?: Lexicon;
  error?: unknown;
  progress?: LoadProgress;

  private pack?: string;
  private wanted = false;
  private loading?: Promise<void>;
  private observer?: IntersectionObserver;

  constructor(
    private readonly host: ReactiveElement,
    private readonly onSettled: () => void,
  ) {
    host.addController(this);
  }

  use(pack?: string): void {
    if (pack !== this.pack) {
      this.pack = pack;
      this.reset();
    }
  }

  /** Forgets a result or a failure. */
  reset(): void {
    this.lexicon = this.error = this.progress = this.loading = undefined;
    if (this.wanted) void this.load();
  }

  /** Resolves when the pack now in use has loaded or failed. */
  async load(): Promise<void> {
    this.wanted = true;
    this.observer?.disconnect();
    while (!this.lexicon && !this.error) await (this.loading ??= this.download());
  }

  hostConnected(): void {
    // A simulated DOM has no viewport to come near.
    if (this.wanted || !globalThis.IntersectionObserver) return;
    const onChange = (entries: IntersectionObserverEntry[]) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) void this.load();
    };
    this.observer = new IntersectionObserver(onChange, { rootMargin: NEAR_VIEWPORT });
    this.observer.observe(this.host);
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
  }

  private async download(): Promise<void> {
    const { pack } = this;
    const outcome = await sharedLexicon(pack, (progress) => {
      if (pack === this.pack) this.progress = progress;
      this.host.requestUpdate();
    }).then(
      (lexicon) => ({ lexicon }),
      (error: unknown) => ({ error }),
    );
    if (pack !== this.pack || this.lexicon || this.error) return;
    Object.assign(this, outcome);
    this.onSettled();
  }
}
