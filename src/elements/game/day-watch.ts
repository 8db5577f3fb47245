import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { msUntilTomorrow, today } from '../../games/puzzles/dates.js';

/** Timers stop while a device sleeps, so one set for midnight is not enough. */
const LONGEST_WAIT_MS = 15_000;

/** Notices when the UTC date changes. */
export class DayWatch implements ReactiveController {
  private date = today();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    host: ReactiveControllerHost,
    private readonly onNewDay: () => void,
  ) {
    host.addController(this);
  }

  readonly check = (): void => {
    if (this.date === today()) return;
    this.date = today();
    this.onNewDay();
  };

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.check);
    this.wait();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.check);
    clearTimeout(this.timer);
  }

  private wait(): void {
    this.timer = setTimeout(
      () => {
        this.wait();
        this.check();
      },
      Math.min(LONGEST_WAIT_MS, msUntilTomorrow()),
    );
  }
}
