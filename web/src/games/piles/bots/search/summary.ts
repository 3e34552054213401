/**
 * Facts about a position that the policy network reads many times, worked out once. The loops avoid
 * branching on cards, which a processor can't predict.
 */

import { HAND, NEIGHBOURS, PILES } from "../../rules/laws";
import type { Board } from "./board";
import { bitOf, colourOf, rankOf } from "./cards";

const WHOLE_COLOUR = (1 << 26) - 1;
/** Where the Jacks begin in a set of one colour's cards. */
const FIRST_COURT = 20;
const KING = 13;

const BITS_SET = new Uint8Array(1 << 13);
for (let bits = 1; bits < BITS_SET.length; bits++)
  BITS_SET[bits] = BITS_SET[bits >> 1] + (bits & 1);
const sizeOf = (cards: number): number => BITS_SET[cards & 8191] + BITS_SET[cards >> 13];

/** Four for each pile. Those that it lacks are a thirteenth pile, which is always empty. */
const SIDES = Uint8Array.from(NEIGHBOURS.flatMap((near) => [...near, PILES, PILES].slice(0, 4)));

export class Summary {
  /** For each colour, the set of its cards that the seat on turn can't see. */
  private readonly unseen = new Int32Array(2);
  /** At `2 * pile + colour`, the pile's points if that colour holds it. */
  private readonly held = new Int32Array(2 * (PILES + 1));
  /** For each colour, the points in the piles that it holds. */
  readonly totalHeld = new Int32Array(2);
  /** At `2 * rank + colour`, a bit for each pile on which such a card may be laid. */
  private readonly open = new Int32Array(2 * (KING + 2));

  read(board: Board): void {
    const { unseen, held, totalHeld, open } = this;
    for (let colour = 0; colour < 2; colour++) {
      unseen[colour] = WHOLE_COLOUR & ~board.shown[colour];
      totalHeld[colour] = 0;
    }
    for (let at = 0; at < board.held; at++) {
      const card = board.hands[HAND * board.seat + at];
      unseen[colourOf(card)] &= ~bitOf(card);
    }
    for (let at = 0; at < open.length; at++) open[at] = 0;
    for (let pile = 0; pile < PILES; pile++) {
      const top = board.tops[pile];
      const holder = colourOf(top);
      held[2 * pile + holder] = board.stake(pile);
      held[2 * pile + 1 - holder] = 0;
      totalHeld[holder] += board.stake(pile);
      const lowestCover = clamp(board.guard(top, pile), KING) + 1;
      open[holder] |= 1 << pile;
      open[2 * lowestCover + 1 - holder] |= 1 << pile;
    }
    for (let at = 2; at < open.length; at++) open[at] |= open[at - 2];
  }

  /** A bit for each pile on which this card may be laid. */
  openPiles(card: number): number {
    return this.open[2 * rankOf(card) + colourOf(card)];
  }

  /** The points in those of a pile's neighbours that this colour holds. */
  heldNear(pile: number, colour: number): number {
    const { held } = this;
    return (
      held[2 * SIDES[4 * pile] + colour] +
      held[2 * SIDES[4 * pile + 1] + colour] +
      held[2 * SIDES[4 * pile + 2] + colour] +
      held[2 * SIDES[4 * pile + 3] + colour]
    );
  }

  /** How many unseen cards could cover a card of this colour and guard. */
  threats(colour: number, guard: number): number {
    return sizeOf(this.unseen[1 - colour] >> (2 * guard));
  }

  unseenCourts(colour: number): number {
    return sizeOf(this.unseen[colour] >> FIRST_COURT);
  }

  unseenAces(colour: number): number {
    return sizeOf(this.unseen[colour] & 3);
  }
}

const positive = (value: number): number => value & ~(value >> 31);

/** `Math.min`, without the branch that V8 compiles it to. */
export const cap = (value: number, most: number): number => most - positive(most - value);

export const clamp = (value: number, most: number): number => cap(positive(value), most);
