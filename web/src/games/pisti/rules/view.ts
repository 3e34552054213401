/** A Pişti table as one viewer builds it from the events that they see. */

import { add, DECK } from "../../../domain/cards";
import type { PistiTable, PublicEvent, PublicEventOf, View } from "../../../domain/types";
import { FACE_DOWN, HAND, points } from "./laws";

export function applyEvent(
  table: PistiTable | null,
  event: PublicEvent,
  { seats }: View,
): Partial<View> {
  if (event.type === "deal_started") {
    const { dealer } = event;
    return { table: dealt(table, event, seats.length), dealer, turn: (dealer + 1) % seats.length };
  }
  return {
    table: table && applyToTable(table, event),
    ...(event.type === "hands_dealt" && { hand: event.hand ?? [] }),
  };
}

const dealt = (
  before: PistiTable | null,
  deal: PublicEventOf<"deal_started">,
  seats: number,
): PistiTable => ({
  game: "pisti",
  deal: deal.deal,
  pile: [deal.top],
  face_down: FACE_DOWN,
  stock: DECK.length - HAND,
  hands: Array(seats).fill(0),
  taken: [0, 0],
  points: [0, 0],
  bonuses: [0, 0],
  last_take: null,
  face_down_taken: [],
  seen: [...deal.buried, deal.top],
  totals: before?.totals ?? [0, 0],
  last_score: before?.last_score ?? null,
});

function applyToTable(table: PistiTable, event: PublicEvent): PistiTable {
  switch (event.type) {
    case "hands_dealt":
      return {
        ...table,
        hands: table.hands.map(() => HAND),
        stock: table.stock - HAND * table.hands.length,
      };
    case "card_played":
      return {
        ...table,
        hands: add(table.hands, event.seat, -1),
        pile: [...table.pile, event.card],
        seen: [...table.seen, event.card],
      };
    case "pile_taken": {
      const { seat, bonus, face_down = [] } = event;
      return {
        ...collected(table, seat % 2, event.cards, points(face_down) + bonus),
        bonuses: add(table.bonuses, seat % 2, bonus),
        last_take: { seat, cards: table.pile, bonus },
        face_down_taken: [...table.face_down_taken, ...face_down],
      };
    }
    case "pile_swept":
      return collected(table, event.team, event.cards, 0);
    case "deal_scored":
      return {
        ...table,
        totals: table.totals.map((was, team) => was + event.teams[team].total),
        last_score: event.teams,
      };
  }
  return table;
}

const collected = (table: PistiTable, team: number, cards: number, extra: number): PistiTable => ({
  ...table,
  pile: [],
  face_down: 0,
  taken: add(table.taken, team, cards),
  points: add(table.points, team, points(table.pile) + extra),
});
