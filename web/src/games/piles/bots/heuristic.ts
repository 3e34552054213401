/** The heuristic for Piles. It must choose exactly the moves of the server's `thumb-1`. */

import { colour, other, sum } from "../../../domain/cards";
import type { Dice } from "../../../domain/dice";
import type { Card, Colour, Level, Move, PilesTable, View } from "../../../domain/types";
import { PILES, points, rank, tops, value, worth } from "../rules/laws";

/** Chances are counted in sixteenths. */
const SURE = 16;

export function choose(level: Level, view: View, table: PilesTable, dice: Dice): Move {
  const ours = table.colours?.[(view.you as number) % 2];
  if (level !== "easy") return dice.best(view.legal, (move) => gain(move, view.hand, table, ours));
  const noticed = dice.below(1 << PILES) | dice.below(1 << PILES);
  return dice.best(view.legal, (move) => easyScore(move, noticed, table, ours));
}

/** A beginner grabs the best pile that it notices, with no thought of keeping it, or else skips. */
function easyScore(move: Move, noticed: number, table: PilesTable, ours?: Colour): number {
  if (move.type === "skip") return 0;
  const at = move.pile as number;
  const [pile, laid] = [table.castle[at], colour(move.card)];
  const futile = laid === colour(pile[pile.length - 1]) || ours === other(laid);
  return (noticed >> at) & 1 && !futile ? sum(pile.map(worth)) : -1;
}

/** A move's gain, less what its card was worth in the hand. */
function gain(move: Move, hand: Card[], table: PilesTable, claimed?: Colour): number {
  const later = hand.length - 1;
  if (move.type === "skip") {
    if (!claimed) return 0;
    const kept = sum(hand.map((card) => inHand(card, claimed, later)));
    return Math.floor((SURE * points(hand, claimed) - kept) / hand.length);
  }
  const [card, at, shown] = [move.card, move.pile as number, tops(table.castle)];
  const ours = claimed ?? colour(card);
  const [won, lost] = [points(table.castle[at], ours), points(table.castle[at], other(ours))];
  const before = expectedMargin(won, lost, colour(shown[at]) === ours, table.values[at]);
  const after =
    colour(card) === ours
      ? expectedMargin(won, lost + worth(card), true, value(card, at, shown))
      : expectedMargin(won + worth(card), lost, false, value(card, at, shown));
  return after - before - inHand(card, ours, later);
}

/** A pile's likely margin: the higher its top card's value, the safer its holder. */
function expectedMargin(won: number, lost: number, ours: boolean, topValue: number): number {
  const holds = Math.min(SURE, 9 + topValue);
  const chance = ours ? holds : SURE - holds;
  return won * chance - lost * (SURE - chance);
}

/** The other colour scores if forfeited; a high card of our own can take a pile later. */
function inHand(card: Card, ours: Colour, later: number): number {
  if (!later) return 0;
  if (colour(card) !== ours) return 11 * worth(card);
  return 3 * Math.max(0, rank(card) - 6) * Math.min(later, 5);
}
