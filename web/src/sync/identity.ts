/**
 * Who this device plays as. The token is kept in an HttpOnly cookie and in the store, since browsers
 * clear either without the other.
 */

import { type FetchOptions, fetchApi } from "../api/http";
import type { Problem } from "../api/problem";
import type { Shape } from "../api/shapes";
import type { NewPlayer } from "../api/types";
import type { View } from "../domain/types";
import { change, peek, summaries } from "./db";
import type { Identity, Summary } from "./dbSchema";
import { readIdentityCopy } from "./identityCopy";
import { forgotten } from "./status";

let enrolling: Promise<void> | undefined;

/** The identity, without waiting for IndexedDB. A token that another tab has just got is taken up. */
export function latestIdentity(): Identity | undefined {
  const [own, copy] = [peek("identity"), readIdentityCopy()];
  if (copy?.token && copy.token !== own?.token)
    change("identity", "", (was) => (was?.token && was.token !== own?.token ? was : copy));
  return peek("identity");
}

const createPlayer = () => fetchApi<NewPlayer>("POST", "/players", { body: {} });

/** Makes a player, in place of the one whose token the server has `refused`. */
export function enrol(refused?: string, create = createPlayer): Promise<void> {
  enrolling ??= newPlayer(create, refused).finally(() => {
    enrolling = undefined;
  });
  return enrolling;
}

/**
 * On a device with no player, makes one together with a game, in one trip. It gives no game if
 * there turns out to be a player after all: in the cookie, or from another tab.
 */
export async function enrolWithGame(options: FetchOptions): Promise<View | undefined> {
  if (latestIdentity()) return;
  let first: Shape<"FirstGame"> | undefined;
  await enrol(undefined, async () => {
    first = await fetchApi<Shape<"FirstGame">>("POST", "/players/first-game", options);
    return first.player;
  }).catch((problem: Problem) => problem.status || Promise.reject(problem));
  return first?.player.token === peek("identity")?.token ? (first?.game as View) : undefined;
}

async function newPlayer(create: typeof createPlayer, refused?: string): Promise<void> {
  const before = latestIdentity();
  if (before?.token && before.token !== refused) return;
  const player = await create();
  if (before || forgotten.value) markGamesForgotten();
  // Of two tabs that enrol at once, the first to be answered wins, and both use its token.
  const winner = latestIdentity()?.token;
  // The cookie is now the new player's. This sets it back to the winner's.
  if (winner && winner !== refused) return void (await fetchApi("GET", "/me", {}, winner));
  function adopt(was?: Identity): Identity {
    if (was?.token === player.token) return was;
    // A token that a slow store turns out to hold is kept, and its player is merged in later.
    return { ...player, former: [...(was?.former ?? []), ...(was?.token ? [was.token] : [])] };
  }
  change("identity", "", adopt, "strict");
}

/** The server won't list a forgotten player's games, so the device must. */
export async function markGamesForgotten(): Promise<void> {
  const mark = ({ id }: Summary) =>
    change("summaries", id, (was) => was && { device: "forgotten" as const, ...was });
  await Promise.all((await summaries()).map(mark));
}
