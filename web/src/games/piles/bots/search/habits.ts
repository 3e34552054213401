/** The ways in which a seat may play Piles, as the search imagines them. */

import { scramble } from "../../../../domain/search/random";
import { HAND, PILES } from "../../rules/laws";
import type { Board } from "./board";
import { playOf, SKIP } from "./cards";

/** Plays by the policy network. */
export const SHARP = 0;
/** Plays for the castle as it stands. */
export const GRABBING = 1;
const SKIPPING = 2;
/** Plays at random. */
const WILD = 3;

export const HABITS = [SHARP, GRABBING, SKIPPING, WILD];

/** The move of any habit but SHARP, given 32 random bits. */
export function playByHabit(board: Board, habit: number, luck: number): number {
  if (habit === SKIPPING) return SKIP;
  let choice = SKIP;
  let most = -Infinity;
  for (let at = 0; at < board.held; at++) {
    const card = board.hands[HAND * board.seat + at];
    for (let pile = 0; pile < PILES; pile++) {
      if (!board.mayLay(card, pile)) continue;
      const move = playOf(card, pile);
      const tieBreak = scramble((luck + move) | 0) >>> 0;
      const worth = (habit === GRABBING ? board.gain(card, pile) * 2 ** 32 : 0) + tieBreak;
      if (worth > most) {
        choice = move;
        most = worth;
      }
    }
  }
  return choice;
}
