import { SingleBar } from 'cli-progress';

export type ReportProgress = (done: number, total: number) => void;

/** A task that is over sooner needs no bar. */
const QUIET_MS = 500;

/** Runs a task under a progress bar on standard error. Without a terminal, it prints a line now and then. */
export async function withProgress<T>(
  label: string,
  task: (report: ReportProgress) => Promise<T>,
): Promise<T> {
  const bar = new SingleBar({
    format: `${label} [{bar}] {percentage}% · {duration_formatted}`,
    noTTYOutput: true,
    notTTYSchedule: 5000,
    clearOnComplete: true,
    // The default turns the terminal's wrapping off, and Ctrl-C would leave it so.
    linewrap: true,
  });
  const start = performance.now();
  try {
    return await task((done, total) => {
      if (performance.now() - start < QUIET_MS) return;
      if (!bar.isActive) bar.start(total, done);
      bar.setTotal(total);
      bar.update(done);
    });
  } finally {
    if (bar.isActive) bar.stop();
  }
}
