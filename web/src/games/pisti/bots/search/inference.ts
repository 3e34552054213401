/**
 * What the others' play in Pişti reveals of their habits and their cards.
 *
 * A finished hand shows what its seat held at each turn, and so its habit. The habit then says
 * which hidden cards fit its play in this hand: whoever left a pile probably held no match for it.
 */

import { type Random, swap } from "../../../../domain/search/random";
import { accepts, argmin, draw } from "../../../../domain/search/surprise";
import { type Board, NONE } from "./board";
import { type Hand, joined, oneOfRank, POINTS, type RankCounts, rankOf } from "./cards";
import { isCareless } from "./habits";
import { type Deal, surpriseOfPlays } from "./history";

/** One way that the unseen cards may lie, with a habit for each seat: a Markov chain's state. */
export class Guess {
  readonly habits: number[];
  private readonly board: Board;
  /** Where each seat's cards begin in the pool, and then where the stock does. */
  private readonly starts: number[];
  /** The seat that holds each card of the pool, or NONE. */
  private readonly owners: Int32Array;
  /** `priors`, with the evidence of this deal's finished hands. */
  private readonly beforeThisHand: number[][];

  /**
   * `pool` has the unseen cards: `unseenFaceDown` of them, then as many for each seat as it
   * `holds`, and then the stock. `priors` is the surprise of each seat's having each habit.
   */
  constructor(
    private readonly deal: Deal,
    private readonly pool: Int32Array,
    private readonly unseenFaceDown: number,
    holds: number[],
    private readonly priors: number[][],
    private readonly random: Random,
  ) {
    this.board = deal.board;
    this.starts = [unseenFaceDown];
    this.owners = new Int32Array(pool.length).fill(NONE);
    for (const [seat, cards] of holds.entries()) {
      this.starts.push(this.starts[seat] + cards);
      this.owners.fill(seat, this.starts[seat], this.starts[seat + 1]);
    }
    this.beforeThisHand = priors.map((_, seat) => this.habitSurprises(seat));
    this.habits = this.beforeThisHand.map(argmin);
  }

  /** Offers each other seat a new habit, and a swap for each of its cards. */
  resampleHands(): void {
    const { pool, starts, habits, random } = this;
    const faceDown = this.faceDown();
    for (let seat = 0; seat < habits.length; seat++) {
      if (starts[seat] === starts[seat + 1]) continue;
      let was = this.surpriseThisHand(seat, faceDown);
      const habit = habits[seat];
      habits[seat] = draw(random, this.beforeThisHand[seat]);
      if (habits[seat] !== habit) {
        const now = this.surpriseThisHand(seat, faceDown);
        if (accepts(random, now - was)) was = now;
        else habits[seat] = habit;
      }
      for (let at = starts[seat]; at < starts[seat + 1]; at++) {
        const other = starts[0] + random.below(pool.length - starts[0]);
        const owner = this.owners[other];
        if (owner === seat) continue;
        const ownerWas = this.surpriseThisHand(owner, faceDown);
        swap(pool, at, other);
        const now = this.surpriseThisHand(seat, faceDown);
        const ownerNow = this.surpriseThisHand(owner, faceDown);
        if (accepts(random, now - was + ownerNow - ownerWas)) was = now;
        else swap(pool, at, other);
      }
    }
  }

  /** Offers a swap for one face-down card. Whoever took them has counted them ever since. */
  resampleFaceDown(): void {
    const { pool, random, unseenFaceDown } = this;
    if (!unseenFaceDown) return;
    const { firstTaker } = this.board;
    const one = random.below(unseenFaceDown);
    const other = random.below(pool.length);
    const was = this.surpriseOfFaceDown();
    swap(pool, one, other);
    if (!accepts(random, this.surpriseOfFaceDown() - was)) swap(pool, one, other);
    else if (firstTaker !== NONE) this.beforeThisHand[firstTaker] = this.habitSurprises(firstTaker);
  }

  /** Makes `world` the board with the guess filled in. */
  fill(world: Board): void {
    world.copy(this.board);
    world.faceDown += this.faceDown();
    for (let at = 0; at < this.unseenFaceDown; at++) world.faceDownPoints += POINTS[this.pool[at]];
    for (let seat = 0; seat < this.habits.length; seat++) {
      if (seat !== world.seat) world.hands[seat] = this.hand(seat);
    }
  }

  /** How many more careless players the other team has than the leading one, apart from us. */
  carelessEdge(): number {
    let edge = 0;
    for (let seat = 0; seat < this.habits.length; seat++) {
      if (seat !== this.board.seat && isCareless(this.habits[seat])) edge += seat & 1 ? 1 : -1;
    }
    return edge;
  }

  private hand(seat: number): Hand {
    let hand = 0;
    for (let at = this.starts[seat]; at < this.starts[seat + 1]; at++) {
      hand = joined(this.pool[at], 1, hand);
    }
    return hand;
  }

  /** Only the guessed ones. Those that we took ourselves bear on no other seat's play. */
  private faceDown(): RankCounts {
    let counts = 0;
    for (let at = 0; at < this.unseenFaceDown; at++) counts += oneOfRank(rankOf(this.pool[at]));
    return counts;
  }

  private habitSurprises(seat: number): number[] {
    return this.priors[seat].map((prior, habit) => prior + this.surpriseEarlier(seat, habit));
  }

  private surpriseEarlier(seat: number, habit: number): number {
    return surpriseOfPlays(this.deal, seat, this.board.dealtAt, 0, this.faceDown(), habit);
  }

  private surpriseThisHand(seat: number, faceDown: RankCounts): number {
    const { turn, dealtAt } = this.board;
    const first = dealtAt + seat;
    if (seat === NONE || first >= turn) return 0;
    return surpriseOfPlays(this.deal, first, turn, this.hand(seat), faceDown, this.habits[seat]);
  }

  /** All the surprise that depends on the face-down cards. */
  private surpriseOfFaceDown(): number {
    const { firstTaker, seat: us } = this.board;
    let total = firstTaker === NONE ? 0 : this.surpriseEarlier(firstTaker, this.habits[firstTaker]);
    for (let seat = 0; seat < this.habits.length; seat++) {
      if (seat !== us) total += this.surpriseThisHand(seat, this.faceDown());
    }
    return total;
  }
}
