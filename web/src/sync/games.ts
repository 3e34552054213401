/** Starting games, and the player's games and statistics, from the server and the device. */

import { withQuery } from "../api/paths";
import { unreachable } from "../api/problem";
import type { GamePage, GameSettings, Me, Stats } from "../api/types";
import { definitions } from "../domain/definition";
import type { GameName, View } from "../domain/types";
import { observable } from "../lib/observable";
import { randomHex } from "../lib/random";
import { change, read, summaries } from "./db";
import type { Summary } from "./dbSchema";
import { type RequestOptions, request } from "./request";

export type { GameSettings, Summary };

/** `id` is null until the server has made a player. `stats` count games not yet uploaded. */
export type Profile = Omit<Me, "id"> & { id: string | null };

/** Both are null until `refresh` has read the device's copy. */
export const me = observable<Profile | null>(null);
export const activeGames = observable<Summary[] | null>(null);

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
  const view = await request<View>("POST", "/games", options).finally(() => clearTimeout(timer));
  unanswered.delete(serialized);
  justCreated.set(view.id, view);
  return view;
}

/** Every other seat must be a bot. Levels above `medium` play as `medium`. */
export const startOfflineGame = async (settings: GameSettings): Promise<View> =>
  (await import("./offline").catch(() => Promise.reject(unreachable()))).createOffline(settings);

/** The summaries on the device, newest first. */
export const savedSummaries = async (): Promise<Summary[]> => (await summaries()).sort(newestFirst);

export const newestFirst = (a: Summary, b: Summary): number =>
  Date.parse(b.created_at) - Date.parse(a.created_at);

/** One page from the server, saved on the device. */
export async function fetchGames(query: object, options?: RequestOptions): Promise<GamePage> {
  const page = await request<GamePage>("GET", withQuery("/me/games", { ...query }), options);
  const save = (game: Summary) =>
    change("summaries", game.id, (was) =>
      was && !was.device && was.version > game.version ? was : game,
    );
  await Promise.all(page.games.map(save));
  return page;
}

/** Brings `me` and `activeGames` up to date: from the device at once, and then from the server. */
export async function refresh(): Promise<void> {
  await refreshFromDevice();
  try {
    const profile = await request<Me>("GET", "/me");
    await change("me", "", () => profile);
    await change("identity", "", (was) => ({ ...was, id: profile.id, name: profile.name }));
    const { games, next } = await fetchGames({ status: "active", limit: 100 });
    const listed = new Set(games.map((game) => game.id));
    const ended = (await summaries()).filter(
      (it) => !it.result && !it.device && !listed.has(it.id),
    );
    if (ended.length && !next) await (await import("./pastGames")).resolveUnlisted(ended);
  } catch {
    // The device's copy stands until the server answers. `reachable` and `forgotten` say why.
  }
  await refreshFromDevice();
}

/** Sets `me` and `activeGames` from the device alone. */
export async function refreshFromDevice(): Promise<void> {
  const [known, games] = await Promise.all([read("me"), savedSummaries()]);
  const unsent = games
    .filter((game) => game.device === "unsent" && game.outcome)
    .sort((a, b) => Date.parse(a.ended_at as string) - Date.parse(b.ended_at as string));
  const stats = (name: GameName) =>
    unsent.filter((game) => game.game === name).reduce(counted, known?.stats[name] ?? UNPLAYED);
  me.set({
    ...{ id: null, name: "", has_recovery_key: false, ...known },
    stats: Object.fromEntries(definitions.map(({ id }) => [id, stats(id)])) as Me["stats"],
  });
  activeGames.set(games.filter((game) => !game.result && game.device !== "forgotten"));
}

const UNPLAYED: Stats = { played: 0, won: 0, drawn: 0, lost: 0, streak: 0, best: 0 };

function counted(stats: Stats, { outcome }: Summary): Stats {
  if (!outcome) return stats;
  const streak = outcome === "lost" ? 0 : stats.streak + Number(outcome === "won");
  const best = Math.max(stats.best, streak);
  return { ...stats, played: stats.played + 1, [outcome]: stats[outcome] + 1, streak, best };
}
