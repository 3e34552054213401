/** A game's whole state, secrets included, and how events change it. */

import { awayAfter } from "./absence";
import { put } from "./cards";
import { Chance } from "./chance";
import { definitionOf } from "./definition";
import type { EventOf, GameEvent } from "./events";
import { rulesOf, type TableState } from "./rules";
import { identity } from "./seats";
import { laterTerms } from "./terms";
import type { Result, Seat, Status } from "./types";

/** `moves` counts the moves of all seats. `hinted` says if this turn had a hint. */
export type GameState = Omit<EventOf<"game_created">, "type"> & {
  cuts: (string | null)[];
  version: number;
  moves: number;
  hinted: boolean;
  carried?: boolean;
  away?: number[];
  ratings?: number[];
  table: TableState | null;
  result: Result | null;
};

export function status({ result, table, seats }: GameState): Status {
  if (result) return "over";
  if (table) return "playing";
  return seats.some((seat) => seat.kind === "open") ? "waiting" : "cutting";
}

export const turn = ({ table, result }: GameState): number | null =>
  table && !result ? table.turn : null;

/** The people who have yet to cut. */
export const uncut = ({ seats, cuts, preset }: GameState): number[] =>
  seats.flatMap((seat, at) => (seat.kind === "human" && cuts[at] === null && !preset ? [at] : []));

export const cutsMade = (game: GameState): string[] => game.cuts.filter((cut) => cut !== null);

export const chance = (game: GameState): Chance => new Chance(game.secret ?? "", cutsMade(game));

export function evolve(game: GameState | null, event: GameEvent): GameState {
  if (game) {
    const away = awayAfter(game, event, definitionOf(game.game).moveEvents.includes(event.type));
    return { ...game, ...changes(game, event), ...away, version: game.version + 1 };
  }
  if (event.type !== "game_created") throw new Error("A game begins with game_created");
  const { id, options, seats, host, commitment, secret, invite, clock, offline } = event;
  return {
    ...{ id, game: event.game, options, seats, host, commitment, secret, invite, clock, offline },
    ...laterTerms(event),
    cuts: seats.map((_, at) => (at === host && event.preset?.cut) || null),
    version: 1,
    moves: 0,
    hinted: false,
    table: null,
    result: null,
  };
}

export function fold(events: GameEvent[], from: GameState | null = null): GameState {
  const game = events.reduce(evolve, from);
  if (!game) throw new Error("A game has at least one event");
  return game;
}

function changes(game: GameState, event: GameEvent): Partial<GameState> {
  const table = () => rulesOf(game.game).evolve(game.table, event, game.seats.length);
  const seated = (at: number, seat: Seat) => ({
    seats: put(game.seats, at, seat),
    cuts: put(game.cuts, at, null),
  });
  const { moveEvents } = definitionOf(game.game);
  if (moveEvents.includes(event.type)) {
    return { table: table(), moves: game.moves + 1, hinted: false };
  }
  switch (event.type) {
    case "deck_cut":
      return { cuts: put(game.cuts, event.seat, event.entropy) };
    case "seat_taken":
      return seated(event.seat, { kind: "human", ...identity(event) });
    case "seat_left":
      return seated(event.seat, { kind: "open" });
    case "bot_seated":
      return seated(event.seat, { kind: "bot", level: event.level });
    case "hint_given":
      return { hinted: true };
    case "game_carried":
      return { carried: true };
    case "rating_decided":
      return { rated: event.counts || undefined, ratings: event.ratings };
    case "player_resigned":
    case "player_away":
    case "player_returned":
    case "game_claimed":
    case "game_called_off":
      return {};
    case "game_ended":
      return { result: { scores: event.scores, winner: event.winner, reason: event.reason } };
  }
  return { table: table() };
}
