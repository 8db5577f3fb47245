import { expose, wrap, type Remote } from 'comlink';
import { spawnThread } from './thread.js';

export interface WorkerOptions<Api> {
  /** The bundled worker, from `./generated/NAME-worker.js`. */
  source: string;
  /** Makes the same API on this thread, for pages whose policy forbids workers. */
  fallback: () => Api | Promise<Api>;
  /** Aborting stops the worker at once, and rejects its calls with the signal's reason. */
  signal?: AbortSignal;
}

export interface WorkerHandle<Api> {
  /** False when the fallback is in use. */
  readonly threaded: boolean;
  /** Rejects, where a bare Comlink call would hang, if the worker crashes or is stopped meanwhile. */
  run<T>(calls: (api: Remote<Api>) => Promise<T>): Promise<T>;
  stop(): void;
}

/** Starts a worker, in a browser or in Node. The caller must `stop` it. */
export async function startWorker<Api extends object>(
  options: WorkerOptions<Api>,
): Promise<WorkerHandle<Api>> {
  const { source, fallback, signal } = options;
  signal?.throwIfAborted();
  const connection = new Connection<Api>(true, signal);
  try {
    await connection.connectToThread(source);
    return connection;
  } catch {
    connection.stop();
  }
  const api = await fallback();
  signal?.throwIfAborted();
  return new Connection<Api>(false, signal).connectToObject(api);
}

class Connection<Api extends object> implements WorkerHandle<Api> {
  private readonly channel = new MessageChannel();
  private readonly api = wrap<Api>(this.channel.port1);
  private readonly ended = new AbortController();
  private terminate = () => this.channel.port2.close();

  constructor(
    readonly threaded: boolean,
    signal?: AbortSignal,
  ) {
    signal?.addEventListener('abort', () => this.end(signal.reason), { signal: this.ended.signal });
  }

  connectToThread(source: string): Promise<unknown> {
    this.terminate = spawnThread(source, this.channel.port2, (reason) =>
      this.end(new Error(`A worker crashed: ${reason}`)),
    );
    // Browsers hold a port's messages back until it is started.
    this.channel.port1.start();
    return this.run(
      () => new Promise((ready) => this.channel.port1.addEventListener('message', ready, { once: true })),
    );
  }

  /** Calls still cross the channel, so arguments are copied and the page can paint between them. */
  connectToObject(api: Api): this {
    expose(api, this.channel.port2);
    return this;
  }

  async run<T>(calls: (api: Remote<Api>) => Promise<T>): Promise<T> {
    const { signal } = this.ended;
    signal.throwIfAborted();
    let interrupt!: () => void;
    const interrupted = new Promise<never>((_, reject) => (interrupt = () => reject(signal.reason as Error)));
    signal.addEventListener('abort', interrupt);
    try {
      return await Promise.race([calls(this.api), interrupted]);
    } finally {
      signal.removeEventListener('abort', interrupt);
    }
  }

  stop(): void {
    this.end(new Error('The worker was stopped.'));
  }

  private end(reason: unknown): void {
    if (this.ended.signal.aborted) return;
    this.ended.abort(reason);
    this.terminate();
    this.channel.port1.close();
  }
}
