import { number } from "../../lib/i18n/format";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

const inUnit = (count: number, unit: string): string =>
  number(count, { style: "unit", unit, unitDisplay: "short" });

/** Exactly: "2 mins", "90 secs". */
export function duration(seconds: number): string {
  const [unit, length] = UNITS.find(([, length]) => seconds % length === 0) ?? UNITS[3];
  return inUnit(seconds / length, unit);
}

/** As a clock shows it: "1:05", and whole hours while there is more than one. */
export function countdown(seconds: number): string {
  if (seconds >= 3600) return inUnit(Math.floor(seconds / 3600), "hour");
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
