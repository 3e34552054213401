/** A Piles table as one viewer builds it from the events that they see. */

import { add, put } from "../../../domain/cards";
import type { PilesTable, PublicEvent, PublicEventOf, View } from "../../../domain/types";
import { castlePoints, claim, HAND, points, SEATS, tops, value } from "./laws";

type Laid = Omit<PilesTable, "values" | "points">;

export function applyEvent(
  table: PilesTable | null,
  event: PublicEvent,
  { you }: View,
): Partial<View> {
  if (event.type !== "castle_built") return { table: table && applyToTable(table, event, you) };
  const { dealer, hand = [] } = event;
  return { table: built(event), dealer, turn: (dealer + 1) % SEATS, hand };
}

const built = (event: PublicEventOf<"castle_built">): PilesTable =>
  withValues(
    {
      game: "piles",
      castle: event.castle.map((card) => [card]),
      colours: null,
      hands: Array(SEATS).fill(HAND),
      skips: Array(SEATS).fill(0),
      forfeits: [],
      score: null,
    },
    null,
  );

export function applyToTable(
  table: PilesTable,
  event: PublicEvent,
  you: number | null,
): PilesTable {
  if (event.type === "castle_scored") return { ...table, score: event.teams };
  if (event.type !== "card_played" && event.type !== "turn_skipped") return table;
  const next = { ...table, hands: add(table.hands, event.seat, -1) };
  if (event.type === "card_played") {
    const pile = event.pile as number;
    next.castle = put(table.castle, pile, [...table.castle[pile], event.card]);
    next.colours ??= claim(event.seat, event.card);
  } else {
    next.skips = add(table.skips, event.seat, 1);
    if (event.card) next.forfeits = [...table.forfeits, event.card];
  }
  return withValues(next, you);
}

/** Adds what can be read off the table. `forfeits` are the viewer's own. */
function withValues(table: Laid, you: number | null): PilesTable {
  const shown = tops(table.castle);
  const known = table.colours?.map(
    (own, team) =>
      castlePoints(table.castle, own) +
      (you !== null && you % 2 === team ? points(table.forfeits, own) : 0),
  );
  const values = shown.map((top, pile) => value(top, pile, shown));
  return { ...table, values, points: known ?? [0, 0] };
}
