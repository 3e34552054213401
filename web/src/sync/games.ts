/** Starting games, and the player's games and statistics, from the server and the device. */

import { unreachable } from "../api/problem";
import type { GameSettings } from "../api/types";
import type { View } from "../domain/types";
import { afterFirstCard } from "../lib/firstCard";
import { randomHex } from "../lib/random";
import { summaries } from "./db";
import type { Summary } from "./dbSchema";
import { activeGames, me, newestFirst, refreshFromDevice } from "./derived";
import { enrolWithGame } from "./identity";
import { fetchProfile } from "./profile";
import { request } from "./request";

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

/** Brings the store's statistics and games in progress up to date with the server. */
export async function refresh(): Promise<void> {
  await refreshFromDevice();
  await afterFirstCard();
  try {
    await fetchProfile();
    // A new visitor doesn't get this far, so the rest is not in the first load.
    await (await import("./gameList")).refreshActive();
  } catch {
    // The device's copy stands until the server answers. `reachable` and `forgotten` say why.
  }
}
