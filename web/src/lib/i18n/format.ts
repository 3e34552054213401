import { language } from "./strings";

/** The browser's own variety of the language on screen, so that en-GB keeps its dates. */
function locale(): string {
  return navigator.languages.find((tag) => tag.startsWith(language.value)) ?? language.value;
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

/** The first letter of a name as a capital. In Turkish, i gives İ and ı gives I. */
export const initial = (name: string): string =>
  ([...name.trim()][0] ?? "").toLocaleUpperCase(language.value);

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** "5 minutes ago", "yesterday"; past a week, the date. */
export function ago(at: string | number, now = Date.now()): string {
  const gone = now - new Date(at).getTime();
  if (gone >= 7 * UNITS[0][1]) return date(at);
  const words = new Intl.RelativeTimeFormat(locale(), { numeric: "auto" });
  const unit = UNITS.find(([, length]) => gone >= length);
  return unit ? words.format(-Math.floor(gone / unit[1]), unit[0]) : words.format(0, "second");
}
