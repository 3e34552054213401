import type { Field, Try } from "./types";

export const signed = (value: number): string =>
  value > 0 ? `+${value}` : `${value}`.replace("-", "−");

/** Null unless the game was played out and par is known. */
export const againstPar = ({ margin, par, resigned }: Try): number | null =>
  margin === null || par === null || resigned ? null : margin - par;

export const awaitsPar = ({ days }: { days: Try[] }): boolean =>
  days.some((day) => day.margin !== null && day.par === null);

export const toneOf = (lead: number): string =>
  lead > 0 ? "ahead" : lead < 0 ? "behind" : "level";

const MOST_BINS = 25;
const LEAST_BINS = 15;

/** Equal bins of whole margins, which cover the field, zero and every one of `marks`. */
export function histogram({ margins }: Field, marks: number[]) {
  const all = [0, ...marks, ...margins.map((it) => it.margin)];
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const width = Math.ceil((high - low + 1) / (MOST_BINS - 3));
  const needed = Math.floor(high / width) - Math.floor(low / width) + 1;
  const spare = Math.max(1, Math.ceil((LEAST_BINS - needed) / 2));
  const from = (Math.floor(low / width) - spare) * width;
  const counts: number[] = Array(needed + 2 * spare).fill(0);
  const binOf = (margin: number) => Math.floor((margin - from) / width);
  for (const { margin, players } of margins) counts[binOf(margin)] += players;
  return { from, width, counts, binOf };
}
