/** Days are `YYYY-MM-DD` in the server's zone, and no device's zone may shift them. */

import { date } from "../../lib/i18n/format";

export const FIRST_MONTH = "2025-01";

export const dayInWords = (day: string, options: Intl.DateTimeFormatOptions): string =>
  date(`${day}T00:00:00Z`, { ...options, timeZone: "UTC" });

export const dayAndMonth = (day: string): string =>
  dayInWords(day, { day: "numeric", month: "long" });

const inMonth = (month: string, months: number, day: number): Date =>
  new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5, 7)) - 1 + months, day));

export const monthAfter = (month: string, months: number): string =>
  inMonth(month, months, 1).toISOString().slice(0, 7);

/** The days of a month, and how many cells precede the first in a week that starts on Monday. */
export function monthOf(month: string): { blanks: number; days: string[] } {
  const length = inMonth(month, 1, 0).getUTCDate();
  return {
    blanks: (inMonth(month, 0, 1).getUTCDay() + 6) % 7,
    days: Array.from({ length }, (_, at) => `${month}-${`${at + 1}`.padStart(2, "0")}`),
  };
}
