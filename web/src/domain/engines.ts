/** The one engine that the app has. The server replays its moves, so it never changes. */

import * as piles from "../games/piles/bots/heuristic";
import * as pisti from "../games/pisti/bots/heuristic";
import { Dice } from "./dice";
import type { Level, Move, View } from "./types";

export const HEURISTIC = "thumb-1";

export const hasEngine = (engine: string, level: string): boolean =>
  engine === HEURISTIC && (level === "easy" || level === "medium");

/** The move of HEURISTIC, from a seat's view and a seed alone. */
export function choose(level: Level, view: View, seed: Uint8Array): Move {
  const { table, legal } = view;
  if (!hasEngine(HEURISTIC, level))
    throw new Error(`The app has no engine for the level ${level}.`);
  if (!table || !legal.length) throw new Error("It is not this seat's turn.");
  if (legal.length === 1) return legal[0];
  const dice = new Dice(seed);
  return table.game === "pisti"
    ? pisti.choose(level, view, table, dice)
    : piles.choose(level, view, table, dice);
}
