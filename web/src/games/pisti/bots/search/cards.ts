/** Cards as small integers, which the search can copy and compare without allocating. */

import { DECK, JACK as JACK_RANK, RANKS, SUITS } from "../../../../domain/cards";
import type { Card } from "../../../../domain/types";
import { worth } from "../../rules/laws";

export const encode = (card: Card): number => 4 * RANKS.indexOf(card[0]) + SUITS.indexOf(card[1]);

export const rankOf = (card: number): number => card >> 2;

export const JACK = RANKS.indexOf(JACK_RANK);

export const POINTS = new Int32Array(DECK.length);
for (const card of DECK) POINTS[encode(card)] = worth(card);

/** Up to four cards in order, six bits for each, with the first lowest. */
export type Hand = number;

export const cardAt = (hand: Hand, place: number): number => (hand >> (6 * place)) & 63;

/** A hand of `size` cards, followed by `more`. */
export const joined = (hand: Hand, size: number, more: Hand): Hand => hand | (more << (6 * size));

export const handOf = (cards: number[]): Hand =>
  cards.reduce((hand, card, place) => joined(hand, place, card), 0);

export function withoutPlace(hand: Hand, place: number): Hand {
  const before = (1 << (6 * place)) - 1;
  return (hand & before) | ((hand >> 6) & ~before);
}

/** How many of up to three cards have each rank, in two bits for each. Counts can be added. */
export type RankCounts = number;

export const oneOfRank = (rank: number): RankCounts => 1 << (2 * rank);

export const countOf = (counts: RankCounts, rank: number): number => (counts >> (2 * rank)) & 3;
