/**
 * The policy network, which rates every move from what the seat on turn can see.
 *
 * Each fact about the table, a pile or a card picks a row of weights. A move's rows are summed, and
 * the positive part of the sum is weighed.
 */

import { HAND, NEIGHBOURS, PILES } from "../../rules/laws";
import { type Board, UNCLAIMED } from "./board";
import { colourOf, POINTS, playOf, rankOf, SKIP } from "./cards";
import { type Kernel, Matrix } from "./matrix";
import { scalarKernel } from "./scalar";
import { simdKernel } from "./simd";
import { cap, clamp, Summary } from "./summary";
import * as row from "./weights";

function fastestKernel(rows: Int16Array): Kernel {
  try {
    return simdKernel(rows);
  } catch {
    return scalarKernel(rows);
  }
}

const matrix = new Matrix(fastestKernel(row.loadRows()));

const MOST_MOVES = HAND * PILES + 2;

/** 1 if the card has this colour, and else 0. */
const has = (card: number, colour: number): number => 1 ^ colourOf(card) ^ colour;

export class Policy {
  private readonly summary = new Summary();
  private readonly moves = new Int32Array(MOST_MOVES);
  private count = 0;
  /** The two highest ranks of our colour in the hand. */
  private highest = 0;
  private nextHighest = 0;

  /** Each legal move's rating, given the other team's habit. */
  ratingsOf(board: Board, rivals: number): Map<number, number> {
    const ratings = this.rate(board, rivals);
    return new Map(Array.from({ length: this.count }, (_, at) => [this.moves[at], ratings[at]]));
  }

  /** The first of the best-rated moves. */
  bestMove(board: Board, rivals: number): number {
    const ratings = this.rate(board, rivals);
    let best = 0;
    for (let at = 1; at < this.count; at++) if (ratings[at] > ratings[best]) best = at;
    return this.moves[best];
  }

  /** While no colour is claimed, each play is rated as claiming its own, and a skip as either. */
  private rate(board: Board, rivals: number): Int32Array {
    this.summary.read(board);
    this.count = 0;
    for (let ours = 0; ours < 2; ours++) {
      if (!board.mayOwn(ours)) continue;
      this.sumTable(board, ours, rivals);
      this.addHand(board, ours);
      this.sumPiles(board, ours);
      this.moves[this.count++] = SKIP;
      matrix.activate(row.SKIP_OUTPUT, row.TABLE_SUM, row.SKIPPING, row.ZERO, row.ZERO);
      for (let at = 0; at < board.held; at++) {
        const card = board.hands[HAND * board.seat + at];
        if (board.claim !== UNCLAIMED || has(card, ours)) this.ratePlays(board, ours, card);
      }
    }
    return matrix.run();
  }

  private sumTable({ held, seat, byValue }: Board, ours: number, rivals: number): void {
    const { summary } = this;
    matrix.sum(
      row.TABLE_SUM,
      row.ROUND + HAND - held,
      row.PLACE + seat + (held === 1 ? 4 : 0),
      row.RIVALS + rivals,
      row.COVER + (byValue ? 1 : 0),
    );
    for (let colour = 0; colour < 2; colour++) {
      const own = 1 ^ colour ^ ours;
      matrix.addTo(
        row.TABLE_SUM,
        row.COURTS + 7 * own + summary.unseenCourts(colour),
        row.ACES + 3 * own + summary.unseenAces(colour),
        row.HELD_STAKES + 24 * own + cap(summary.totalHeld[colour] >> 2, 23),
      );
    }
  }

  private addHand({ hands, seat, held }: Board, ours: number): void {
    let forfeit = 0;
    this.highest = this.nextHighest = 0;
    for (let at = 0; at < held; at++) {
      const card = hands[HAND * seat + at];
      const own = has(card, ours);
      this.nextHighest = Math.max(this.nextHighest, cap(own * rankOf(card), this.highest));
      this.highest = Math.max(this.highest, own * rankOf(card));
      forfeit += (1 - own) * POINTS[card];
      matrix.addTo(row.TABLE_SUM, row.HOLDING + 13 * own + rankOf(card) - 1, row.ZERO, row.ZERO);
    }
    const meanForfeit = cap(((4 * forfeit) / held) | 0, 23);
    matrix.addTo(row.TABLE_SUM, row.BEST + this.highest, row.FORFEIT + meanForfeit, row.ZERO);
  }

  private sumPiles(board: Board, ours: number): void {
    const { summary } = this;
    for (let pile = 0; pile < PILES; pile++) {
      const top = board.tops[pile];
      const own = has(top, ours);
      const guard = clamp(board.guard(top, pile), 15);
      matrix.sum(
        row.PILE_SUMS + pile,
        row.WON + 40 * own + cap(board.stakes[2 * pile + 1 - ours], 39),
        row.LOST + 40 * own + cap(board.stakes[2 * pile + ours], 39),
        row.GUARD + 16 * own + guard,
        row.THREAT + 12 * own + cap(summary.threats(colourOf(top), guard), 11),
      );
      matrix.addTo(
        row.PILE_SUMS + pile,
        row.SUPPORT + 9 * (NEIGHBOURS[pile].length - 2) + 4 + board.support(ours, pile),
        row.NEAR_OURS + 16 * own + cap((summary.heldNear(pile, ours) + 2) >> 2, 15),
        row.NEAR_THEIRS + 16 * own + cap((summary.heldNear(pile, 1 - ours) + 2) >> 2, 15),
      );
    }
  }

  private ratePlays(board: Board, ours: number, card: number): void {
    const own = has(card, ours);
    const rank = rankOf(card);
    const left = own * rank === this.highest ? this.nextHighest : this.highest;
    matrix.sum(
      row.CARD_SUM,
      row.TABLE_SUM,
      row.CARD + 13 * own + rank - 1,
      row.LEFT_BEST + left,
      row.ZERO,
    );
    for (let piles = this.summary.openPiles(card); piles; piles &= piles - 1) {
      const pile = 31 - Math.clz32(piles & -piles);
      const guard = clamp(board.guard(card, pile), 15);
      this.moves[this.count++] = playOf(card, pile);
      matrix.activate(
        row.PLAY_OUTPUT,
        row.CARD_SUM,
        row.PILE_SUMS + pile,
        row.NEW_GUARD + 32 * own + 16 * has(board.tops[pile], ours) + guard,
        row.NEW_THREAT + 12 * own + cap(this.summary.threats(colourOf(card), guard), 11),
      );
    }
  }
}
