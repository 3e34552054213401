/** The parts of Piles that need no hidden card. */

import { colour, other, RANKS, sum } from "../../../domain/cards";
import type { Card, Colour, Move } from "../../../domain/types";

export const SEATS = 4;
export const HAND = 10;
const ROWS = 3;
export const COLUMNS = 4;
export const PILES = ROWS * COLUMNS;

const PLACES = [...Array(PILES).keys()];
const row = (pile: number) => Math.floor(pile / COLUMNS);

export const NEIGHBOURS: number[][] = PLACES.map((pile) =>
  PLACES.filter(
    (near) => Math.abs(row(near) - row(pile)) + Math.abs((near % COLUMNS) - (pile % COLUMNS)) === 1,
  ),
);

export const rank = (card: Card): number => RANKS.indexOf(card[0]) + 1;

export const worth = (card: Card): number => ({ A: 9, K: 4, Q: 3, J: 2 })[card[0]] ?? 1;

export const tops = (castle: Card[][]): Card[] => castle.map((pile) => pile[pile.length - 1]);

/** Its rank, plus one for each neighbour of its colour, minus one for each of the other. */
export function value(card: Card, pile: number, tops: Card[]): number {
  const own = colour(card);
  let counts = rank(card);
  for (const near of NEIGHBOURS[pile]) counts += colour(tops[near]) === own ? 1 : -1;
  return counts;
}

/** What a card counts when it tries to cover the other colour. */
export const strength = (card: Card, pile: number, tops: Card[], cover: unknown): number =>
  cover === "rank" ? rank(card) : value(card, pile, tops);

export const mayCover = (card: Card, pile: number, tops: Card[], cover: unknown): boolean =>
  colour(card) === colour(tops[pile]) ||
  strength(card, pile, tops, cover) > value(tops[pile], pile, tops);

/** A team scores only the cards of the other colour. */
export const points = (cards: Card[], team: Colour): number =>
  sum(cards.filter((card) => colour(card) !== team).map(worth));

export const castlePoints = (castle: Card[][], team: Colour): number =>
  points(castle.filter((pile) => colour(pile[pile.length - 1]) === team).flat(), team);

/** The teams' colours, once `seat` has played the game's first card. */
export const claim = (seat: number, card: Card): Colour[] =>
  seat % 2 ? [other(colour(card)), colour(card)] : [colour(card), other(colour(card))];

export function legal(hand: Card[], tops: Card[], cover: unknown): Move[] {
  const plays = hand.flatMap((card) =>
    PLACES.filter((pile) => mayCover(card, pile, tops, cover)).map(
      (pile): Move => ({ type: "play", card, pile }),
    ),
  );
  return [...plays, { type: "skip" }];
}
