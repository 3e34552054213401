/** Runs a game's heuristic. It gets a view and a seed, and never the deck. */

import type { PublicTable } from "./definition";
import { Dice } from "./dice";
import type { Level, Move, View } from "./types";

export type Heuristic<Table> = (level: Level, view: View, table: Table, dice: Dice) => Move;
type Request = [level: Level, view: View, seed: Uint8Array];

export function chooseBy<Table extends PublicTable>(
  heuristic: Heuristic<Table>,
  ...[level, view, seed]: Request
): Move {
  const { table, legal } = view;
  if (!table || !legal.length) throw new Error("It is not this seat's turn.");
  return legal.length === 1 ? legal[0] : heuristic(level, view, table as Table, new Dice(seed));
}
