/** The computer's moves and hints, on this device. */

import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { Command } from "../domain/commands";
import { HEURISTIC, isSearched, SEARCH } from "../domain/engines";
import type { LocalGame } from "../domain/localGame";
import type { GameName, Level, Move, Seat } from "../domain/types";
import { chooseInWorker, loadSearch, noSearch, searchInWorker } from "./workerClient";

/** The move that the server's computer would make for the seat on turn. */
export async function computerMove(table: LocalGame, level: Level): Promise<Command> {
  const { view, events } = table.visibleTo(table.turn);
  const [engine, move] = isSearched(level)
    ? [SEARCH, await searchInWorker(level, view, events, table.botSeed)]
    : [HEURISTIC, await chooseInWorker(level, view, table.botSeed)];
  return { type: "computer_move", move, engine };
}

/** The expert's move in the player's seat. Its seed, like the server's, is made of public values. */
export function suggest(table: LocalGame): Promise<Move> {
  const { view, events } = table.visibleTo(table.game.host);
  return searchInWorker(
    "expert",
    view,
    events,
    sha256(utf8ToBytes(`hint:${view.id}:${view.version}`)),
  );
}

/** Throws `noSearch` unless this device can play each of the computer's seats. */
export async function requireEngines(game: GameName, seats: Seat[]): Promise<void> {
  const searches = seats.some((seat) => seat.kind === "bot" && isSearched(seat.level));
  if (searches && !(await loadSearch(game))) throw noSearch();
}
