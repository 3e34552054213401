/** Folds the events that a viewer sees into exactly the view that the server would give them. */

import * as piles from "../games/piles/rules/laws";
import { applyPilesEvent, built } from "../games/piles/rules/view";
import * as pisti from "../games/pisti/rules/laws";
import { applyPistiEvent, dealt } from "../games/pisti/rules/view";
import { put, without } from "./cards";
import type { Move, PublicEvent, PublicEventOf, Seat, View } from "./types";

export const applyEvent = (view: View | null, event: PublicEvent, you: number | null): View =>
  settled(step(view, event, you));

/** The view after all of `events`, which begin with the game's first unless they follow `view`. */
export function applyEvents(
  events: PublicEvent[],
  you: number | null,
  view: View | null = null,
): View | null {
  const last = events.reduce<View | null>((was, event) => step(was, event, you), view);
  return last && settled(last);
}

function step(view: View | null, event: PublicEvent, you: number | null): View {
  if (event.type === "game_created") return created(event, you);
  if (!view) throw new Error("A game begins with game_created");
  const table =
    view.table &&
    (view.table.game === "pisti"
      ? applyPistiEvent(view.table, event)
      : applyPilesEvent(view.table, event, you));
  return { ...view, table, ...changes(view, event), version: event.seq, you };
}

function created(event: PublicEventOf<"game_created">, you: number | null): View {
  const { id, game, options, commitment, seats, host, clock, offline, invite = null } = event;
  return {
    ...{ id, game, options, commitment, seats, host, clock, offline, invite, you },
    version: event.seq,
    status: "waiting",
    uncut: seats.flatMap((seat, at) => (seat.kind === "human" ? [at] : [])),
    dealer: null,
    turn: null,
    hand: [],
    legal: [],
    table: null,
    result: null,
  };
}

function changes(view: View, event: PublicEvent): Partial<View> {
  const seats = view.seats.length;
  switch (event.type) {
    case "seat_taken":
      return seated(view, event.seat, { kind: "human", name: event.name });
    case "seat_left":
      return seated(view, event.seat, { kind: "open" });
    case "bot_seated":
      return seated(view, event.seat, { kind: "bot", level: event.level });
    case "deck_cut":
      return { uncut: view.uncut.filter((seat) => seat !== event.seat) };
    case "deal_started": {
      const table = dealt(view.table?.game === "pisti" ? view.table : null, event, seats);
      return { table, dealer: event.dealer, turn: (event.dealer + 1) % seats };
    }
    case "castle_built": {
      const { dealer, hand = [] } = event;
      return { table: built(event), dealer, turn: (dealer + 1) % seats, hand };
    }
    case "hands_dealt":
      return { hand: event.hand ?? [] };
    case "card_played":
    case "turn_skipped":
      return { hand: without(view.hand, event.card), turn: (event.seat + 1) % seats };
    case "game_ended": {
      const { scores, winner, reason } = event;
      return { result: { scores, winner, reason }, turn: null };
    }
  }
  return {};
}

function seated(view: View, at: number, seat: Seat): Partial<View> {
  const uncut = view.uncut.filter((other) => other !== at);
  if (seat.kind === "human") uncut.push(at);
  return { seats: put(view.seats, at, seat), uncut: uncut.sort() };
}

/** Fills in the fields that follow from the others. */
function settled(view: View): View {
  const open = view.seats.some((seat) => seat.kind === "open");
  const status = view.result ? "over" : view.table ? "playing" : open ? "waiting" : "cutting";
  const invite = status === "waiting" ? view.invite : null;
  return { ...view, status, invite, legal: legal(view) };
}

function legal({ table, turn, you, hand, options }: View): Move[] {
  if (!table || you === null || turn !== you) return [];
  return table.game === "pisti"
    ? pisti.legal(hand)
    : piles.legal(hand, piles.tops(table.castle), options.cover);
}
