import { SingleBar } from 'cli-progress';

export type ReportProgress = (done: number, total: number) => void;

/** Runs a task under a progress bar on standard error. Without a terminal, it prints a line now and then. */
export async function withProgress<T>(
  label: string,
  task: (report: ReportProgress) => Promise<T>,
): Promise<T> {
  const bar = new SingleBar({
    format: `${label} [{bar}] {percentage}% · {eta_formatted} left`,
    noTTYOutput: true,
    notTTYSchedule: 5000,
    clearOnComplete: true,
  });
  try {
    return await task((done, total) => {
      if (!bar.isActive) bar.start(total, done);
      bar.setTotal(total);
      bar.update(done);
    });
  } finally {
    if (bar.isActive) bar.stop();
  }
}
