/** The part of a game that holds the deck. The first card doesn't need it, so it loads later. */

import type { Chance } from "./chance";
import { definitions, type PublicTable } from "./definition";
import type { Dice } from "./dice";
import type { GameEvent, LogEntry } from "./events";
import type { Card, GameName, Level, Move, Options, PublicEvent, View } from "./types";

/** What shared code reads of a game's whole table. `totals` are by team. */
export interface TableState {
  turn: number;
  hands: Card[][];
  totals: number[];
}

export interface Rules {
  start(seats: number, options: Options, chance: Chance): GameEvent[];
  /** A move by the seat on turn, which holds any card played. The first event is the move. */
  move(table: TableState, options: Options, move: Move, chance: Chance): GameEvent[];
  /** The move that one of the game's `moveEvents` records. */
  moveOf(event: GameEvent): Move;
  /** What happens next by itself: nothing if a seat must move, null if the game is done. */
  proceed(table: TableState, options: Options, chance: Chance): GameEvent[] | null;
  /** Scores a table on which somebody has resigned. */
  abandon(table: TableState): GameEvent[];
  evolve(table: TableState | null, event: GameEvent, seats: number): TableState;
  /** One of the game's own events without what `viewer` may not see. Undefined if it hides nothing. */
  redact(entry: LogEntry, viewer: number | null): PublicEvent | undefined;
  heuristic(level: Level, view: View, table: PublicTable, dice: Dice): Move;
  /** Starts a worker that runs `heuristic` and the search, and holds no other part of the rules. */
  startWorker(): Worker;
}

const loaded: Partial<Record<GameName, Rules>> = {};

/** Await this before anything that decides, evolves, redacts or chooses a move. */
export async function loadRules(): Promise<void> {
  await Promise.all(
    definitions.map(async (game) => {
      loaded[game.id] ??= (await game.loadRules()).default;
    }),
  );
}

export function rulesOf(name: GameName): Rules {
  const rules = loaded[name];
  if (!rules) throw new Error(`The rules of ${name} are not loaded. Await loadRules() first.`);
  return rules;
}
