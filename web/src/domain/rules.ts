/** The games on offer. */

import * as piles from "../games/piles/rules/decide";
import { evolve as evolvePiles, type Piles } from "../games/piles/rules/state";
import * as pisti from "../games/pisti/rules/decide";
import { evolve as evolvePisti, type Pisti } from "../games/pisti/rules/state";
import type { Chance } from "./chance";
import type { GameEvent } from "./events";
import type { GameName, Move, Options } from "./types";

export type TableState = Pisti | Piles;

interface Rules {
  seatCounts: number[];
  /** Each option's values, the default first. */
  options: Record<string, Options[string][]>;
  start(seats: number, options: Options, chance: Chance): GameEvent[];
  /** A move by the seat on turn, which holds the card. The first event is the move. */
  move(table: TableState, options: Options, move: Move, chance: Chance): GameEvent[];
  /** What happens next by itself: nothing if a seat must move, null if the game is done. */
  proceed(table: TableState, options: Options, chance: Chance): GameEvent[] | null;
  /** Scores a table on which somebody has resigned. */
  abandon(table: TableState): GameEvent[];
  evolve(table: TableState | null, event: GameEvent, seats: number): TableState;
}

export const GAMES: Record<GameName, Rules> = {
  pisti: {
    ...pisti,
    evolve: evolvePisti,
    seatCounts: [2, 4],
    options: {
      target: [null, 101, 151],
      last_card_pisti: [true, false],
      jack_up: ["stays", "buried"],
    },
  },
  piles: { ...piles, evolve: evolvePiles, seatCounts: [4], options: { cover: ["value", "rank"] } },
};
