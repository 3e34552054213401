/** A game of Piles that changes in place. Seats and teams count from the seat that led. */

import { HAND, NEIGHBOURS, PILES, SEATS } from "../../rules/laws";
import { bitOf, cardOf, colourOf, POINTS, pileOf, rankOf, SKIP } from "./cards";

export const TURNS = SEATS * HAND;
export const UNCLAIMED = -1;

const CELLS = 2 + 4 * PILES + 4 + TURNS;

export class Board {
  turn = 0;
  /** The leading team's colour. */
  claim = UNCLAIMED;
  /** The arrays below are parts of this one, so that one call copies them all. */
  private readonly cells = new Int32Array(CELLS);
  private allotted = 0;
  /** For each colour, the set of its cards in the castle. */
  readonly shown = this.allot(2);
  readonly tops = this.allot(PILES);
  /** Each pile's red neighbours less its black ones. */
  readonly reds = this.allot(PILES);
  /** Points in the castle, at `2 * pile + colour`. */
  readonly stakes = this.allot(2 * PILES);
  /** Points forfeited, at `2 * team + colour`. */
  private readonly forfeited = this.allot(4);
  /** From `HAND * seat`. A skip forfeits the last card, so whoever fills a hand shuffles it. */
  readonly hands = this.allot(TURNS);

  /** `byValue` is whether neighbours count for a covering card. */
  constructor(readonly byValue: boolean) {}

  /** The board before any move, with empty hands. */
  static built(castle: number[], byValue: boolean): Board {
    const board = new Board(byValue);
    for (const [pile, card] of castle.entries()) {
      board.put(card, pile);
      for (const near of NEIGHBOURS[pile]) board.reds[near] += 2 * colourOf(card) - 1;
    }
    return board;
  }

  copy(from: Board): void {
    this.turn = from.turn;
    this.claim = from.claim;
    this.cells.set(from.cells);
  }

  get seat(): number {
    return this.turn & 3;
  }

  /** How many cards the seat on turn holds. */
  get held(): number {
    return HAND - (this.turn >> 2);
  }

  /** Whether the team on turn has this colour, or may still claim it. */
  mayOwn(colour: number): boolean {
    return this.claim === UNCLAIMED || colour === (this.claim ^ (this.turn & 1));
  }

  /** All the points in a pile. */
  stake(pile: number): number {
    return this.stakes[2 * pile] + this.stakes[2 * pile + 1];
  }

  /** A pile's neighbours of this colour, less those of the other. */
  support(colour: number, pile: number): number {
    return Math.imul(this.reds[pile], 2 * colour - 1);
  }

  /** The rank that the other colour must exceed to cover this card on this pile. */
  guard(card: number, pile: number): number {
    return rankOf(card) + (this.byValue ? 2 : 1) * this.support(colourOf(card), pile);
  }

  mayLay(card: number, pile: number): boolean {
    const top = this.tops[pile];
    return colourOf(card) === colourOf(top) || rankOf(card) > this.guard(top, pile);
  }

  /** What a play by the seat on turn adds to its team's margin in the castle. */
  gain(card: number, pile: number): number {
    if (colourOf(card) === colourOf(this.tops[pile])) return 0;
    return this.mayOwn(colourOf(card)) ? this.stake(pile) : -this.stake(pile);
  }

  /** The public half of a play: everything but the hand and the turn. */
  lay(card: number, pile: number): void {
    const change = 2 * (colourOf(card) - colourOf(this.tops[pile]));
    if (change) for (const near of NEIGHBOURS[pile]) this.reds[near] += change;
    this.put(card, pile);
    if (this.claim === UNCLAIMED) this.claim = colourOf(card) ^ (this.turn & 1);
  }

  forfeit(seat: number, card: number): void {
    this.forfeited[2 * (seat & 1) + colourOf(card)] += POINTS[card];
  }

  play(move: number): void {
    const { hands, seat } = this;
    const last = HAND * seat + this.held - 1;
    if (move === SKIP) {
      this.forfeit(seat, hands[last]);
    } else {
      this.lay(cardOf(move), pileOf(move));
      // Closing the gap keeps the order, so that rival moves meet the same forfeits later.
      let at = HAND * seat;
      while (hands[at] !== cardOf(move)) at++;
      for (; at < last; at++) hands[at] = hands[at + 1];
    }
    this.turn++;
  }

  /** The leading team's score less the other's. A team scores only the other colour's cards. */
  margin(): number {
    const { claim, forfeited } = this;
    if (claim === UNCLAIMED) return 0;
    let margin = forfeited[1 - claim] - forfeited[2 + claim];
    for (let pile = 0; pile < PILES; pile++) {
      const holder = colourOf(this.tops[pile]);
      const scored = this.stakes[2 * pile + 1 - holder];
      margin = holder === claim ? margin + scored : margin - scored;
    }
    return margin;
  }

  private put(card: number, pile: number): void {
    this.tops[pile] = card;
    this.stakes[2 * pile + colourOf(card)] += POINTS[card];
    this.shown[colourOf(card)] |= bitOf(card);
  }

  private allot(length: number): Int32Array {
    this.allotted += length;
    return this.cells.subarray(this.allotted - length, this.allotted);
  }
}
