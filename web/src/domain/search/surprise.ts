/** Evidence as whole numbers: a surprise of 8 halves a guess's odds. */

import type { Random } from "./random";

const STEPS = [65536, 60097, 55109, 50535, 46341, 42495, 38968, 35734];
const WHOLE = STEPS[0];
const ODDS = Int32Array.from({ length: 18 * 8 }, (_, at) => STEPS[at % 8] >> (at >> 3));

/** A surprise so great that its odds are zero. */
export const IMPOSSIBLE = 1000;

const odds = (surprising: number): number => ODDS[Math.min(ODDS.length - 1, surprising)];

/** The place of the first of the smallest. */
export const argmin = (numbers: number[]): number => numbers.indexOf(Math.min(...numbers));

/** How surprising a thing is that happens so often. */
export function surprise(times: number, outOf: number): number {
  const wanted = Math.floor((WHOLE * times) / outOf);
  return argmin(Array.from(ODDS, (its) => Math.abs(its - wanted)));
}

/** The Metropolis rule, under which a chain of guesses visits each as often as it is likely. */
export const accepts = (random: Random, moreSurprising: number): boolean =>
  moreSurprising <= 0 || random.below(WHOLE) < odds(moreSurprising);

/** A place in `surprises`, each as often as it is likely. */
export function draw(random: Random, surprises: number[]): number {
  let least = surprises[0];
  let total = 0;
  for (const its of surprises) least = Math.min(least, its);
  for (const its of surprises) total += odds(its - least);
  let left = random.below(total);
  for (let at = 0; ; at++) {
    left -= odds(surprises[at] - least);
    if (left < 0) return at;
  }
}
