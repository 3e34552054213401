/** The whole Pişti table, and how events change it. */

import { add, put, without } from "../../../domain/cards";
import type { EventOf, GameEvent } from "../../../domain/events";
import type { Card } from "../../../domain/types";
import { HAND } from "./laws";

export type Pisti = {
  deal: number;
  dealer: number;
  turn: number;
  hands: Card[][];
  stock: Card[];
  pile: Card[];
  taken: Card[][];
  bonuses: number[];
  lastTaker: number | null;
  totals: number[];
  scored: boolean;
};

export function evolve(before: Pisti | null, event: GameEvent, seats: number): Pisti {
  if (event.type === "deal_started") return dealt(before, event, seats);
  if (!before) throw new Error("No deal has started");
  const table = before;
  const collected = (team: number): Pisti => ({
    ...table,
    pile: [],
    taken: put(table.taken, team, [...table.taken[team], ...table.pile]),
  });
  switch (event.type) {
    case "card_played":
      return {
        ...table,
        turn: (event.seat + 1) % seats,
        hands: put(table.hands, event.seat, without(table.hands[event.seat], event.card)),
        pile: [...table.pile, event.card],
      };
    case "pile_taken": {
      const bonuses = add(table.bonuses, event.seat % 2, event.bonus);
      return { ...collected(event.seat % 2), bonuses, lastTaker: event.seat };
    }
    case "hands_dealt":
      return { ...table, hands: event.hands, stock: table.stock.slice(HAND * seats) };
    case "pile_swept":
      return collected(event.team);
    case "deal_scored": {
      const totals = table.totals.map((was, team) => was + event.teams[team].total);
      return { ...table, totals, scored: true };
    }
  }
  throw new Error(`Pişti has no ${event.type}`);
}

function dealt(before: Pisti | null, event: EventOf<"deal_started">, seats: number): Pisti {
  const { deal, dealer, deck, buried = 0 } = event;
  return {
    deal,
    dealer,
    turn: (dealer + 1) % seats,
    hands: Array(seats).fill([]),
    stock: deck.slice(HAND),
    pile: [...deck.slice(HAND - buried, HAND), ...deck.slice(0, HAND - buried)],
    taken: [[], []],
    bonuses: [0, 0],
    lastTaker: null,
    totals: before?.totals ?? [0, 0],
    scored: false,
  };
}
