/** Keeps the list of games current while the app is on screen, by one quiet stream. */

import { withQuery } from "../api/paths";
import type { Problem } from "../api/problem";
import { isMultiplayer } from "../domain/seats";
import { address } from "../lib/router";
import { fetchGames } from "./gameList";
import { activeGames, refresh } from "./games";
import { request } from "./request";

/** The server sends something every 55 s. */
const SILENCE_TIMEOUT = 125_000;
const FIRST_RETRY = 1000;
const LAST_RETRY = 120_000;

let connection: AbortController | undefined;
let live = false;

export const isFollowing = (): boolean => live;

/** The game on screen has a stream of its own. */
export const gameOnScreen = (): string | undefined => address.value.match(/^\/g\/(\w+)/)?.[1];

export async function fetchActiveGames(): Promise<void> {
  const known = (activeGames.value ?? []).filter(isMultiplayer);
  const { games } = await fetchGames({ status: "active", limit: 100 });
  const listed = new Set([gameOnScreen(), ...games.map((game) => game.id)]);
  if (known.some((game) => !listed.has(game.id))) await refresh();
}

export function followChanges(): void {
  let ignored = gameOnScreen();
  address.subscribe(() => {
    if (gameOnScreen() === ignored) return;
    ignored = gameOnScreen();
    connect();
  });
  document.addEventListener("visibilitychange", () => connect());
  addEventListener("online", () => connect());
  connect();
}

/** HTTP/1.1 allows six connections to an origin, so a hidden tab closes its own. */
async function connect(delay = FIRST_RETRY): Promise<void> {
  connection?.abort();
  live = false;
  if (document.hidden) return;
  const own = new AbortController();
  connection = own;
  const began = performance.now();
  const problem = await read(own.signal).catch((error: Problem) => error);
  if (connection !== own || document.hidden) return;
  live = false;
  own.abort();
  if (problem?.status === 401 || problem?.status === 403) return;
  const wait = performance.now() - began > 30_000 ? FIRST_RETRY : delay;
  const again = () => connection === own && connect(Math.min(2 * wait, LAST_RETRY));
  setTimeout(again, wait * (1 + Math.random() / 2));
}

async function read(signal: AbortSignal): Promise<undefined> {
  const path = withQuery("/me/changes", { ignore: gameOnScreen() });
  const headers = { Accept: "text/event-stream" };
  const reader = (await request<ReadableStream>("GET", path, { headers, signal })).getReader();
  for (;;) {
    const timer = setTimeout(() => reader.cancel().catch(() => {}), SILENCE_TIMEOUT);
    const { value, done } = await reader.read().finally(() => clearTimeout(timer));
    if (done || signal.aborted) return;
    live = true;
    // The only other thing that is sent is a comment, which has no braces.
    if (new TextDecoder().decode(value).includes("}")) await fetchActiveGames();
  }
}
