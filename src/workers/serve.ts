import { expose } from 'comlink';

/** The last line of a `*.worker.ts` file: waits for the starter's port, and answers calls to `api` on it. */
export function serve(api: object): void {
  const parent = globalThis.process?.getBuiltinModule?.('node:worker_threads').parentPort ?? globalThis;
  (parent as EventTarget).addEventListener(
    'message',
    (event) => {
      const port = (event as MessageEvent<MessagePort>).data;
      expose(api, port);
      port.postMessage('ready');
    },
    { once: true },
  );
}
