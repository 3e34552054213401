/**
 * Who this device plays as. The token is kept twice, in an HttpOnly cookie and in the store,
 * since browsers clear either without the other.
 */

import { fetchApi } from "../api/http";
import type { NewPlayer } from "../api/types";
import { briefly } from "./briefly";
import { change, peek, summaries } from "./db";
import type { Identity } from "./dbSchema";
import { forgotten } from "./status";

/** A new player's token is worth a longer wait for the disk than a move is. */
const ENROL_WITHIN = 1000;

let enrolling: Promise<void> | undefined;

/** Makes a player, in place of the one whose token the server has `refused`. */
export function enrol(refused?: string): Promise<void> {
  enrolling ??= newPlayer(refused).finally(() => {
    enrolling = undefined;
  });
  return enrolling;
}

async function newPlayer(refused?: string): Promise<void> {
  const before = peek("identity");
  if (before?.token && before.token !== refused) return;
  const player = await fetchApi<NewPlayer>("POST", "/players", { body: {} });
  if (before || forgotten.value) await briefly(markGamesForgotten(), ENROL_WITHIN);
  let inUse = false;
  function adopt(was?: Identity): Identity {
    if (was?.token === player.token) return was;
    // Of two tabs that enrol at once, the first to write wins, and both use its token.
    if (was?.token && was.token !== refused && !inUse) return was;
    // A token that a slow store turns out to hold is kept, and its player is merged in later.
    return { ...player, former: [...(was?.former ?? []), ...(was?.token ? [was.token] : [])] };
  }
  const token = (await briefly(change("identity", "", adopt, "strict"), ENROL_WITHIN))?.token;
  inUse = true;
  // The cookie is now the new player's. This sets it back to the winner's.
  if (token && token !== player.token) await fetchApi("GET", "/me", {}, token);
}

/** The server won't list a forgotten player's games, so the device must. */
export async function markGamesForgotten(): Promise<void> {
  for (const { id } of await summaries()) {
    await change("summaries", id, (was) => was && { device: "forgotten" as const, ...was });
  }
}
