/** The search's random numbers, roll for roll the same as the server's compiled code. */

import { Dice } from "../dice";

const STEP = 0x9e3779b9;
const ROLLS = 2 ** 32;

/** A 32-bit hash. Only the lowest 32 bits of its argument count. */
export function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);
  bits = Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);
  return bits ^ (bits >>> 16);
}

export class Random {
  // In a plain field, V8 would box a number that needs all 32 bits.
  private readonly state: Int32Array;

  constructor(state: number) {
    this.state = Int32Array.of(state);
  }

  /** 32 random bits, as a signed integer. */
  roll(): number {
    this.state[0] += STEP;
    return scramble(this.state[0]);
  }

  /** Exact for a limit up to 2 ** 21, since the product then fits in a double. */
  below(limit: number): number {
    return (((this.roll() >>> 0) * limit) / ROLLS) | 0;
  }
}

export function swap(items: Int32Array, one: number, other: number): void {
  const item = items[one];
  items[one] = items[other];
  items[other] = item;
}

/** What a seed decides: the search's random numbers, and a first order of the unseen cards. */
export function fromSeed(seed: Uint8Array, unseen: number[]): { random: Random; pool: Int32Array } {
  const dice = new Dice(seed);
  const random = new Random(dice.below(ROLLS));
  const pool = Int32Array.from(unseen);
  for (let last = pool.length - 1; last > 0; last--) swap(pool, last, dice.below(last + 1));
  return { random, pool };
}
