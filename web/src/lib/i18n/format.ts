import { spokenLocales } from "./locales";
import { language } from "./strings";

/** The browser's own variety of the language on screen, so that en-GB keeps its dates. */
function locale(): string {
  return spokenLocales().find((tag) => tag.startsWith(language.value)) ?? language.value;
}

export const number = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(locale(), options);

/** 0.62 is "62%" in English and "%62" in Turkish. */
export const percent = (share: number): string => number(share, { style: "percent" });

export const date = (
  at: string | number,
  options: Intl.DateTimeFormatOptions = { dateStyle: "medium" },
): string => new Date(at).toLocaleString(locale(), options);

export const list = (items: string[]): string => new Intl.ListFormat(locale()).format(items);

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

const midnightBefore = (at: number): number => new Date(at).setHours(0, 0, 0, 0);

/** "5 minutes ago", "yesterday"; past a week, or well ahead of this device's clock, the date. */
export function ago(at: string | number, now = Date.now()): string {
  const then = new Date(at).getTime();
  const gone = now - then;
  // Days are counted on the calendar, where one may have 23 or 25 hours.
  const days = Math.round((midnightBefore(now) - midnightBefore(then)) / DAY);
  if (days >= 7 || gone < -HOUR) return date(at);
  const words = new Intl.RelativeTimeFormat(locale(), { numeric: "auto" });
  if (gone >= DAY && days) return words.format(-days, "day");
  if (gone >= HOUR) return words.format(-Math.floor(gone / HOUR), "hour");
  if (gone >= MINUTE) return words.format(-Math.floor(gone / MINUTE), "minute");
  return words.format(0, "second");
}
