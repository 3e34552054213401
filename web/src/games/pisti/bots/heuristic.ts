/** The heuristic for Pişti. It must choose exactly the moves of the server's `thumb-1`. */

import { JACK } from "../../../domain/cards";
import type { Dice } from "../../../domain/dice";
import type { Card, Level, Move, PistiTable, View } from "../../../domain/types";
import { points, worth } from "../rules/laws";

const MATCH = 2000;
const JACK_TAKES = 1000;

export function choose(level: Level, { hand }: View, table: PistiTable, dice: Dice): Move {
  const score = level === "easy" ? easyScore : mediumScore;
  return { type: "play", card: dice.best(hand, (card) => score(card, table, hand)) };
}

const matches = (card: Card, { pile }: PistiTable) => card[0] === pile.at(-1)?.[0];

/** Takes whatever can be taken, spends a Jack on any pile, and counts no cards. */
function easyScore(card: Card, table: PistiTable): number {
  if (matches(card, table)) return MATCH;
  if (card[0] === JACK) return table.pile.length ? JACK_TAKES : -JACK_TAKES;
  return 0;
}

/** Saves a Jack for a pile worth having, and lays the card least likely to be matched. */
function mediumScore(card: Card, table: PistiTable, hand: Card[]): number {
  const [size, shown] = [table.pile.length + table.face_down, points(table.pile)];
  if (matches(card, table)) return MATCH + worth(card);
  if (card[0] === JACK) return size >= 3 || shown ? JACK_TAKES : -JACK_TAKES;
  const alike = (cards: Card[]) => cards.filter((other) => other[0] === card[0]).length;
  const unseen = 4 - alike([...table.seen, ...table.face_down_taken, ...hand]);
  const twins = alike(hand) - 1;
  const atStake = size ? 7 + 7 * (shown + worth(card)) + size : 40 + 4 * worth(card);
  const kept = size && !twins ? 4 * Math.max(0, 2 - unseen) : 0;
  return 16 * twins - unseen * atStake - worth(card) - kept;
}
