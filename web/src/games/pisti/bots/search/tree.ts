/**
 * Tries every order of our cards in each imagined world, to the end of the hand.
 *
 * Results are pooled by what we would see at each of our turns, and the best later card is chosen
 * for each pool and not for each world. So no plan relies on knowing a hidden card.
 */

import { CERTAIN } from "../../../../domain/search/race";
import { type Random, scramble } from "../../../../domain/search/random";
import { HAND } from "../../rules/laws";
import { Board } from "./board";
import { cardAt, rankOf } from "./cards";
import { playByHabit } from "./habits";
import type { Guess } from "./inference";
import { Outlook } from "./outlook";

const WORLDS_A_FACE_DOWN_SWAP = 8;
const OBSERVATIONS = 16;

/** Our first card, what we see next, our second card, what we see then, and our third card. */
const leafAt = (first: number, seen: number, second: number, later: number, third: number) =>
  (((first * OBSERVATIONS + seen) * 3 + second) * OBSERVATIONS + later) * 2 + third;
const LEAVES = leafAt(HAND, 0, 0, 0, 0);

type Totals = { chance: number; margin: number };

/** A point counts for a two-thousandth of a win, which is enough to play out a settled game. */
const worth = ({ chance, margin }: Totals): number => chance + Math.floor(margin / 8);

export class Tree {
  private readonly chances = new Float64Array(LEAVES);
  private readonly margins = new Float64Array(LEAVES);
  /** Room for the world, and for the position after each of our three choices. */
  private readonly boards: Board[];
  private readonly outlook: Outlook;
  private readonly end: number;
  /** How many cards there are to choose from at our second turn, and at our third. */
  private readonly seconds: number;
  private readonly thirds: number;

  constructor(
    { rules, dealtAt, held }: Board,
    private readonly guess: Guess,
    private readonly random: Random,
  ) {
    this.boards = Array.from({ length: 4 }, () => new Board(rules));
    this.outlook = new Outlook(rules.seats);
    this.end = dealtAt + HAND * rules.seats;
    this.seconds = Math.max(1, held - 1);
    this.thirds = Math.max(1, held - 2);
  }

  /** Adds worlds under the cards at these places, and gives the worth that each card gained. */
  grow(places: number[], worlds: number): number[] {
    const before = places.map((place) => this.worthOf(place));
    for (let count = 0; count < worlds; count++) {
      if (count % WORLDS_A_FACE_DOWN_SWAP === 0) this.guess.resampleFaceDown();
      this.guess.resampleHands();
      this.guess.fill(this.boards[0]);
      const luck = this.random.roll();
      for (const place of places) this.tryEveryOrder(place, luck);
    }
    return places.map((place, at) => this.worthOf(place) - before[at]);
  }

  private tryEveryOrder(first: number, luck: number): void {
    const { boards, outlook } = this;
    const edge = this.guess.carelessEdge();
    const weLead = boards[0].seat % 2 === 0;
    const seen = this.playRound(boards[1].copy(boards[0]), first, luck);
    for (let second = 0; second < this.seconds; second++) {
      const later = this.playRound(boards[2].copy(boards[1]), second, luck);
      for (let third = 0; third < this.thirds; third++) {
        const last = boards[3].copy(boards[2]);
        this.playRound(last, third, luck);
        this.playRound(last, 0, luck);
        last.settle();
        outlook.evaluate(last, edge);
        const leaf = leafAt(first, seen, second, later, third);
        this.chances[leaf] += weLead ? outlook.chance : CERTAIN - outlook.chance;
        this.margins[leaf] += weLead ? outlook.margin : -outlook.margin;
      }
    }
  }

  /** Plays our card and the replies, if the hand isn't over, and gives what we then observe. */
  private playRound(board: Board, place: number, luck: number): number {
    if (board.turn === this.end) return 0;
    const us = board.seat;
    board.play(place);
    while (board.turn < this.end) {
      if (board.seat === us) return observe(board);
      const habit = this.guess.habits[board.seat];
      board.play(playByHabit(board, habit, scramble((luck + board.turn) | 0)));
    }
    return 0;
  }

  /** Of the best plan that begins with this card, over all the worlds so far. */
  private worthOf(first: number): number {
    return worth(
      bestPlan(this.seconds, (seen, second) =>
        bestPlan(this.thirds, (later, third) => {
          const leaf = leafAt(first, seen, second, later, third);
          return { chance: this.chances[leaf], margin: this.margins[leaf] };
        }),
      ),
    );
  }
}

/** Which of our cards matches the top, and whether the pile is empty, lone, plain or has points. */
function observe({ hands, seat, held, top, size, pilePoints }: Board): number {
  let match = 0;
  for (let at = 0; at < held; at++) if (rankOf(cardAt(hands[seat], at)) === top) match = at + 1;
  return 4 * match + (size < 2 ? size : pilePoints > 0 ? 3 : 2);
}

/** The totals if we answer each observation with the best of so many cards. */
function bestPlan(cards: number, totals: (observed: number, card: number) => Totals): Totals {
  const sum = { chance: 0, margin: 0 };
  for (let observed = 0; observed < OBSERVATIONS; observed++) {
    let best = totals(observed, 0);
    for (let card = 1; card < cards; card++) {
      const other = totals(observed, card);
      if (worth(other) > worth(best)) best = other;
    }
    sum.chance += best.chance;
    sum.margin += best.margin;
  }
  return sum;
}
