import type { Card, Colour } from "./types";

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const JACK = "J";
export const DECK: Card[] = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

export const colour = (card: Card): Colour =>
  card[1] === "D" || card[1] === "H" ? "red" : "black";

export const other = (than: Colour): Colour => (than === "red" ? "black" : "red");

export const without = (cards: Card[], card?: Card): Card[] =>
  cards.filter((held) => held !== card);

/** `items` with one place changed. */
export const put = <T>(items: T[], at: number, item: T): T[] =>
  items.map((was, place) => (place === at ? item : was));

export const add = (counts: number[], at: number, more: number): number[] =>
  put(counts, at, counts[at] + more);

export const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
