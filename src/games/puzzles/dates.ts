/** Dates are `YYYY-MM-DD` in UTC, so neither time zones nor daylight saving can move a puzzle. */

/** The date of puzzle 1. Changing it would change every date's puzzle. */
export const FIRST_DATE = '2026-01-01';
const DAY_MS = 86_400_000;

export const dateAt = (time: number) => new Date(time).toISOString().slice(0, 10);
export const today = () => dateAt(Date.now());
export const addDays = (date: string, days: number) => dateAt(Date.parse(date) + days * DAY_MS);
export const puzzleNumber = (date: string) => (Date.parse(date) - Date.parse(FIRST_DATE)) / DAY_MS + 1;
export const msUntilTomorrow = () => DAY_MS - (Date.now() % DAY_MS);

export function isDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  // Some engines read 30 February as a day in March.
  return !Number.isNaN(time) && dateAt(time) === text;
}
