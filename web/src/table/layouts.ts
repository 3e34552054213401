/** Each game's own part of the table is a chunk, so that a visit fetches only the game it plays. */

import type { GameName } from "../domain/types";
import { observable } from "../lib/observable";
import { type Layout, tableDefinitions, tableOf } from "./definition";
// Only the layouts draw these. Imported here, they are in the first script and not a further file.
import "./Hand";
import "./Seat";
import "./Prompt";

/** Null for a layout that could not be fetched. */
export const layouts = observable<Partial<Record<GameName, Layout | null>>>({});

// A second `import()` would not wait for the style sheet that the first is fetching.
const fetching: Partial<Record<GameName, Promise<void>>> = {};

/** Never rejects. */
export function fetchLayout(game: GameName): Promise<void> {
  const keep = (layout: Layout | null) => layouts.set({ ...layouts.value, [game]: layout });
  fetching[game] ??= tableOf(game)
    .loadLayout()
    .then(
      (it) => keep(it.default),
      () => keep(null),
    );
  return fetching[game];
}

export const fetchLayouts = (): Promise<unknown> =>
  Promise.all(tableDefinitions.map((game) => fetchLayout(game.id)));
