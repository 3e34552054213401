/** Folds the events that a viewer sees into exactly the view that the server would give them. */

import { awayAfter } from "./absence";
import { put, without } from "./cards";
import { definitionOf } from "./definition";
import { identity } from "./seats";
import { laterTerms } from "./terms";
import type { Move, PublicEvent, PublicEventOf, Seat, View } from "./types";

export const applyEvent = (view: View | null, event: PublicEvent, you: number | null): View =>
  withDerived(step(view, event, you));

/** The view after all of `events`, which begin with the game's first unless they follow `view`. */
export function applyEvents(
  events: PublicEvent[],
  you: number | null,
  view: View | null = null,
): View | null {
  const last = events.reduce<View | null>((was, event) => step(was, event, you), view);
  return last && withDerived(last);
}

function step(view: View | null, event: PublicEvent, you: number | null): View {
  if (event.type === "game_created") return created(event, you);
  if (!view) throw new Error("A game begins with game_created");
  const before = { ...view, you };
  const game = definitionOf(view.game);
  const own = game.applyEvent(view.table, event, before);
  const away = awayAfter(view, event, game.moveEvents.includes(event.type));
  return { ...before, ...changes(view, event), ...away, ...own, version: event.seq };
}

function created(event: PublicEventOf<"game_created">, you: number | null): View {
  const { id, game, options, commitment, seats, host, clock, offline, invite = null } = event;
  return {
    ...{ id, game, options, commitment, seats, host, clock, offline, invite, you },
    ...laterTerms(event),
    version: event.seq,
    status: "waiting",
    uncut: seats.flatMap((seat, at) => (seat.kind === "human" && !event.preset ? [at] : [])),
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
      return seated(view, event.seat, { kind: "human", ...identity(event) });
    case "seat_left":
      return seated(view, event.seat, { kind: "open" });
    case "bot_seated":
      return seated(view, event.seat, { kind: "bot", level: event.level });
    case "deck_cut":
      return { uncut: view.uncut.filter((seat) => seat !== event.seat) };
    case "card_played":
    case "turn_skipped":
      return { hand: without(view.hand, event.card), turn: (event.seat + 1) % seats };
    case "rating_decided":
      return { rated: event.counts || undefined };
    case "game_carried":
      return { carried: true };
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
function withDerived(view: View): View {
  const open = view.seats.some((seat) => seat.kind === "open");
  const status = view.result ? "over" : view.table ? "playing" : open ? "waiting" : "cutting";
  const invite = status === "waiting" ? view.invite : null;
  return { ...view, status, invite, legal: legal(view) };
}

function legal(view: View): Move[] {
  const { game, table, turn, you } = view;
  return table && you !== null && turn === you ? definitionOf(game).legal(table, view) : [];
}
