/**
 * Who this device plays as. The token is kept twice, in an HttpOnly cookie and in the store,
 * since browsers clear either without the other.
 */

import { fetchApi } from "../api/http";
import type { NewPlayer } from "../api/types";
import { change, read, summaries } from "./db";
import { forgotten } from "./status";

let enrolling: Promise<void> | undefined;

/** Makes a player, in place of the one whose token the server has `refused`. */
export function enrol(refused?: string): Promise<void> {
  enrolling ??= newPlayer(refused).finally(() => {
    enrolling = undefined;
  });
  return enrolling;
}

async function newPlayer(refused?: string): Promise<void> {
  const before = await read("identity");
  if (before?.token && before.token !== refused) return;
  const player = await fetchApi<NewPlayer>("POST", "/players", { body: {} });
  if (before || forgotten.value) await markGamesForgotten();
  const former = [...(before?.former ?? []), ...(refused ? [refused] : [])];
  // Of two tabs that enrol at once, the first to write wins, and both use its token.
  await change(
    "identity",
    "",
    (was) => (was?.token && was.token !== refused ? was : { ...player, former }),
    "strict",
  );
}

/** The server won't list a forgotten player's games, so the device must. */
export async function markGamesForgotten(): Promise<void> {
  for (const { id } of await summaries()) {
    await change("summaries", id, (was) => was && { device: "forgotten" as const, ...was });
  }
}
