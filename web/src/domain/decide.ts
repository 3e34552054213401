/** Which events follow from a command, in any game. */

import { canClaim } from "./absence";
import { type Command, Illegal } from "./commands";
import { definitionOf } from "./definition";
import type { GameEvent } from "./events";
import { decideAtPublicTable } from "./publicTables";
import { decideRating, requireIdle } from "./rated";
import { rulesOf } from "./rules";
import { identity, isMultiplayer, isSolo } from "./seats";
import { chance, fold, type GameState, status, uncut } from "./state";
import type { Move, Result } from "./types";

/** The events of one command, with all that follows by itself, and their state. Throws Illegal. */
export function decide(
  before: GameState,
  seat: number,
  command: Command,
): [GameEvent[], GameState] {
  if (before.result) throw new Illegal("game_over", "This game is over.");
  return withConsequences(decideCommand(before, seat, command), before);
}

/** A game's first events, and their state. Only a preset deal follows at once. */
export const begin = (created: GameEvent): [GameEvent[], GameState] =>
  withConsequences([created], null);

function withConsequences(events: GameEvent[], before: GameState | null): [GameEvent[], GameState] {
  let game = fold(events, before);
  for (let next = automaticEvents(game); next.length; next = automaticEvents(game)) {
    events.push(...next);
    game = fold(next, game);
  }
  return [events, game];
}

/** The seat and command that begin with this event, or null if it only follows another. */
export function commandFor(game: GameState, event: GameEvent): [number, Command] | null {
  if (definitionOf(game.game).moveEvents.includes(event.type)) {
    const move = rulesOf(game.game).moveOf(event);
    const { seat, engine } = event as { seat: number; engine?: string };
    return [seat, engine == null ? move : { type: "computer_move", move, engine }];
  }
  switch (event.type) {
    case "deck_cut":
      return [event.seat, { type: "cut", entropy: event.entropy }];
    case "hint_given":
      return [event.seat, { type: "hint", move: event.move }];
    case "game_carried":
      return [event.seat, { type: "carry" }];
    case "player_resigned":
      return [event.seat, { type: "resign", ...(event.idle && { idle: true }) }];
    case "rating_decided":
      return [0, { ...event, type: "decide_rating" }];
    case "player_away":
      return [event.seat, { type: "mark_away" }];
    case "player_returned":
      return [event.seat, { type: "back" }];
    case "game_claimed":
      return [event.seat, { type: "claim" }];
    case "seat_taken":
      return [event.seat, { type: "sit", ...identity(event) }];
    case "seat_left":
      return event.freed
        ? [game.host, { type: "unseat", seat: event.seat }]
        : [event.seat, { type: "leave" }];
    case "bot_seated":
      return game.public
        ? [event.seat, { type: "fill_seats", level: event.level }]
        : [game.host, { type: "seat_bot", seat: event.seat, level: event.level }];
    case "game_called_off":
      return [event.seat, { type: "call_off", reason: event.reason }];
  }
  return null;
}

function ensure(holds: unknown, code: string, detail: string): asserts holds {
  if (!holds) throw new Illegal(code, detail);
}

function decideCommand(game: GameState, seat: number, command: Command): GameEvent[] {
  const kind = game.seats[seat]?.kind;
  ensure(kind, "no_such_seat", `This table has no seat ${seat}.`);
  const atPublicTable = decideAtPublicTable(game, seat, command);
  if (atPublicTable) return atPublicTable;
  ensure(command.type !== "fill_seats", "seat_not_open", "No public table has an open seat here.");
  if (command.type === "computer_move") {
    const detail = "The computer moves for a person only on a turn clock.";
    ensure(kind === "bot" || game.clock != null, "no_clock", detail);
    const [first, ...rest] = decideMove(game, seat, command.move);
    return [{ ...first, engine: command.engine } as GameEvent, ...rest];
  }
  if (command.type === "sit") {
    requireOpen(game, seat);
    return [{ type: "seat_taken", seat, ...identity(command) }];
  }
  if (command.type === "decide_rating") return decideRating(game, command);
  ensure(kind === "human", "not_a_person", `No person sits in seat ${seat}.`);
  switch (command.type) {
    case "hint":
      ensure(game.hints !== false, "no_hints", "This game is played without hints.");
      decideMove(game, seat, command.move);
      ensure(!game.hinted, "already_hinted", "You have had a hint for this move.");
      return [{ type: "hint_given", seat, move: command.move }];
    case "carry": {
      const barred =
        game.clock != null || game.rated || game.preset || game.offline || game.carried;
      ensure(isSolo(game) && !barred, "cannot_carry", "This game can't be carried.");
      ensure(game.table, "not_started", "A game can be carried once the cards are dealt.");
      return [{ type: "game_carried", seat }];
    }
    case "resign":
      if (command.idle) {
        requireIdle(game, seat);
        const ending = endedEarly(game, 1 - (seat % 2), "idle");
        return [{ type: "player_resigned", seat, idle: true }, ...ending];
      }
      return [{ type: "player_resigned", seat }, ...endedEarly(game, 1 - (seat % 2), "resigned")];
    case "mark_away": {
      const limited = game.clock != null || isMultiplayer(game);
      const awaited = limited && seat === game.table?.turn && !game.away?.includes(seat);
      ensure(awaited, "not_awaited", `The table is not waiting for seat ${seat}.`);
      return [{ type: "player_away", seat }];
    }
    case "back": {
      const playedFor = game.clock != null && game.away?.includes(seat);
      ensure(playedFor, "not_away", `The computer is not playing for seat ${seat}.`);
      return [{ type: "player_returned", seat }];
    }
    case "claim":
      ensure(canClaim(game, seat), "cannot_claim", "No opponent is away, or you are too.");
      return [{ type: "game_claimed", seat }, ...endedEarly(game, seat % 2, "claimed")];
    case "cut":
      ensure(uncut(game).includes(seat), "already_cut", "You have already cut the deck.");
      break;
    case "seat_bot":
    case "unseat":
    case "leave":
    case "call_off":
      break;
    default:
      return decideMove(game, seat, command);
  }
  ensure(!game.table, "already_dealt", "The cards have been dealt. Play on, or resign.");
  switch (command.type) {
    case "cut": {
      const detail = "`entropy` must be 1 to 64 characters of 0-9, a-z and A-Z.";
      ensure(/^[0-9a-zA-Z]{1,64}$/.test(command.entropy), "malformed", detail);
      return [{ type: "deck_cut", seat, entropy: command.entropy }];
    }
    case "seat_bot":
      requireHost(game, seat);
      requireOpen(game, command.seat);
      return [{ type: "bot_seated", seat: command.seat, level: command.level }];
    case "unseat": {
      ensure(!game.public, "not_the_host", "A public table has no host.");
      requireHost(game, seat);
      const guest = command.seat !== seat && game.seats[command.seat]?.kind === "human";
      ensure(guest, "cannot_unseat", `No guest sits in seat ${command.seat}.`);
      return [{ type: "seat_left", seat: command.seat, freed: true }];
    }
    case "leave": {
      const detail = "You can't leave this table now. Call the game off.";
      ensure(seat !== game.host && status(game) === "waiting", "cannot_leave", detail);
      return [{ type: "seat_left", seat }];
    }
    case "call_off":
      if (status(game) === "waiting") requireHost(game, seat);
      return [
        { type: "game_called_off", seat, reason: command.reason ?? "by_player" },
        { type: "game_ended", scores: [0, 0], winner: null, reason: "called_off" },
      ];
  }
}

function endedEarly(game: GameState, winner: number, reason: Result["reason"]): GameEvent[] {
  const scored = game.table ? rulesOf(game.game).abandon(game.table) : [];
  const scores = fold(scored, game).table?.totals ?? [0, 0];
  return [...scored, { type: "game_ended", scores, winner, reason }];
}

function decideMove(game: GameState, seat: number, move: Move): GameEvent[] {
  const { table } = game;
  ensure(table, "not_started", "No cards are dealt until every person has sat down and cut.");
  ensure(seat === table.turn, "not_your_turn", `It is the turn of seat ${table.turn}.`);
  if (move.type === "play") {
    const held = table.hands[seat].includes(move.card);
    ensure(held, "card_not_in_hand", `You don't hold ${move.card}.`);
  }
  return rulesOf(game.game).move(table, game.options, move, chance(game));
}

function automaticEvents(game: GameState): GameEvent[] {
  const { table, options } = game;
  const rules = rulesOf(game.game);
  if (game.result) return [];
  if (!table) {
    const ready = status(game) === "cutting" && !uncut(game).length;
    return ready ? rules.start(game.seats.length, options, chance(game)) : [];
  }
  const [first, second] = table.totals;
  const winner = first === second ? null : Number(second > first);
  const ended: GameEvent = { type: "game_ended", scores: table.totals, winner, reason: "played" };
  return rules.proceed(table, options, chance(game)) ?? [ended];
}

function requireHost(game: GameState, seat: number): void {
  ensure(seat === game.host, "not_the_host", "Only the player who set up the table can do that.");
}

function requireOpen(game: GameState, seat: number): void {
  ensure(game.seats[seat]?.kind === "open", "seat_not_open", `Seat ${seat} is not open.`);
}
