/** The whole Piles table, and how events change it. */

import { put, without } from "../../../domain/cards";
import type { GameEvent } from "../../../domain/events";
import type { Card, Colour } from "../../../domain/types";
import { claim } from "./laws";

/** `forfeits` and `totals` are by team. */
export type Piles = {
  dealer: number;
  turn: number;
  hands: Card[][];
  castle: Card[][];
  colours: Colour[] | null;
  forfeits: Card[][];
  totals: number[];
  scored: boolean;
};

export function evolve(table: Piles | null, event: GameEvent, seats: number): Piles {
  if (event.type === "castle_built") {
    return {
      dealer: event.dealer,
      turn: (event.dealer + 1) % seats,
      hands: event.hands,
      castle: event.castle.map((card) => [card]),
      colours: null,
      forfeits: [[], []],
      totals: [0, 0],
      scored: false,
    };
  }
  if (!table) throw new Error("The castle has not been built");
  if (event.type === "castle_scored") {
    return { ...table, totals: event.teams.map((team) => team.total), scored: true };
  }
  if (event.type !== "card_played" && event.type !== "turn_skipped") {
    throw new Error(`Piles has no ${event.type}`);
  }
  const { seat, card } = event;
  const hands = put(table.hands, seat, without(table.hands[seat], card));
  const spent = { ...table, hands, turn: (seat + 1) % seats };
  if (event.type === "turn_skipped") {
    const team = seat % 2;
    return { ...spent, forfeits: put(table.forfeits, team, [...table.forfeits[team], card]) };
  }
  const pile = event.pile as number;
  const castle = put(table.castle, pile, [...table.castle[pile], card]);
  return { ...spent, castle, colours: table.colours ?? claim(seat, card) };
}
