/** Copies the server's list of the player's games to the device. */

import { withQuery } from "../api/paths";
import type { GamePage } from "../api/types";
import { isSolo } from "../domain/seats";
import { change, peek, peekAll, summaries } from "./db";
import type { Summary } from "./dbSchema";
import { isUnsent } from "./derived";
import { type RequestOptions, request } from "./request";

/** One page from the server, saved on the device. */
export async function fetchGames(query: object, options?: RequestOptions): Promise<GamePage> {
  const before = new Map(peekAll("summaries").map((game) => [game.id, game.version]));
  const page = await request<GamePage>("GET", withQuery("/me/games", { ...query }), options);
  // A version that the device had before it asked, and the server lacks, was lost in a restore.
  const isAhead = (held: Summary, game: Summary) =>
    held.version > game.version && (isUnsent(held) || held.version !== before.get(game.id));
  const save = (game: Summary) =>
    change("summaries", game.id, (was) => (was && isAhead(was, game) ? was : game));
  const ended = page.games
    .filter((it) => it.result && peek("summaries", it.id)?.result === null)
    .filter((it) => it.clock || !isSolo(it) || it.result?.reason === "idle");
  await Promise.all(page.games.map(save));
  if (ended.length) import("./pastGames").then((it) => it.resolveUnlisted(ended)).catch(() => {});
  return page;
}

/** Fetches the games in progress, and settles those that the server no longer lists. */
export async function refreshActive(): Promise<void> {
  const { games, next } = await fetchGames({ status: "active", limit: 100 });
  const listed = new Set(games.map((game) => game.id));
  const ended = (await summaries()).filter((it) => !it.result && !it.device && !listed.has(it.id));
  if (ended.length && !next) await (await import("./pastGames")).resolveUnlisted(ended);
}
