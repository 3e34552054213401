/** Starting games, and the player's games and statistics, from the server and the device. */

import { withQuery } from "../api/paths";
import { unreachable } from "../api/problem";
import type { GamePage, GameSettings } from "../api/types";
import { isSolo } from "../domain/seats";
import type { View } from "../domain/types";
import { randomHex } from "../lib/random";
import { change, peek, peekAll, summaries } from "./db";
import type { Summary } from "./dbSchema";
import { activeGames, isUnsent, me, newestFirst, refreshFromDevice } from "./derived";
import { enrolWithGame } from "./identity";
import { fetchProfile } from "./profile";
import { type RequestOptions, request } from "./request";

export type { GameSettings, Summary };
export { activeGames, me, refreshFromDevice };

/** Views that save a new game's session one request. */
export const justCreated = new Map<string, View>();

const unanswered = new Map<string, string>();

/**
 * Throws a Problem; if it is `retryable`, offer an offline game. `onSlow` is the moment to offer one
 * while still waiting. After a lost answer, the same settings return the same game.
 */
export async function startGame(
  settings: GameSettings,
  { signal, onSlow }: { signal?: AbortSignal; onSlow?: () => void } = {},
): Promise<View> {
  const serialized = JSON.stringify(settings);
  const key = unanswered.get(serialized) ?? randomHex(16);
  unanswered.set(serialized, key);
  const timer = onSlow && setTimeout(onSlow, 1500);
  const options = { body: settings, headers: { "Idempotency-Key": key }, signal };
  const view = await enrolWithGame(options)
    .then((first) => first ?? request<View>("POST", "/games", options))
    .finally(() => clearTimeout(timer));
  unanswered.delete(serialized);
  // The first request was given up on, and its game has since been called off.
  if (view.result) return startGame(settings, { signal, onSlow });
  justCreated.set(view.id, view);
  return view;
}

/** Every other seat must be a bot. Throws `no_search` for a level that this device can't play. */
export const startOfflineGame = async (settings: GameSettings): Promise<View> =>
  (await import("./offline").catch(() => Promise.reject(unreachable()))).createOffline(settings);

/** The summaries on the device, newest first. */
export const savedSummaries = async (): Promise<Summary[]> => (await summaries()).sort(newestFirst);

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

/** Brings the store's statistics and games in progress up to date with the server. */
export async function refresh(): Promise<void> {
  await refreshFromDevice();
  try {
    await fetchProfile();
    const { games, next } = await fetchGames({ status: "active", limit: 100 });
    const listed = new Set(games.map((game) => game.id));
    const ended = (await summaries()).filter(
      (it) => !it.result && !it.device && !listed.has(it.id),
    );
    if (ended.length && !next) await (await import("./pastGames")).resolveUnlisted(ended);
  } catch {
    // The device's copy stands until the server answers. `reachable` and `forgotten` say why.
  }
}
