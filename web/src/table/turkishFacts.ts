/** What each game's Turkish coach sentences are made from. They avoid suffixes on numbers. */

import { RANKS, SUITS } from "../domain/cards";
import type { Card, Colour } from "../domain/types";
import words from "./tr";

type Counts = "after" | "before" | "cards" | "gone" | "hand" | "held" | "jacks" | "piles";
export type Facts = Record<Counts | "points" | "swing" | "threats" | "unseen", number> & {
  rank: string;
  card: Card;
  top: Card;
  colour: Colour;
};

export type Sentences = Record<string, (facts: Facts) => string>;

export const rank = (of: string) => words.ranks[RANKS.indexOf(of[0])];
export const name = (card: Card) => words.card(RANKS.indexOf(card[0]), SUITS.indexOf(card[1]));
