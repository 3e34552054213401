/** The engines that the app has. The server makes their moves again, so they never change. */

import { chooseBy } from "./heuristic";
import { rulesOf } from "./rules";
import type { SearchLevel } from "./search/engine";
import type { Level, Move, View } from "./types";

export const HEURISTIC = "thumb-1";
export const SEARCH = "search-1";

export const isSearched = (level: string): level is SearchLevel =>
  level === "hard" || level === "expert";

export const hasEngine = (engine: string, level: string): boolean =>
  engine === HEURISTIC && (level === "easy" || level === "medium");

/** The move of HEURISTIC, from a seat's view and a seed alone. */
export function choose(level: Level, view: View, seed: Uint8Array): Move {
  if (!hasEngine(HEURISTIC, level))
    throw new Error(`The app has no engine for the level ${level}.`);
  return chooseBy(rulesOf(view.game).heuristic, level, view, seed);
}
