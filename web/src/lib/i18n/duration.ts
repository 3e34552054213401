import { number } from "./format";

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

/** As a clock shows it: "1:05". */
export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** The same, but in whole hours while there is more than one. */
export const countdown = (seconds: number): string =>
  seconds >= 3600 ? inUnit(Math.floor(seconds / 3600), "hour") : minutesAndSeconds(seconds);
