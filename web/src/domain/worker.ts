/** The whole of a game's worker script. It is sent one seat's view and events, and never the deck. */

import type { PublicTable } from "./definition";
import { chooseBy, type Heuristic } from "./heuristic";
import type { Search } from "./search/engine";
import type { Level, Move, View } from "./types";

/** `search` with no arguments only loads it. */
export type Question =
  { heuristic: [Level, View, Uint8Array] } | { search: Parameters<Search> | null };
export type Answer = { move?: Move; failed?: true };

export function serveMoves<Table extends PublicTable>(
  heuristic: Heuristic<Table>,
  loadSearch: () => Promise<{ search: Search }>,
): void {
  async function answer(question: Question): Promise<Answer> {
    if ("heuristic" in question) return { move: chooseBy(heuristic, ...question.heuristic) };
    const { search } = await loadSearch();
    return question.search ? { move: search(...question.search) } : {};
  }
  self.onmessage = async ({ data, ports }: MessageEvent<Question>) =>
    ports[0].postMessage(await answer(data).catch(() => ({ failed: true })));
}
