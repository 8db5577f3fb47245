import type { TransferListItem } from 'node:worker_threads';

type OnCrash = (reason: string) => void;
type Terminate = () => void;

/** Runs `source` in a new thread and hands it `port`. Throws, or calls `onCrash`, where that is forbidden. */
export function spawnThread(source: string, port: MessagePort, onCrash: OnCrash): Terminate {
  const threads = globalThis.process?.getBuiltinModule?.('node:worker_threads');
  if (!threads) return spawnInBrowser(source, port, onCrash);

  // The parent's loaders and `--input-type` must not apply to a finished bundle.
  const worker = new threads.Worker(source, { eval: true, execArgv: [] });
  worker.on('error', (error) => onCrash(error.message));
  worker.on('exit', (code) => onCrash(`it exited with code ${code}`));
  worker.postMessage(port, [port as unknown as TransferListItem]);
  return () => void worker.terminate();
}

// A blob has the page's origin, so this works when the library itself comes from another one.
function spawnInBrowser(source: string, port: MessagePort, onCrash: OnCrash): Terminate {
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  try {
    const worker = new Worker(url);
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      onCrash(event.message || 'its script was refused');
    });
    worker.postMessage(port, [port]);
    return () => {
      worker.terminate();
      URL.revokeObjectURL(url);
    };
  } catch (error) {
    URL.revokeObjectURL(url);
    throw error;
  }
}
