/** Cards and moves as small integers. The numbers seed the random habits, so they are frozen. */

import { colour, DECK } from "../../../../domain/cards";
import type { Card, Move } from "../../../../domain/types";
import { rank, worth } from "../../rules/laws";

export const encode = (card: Card): number =>
  (colour(card) === "red" ? 32 : 0) + 2 * (rank(card) - 1) + ("HS".includes(card[1]) ? 1 : 0);

/** Black is 0, and red is 1. */
export const colourOf = (card: number): number => card >> 5;

export const rankOf = (card: number): number => ((card >> 1) & 15) + 1;

/** The card's bit in a set of the 26 cards of its colour, in which Aces are lowest. */
export const bitOf = (card: number): number => 1 << (card & 31);

export const CARDS = DECK.map(encode);

export const POINTS = new Int32Array(64);
for (const card of DECK) POINTS[encode(card)] = worth(card);

export const SKIP = -1;

export const playOf = (card: number, pile: number): number => 16 * card + pile;

export const cardOf = (play: number): number => play >> 4;

export const pileOf = (play: number): number => play & 15;

export const encodeMove = (move: Move): number =>
  move.type === "skip" ? SKIP : playOf(encode(move.card), move.pile ?? 0);

/** The same number for moves that differ only in the suit of a card of one colour. */
export const ignoringSuit = (move: number): number => move | 16;
