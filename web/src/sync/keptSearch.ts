/** A search for a quick match that goes on behind other screens, kept for this tab across a reload. */

import type { GameName } from "../domain/types";

export interface KeptSearch {
  game: GameName;
  waitedMs: number;
}

const KEY = "deste.search";

/** Where site data is blocked, a reload ends the search. */
export function keepSearch(search: KeptSearch | null): void {
  try {
    if (!search) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, JSON.stringify([search.game, Date.now() - search.waitedMs]));
  } catch {}
}

export function keptSearch(): KeptSearch | null {
  try {
    const [game, began] = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
    return game ? { game, waitedMs: Math.max(Date.now() - began, 0) } : null;
  } catch {
    return null;
  }
}
