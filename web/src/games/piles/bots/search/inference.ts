/** Samples the hidden cards and the seats' habits, each as often as the evidence favours it. */

import { type Random, swap } from "../../../../domain/search/random";
import { accepts, draw } from "../../../../domain/search/surprise";
import { HAND, SEATS } from "../../rules/laws";
import type { Board } from "./board";
import type { Evidence } from "./evidence";

/** Where an unseen card may be: at a place in a seat's hand or, below 0, among its forfeits. */
export type Slot = { seat: number; place: number };

/** One way that the unseen cards may lie, with a habit for each seat: a Markov chain's state. */
export class Guess {
  readonly habits = new Int32Array(SEATS);

  /** `pool` has a card for each slot. */
  constructor(
    private readonly board: Board,
    private readonly pool: Int32Array,
    private readonly slots: Slot[],
    private readonly evidence: Evidence[],
    private readonly random: Random,
  ) {}

  /** Offers a swap for each card. */
  resample(): void {
    const { pool, random } = this;
    for (let at = 0; at < pool.length; at++) {
      const other = random.below(pool.length);
      const was = this.surprise(at, pool[at]) + this.surprise(other, pool[other]);
      const now = this.surprise(at, pool[other]) + this.surprise(other, pool[at]);
      if (accepts(random, now - was)) swap(pool, at, other);
    }
  }

  /** Makes `world` the board with the guess filled in. Draws habits and an order of forfeits. */
  fill(world: Board): void {
    const { pool, random } = this;
    world.copy(this.board);
    for (let at = 0; at < pool.length; at++) {
      const { seat, place } = this.slots[at];
      if (place < 0) world.forfeit(seat, pool[at]);
      else world.hands[HAND * seat + place] = pool[at];
    }
    for (let seat = 0; seat < SEATS; seat++) {
      this.habits[seat] = draw(random, this.evidence[seat].habits);
      const held = seat < world.seat ? world.held - 1 : world.held;
      for (let last = 1; last < held; last++) {
        swap(world.hands, HAND * seat + last, HAND * seat + random.below(last + 1));
      }
    }
  }

  private surprise(slot: number, card: number): number {
    const { seat, place } = this.slots[slot];
    return place < 0 ? 0 : this.evidence[seat].cards[card];
  }
}
