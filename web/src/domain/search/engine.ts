/**
 * What every game's twin of the server's `search-1` has in common. Stored moves are verified by
 * asking the engine again, so no twin may ever choose differently, even to play better.
 */

import type { Move, PublicEvent, View } from "../types";

export type SearchLevel = "hard" | "expert";

/** `events` are the game's events up to `view`, as its seat saw them. */
export type Search = (
  level: SearchLevel,
  view: View,
  events: PublicEvent[],
  seed: Uint8Array,
) => Move;

/** Has a search refuse what it can't answer, and make a forced move without thinking. */
export const checked =
  (search: Search): Search =>
  (level, view, events, seed) => {
    if (level !== "hard" && level !== "expert") throw new Error(`No search plays as ${level}.`);
    if (!view.legal.length) throw new Error("It is not this seat's turn.");
    return view.legal.length === 1 ? view.legal[0] : search(level, view, events, seed);
  };
