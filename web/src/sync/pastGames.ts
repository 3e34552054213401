/** Past games, from the server when it answers and from the device when it doesn't. */

import { gamePath, withQuery } from "../api/paths";
import type { Problem } from "../api/problem";
import type { Outcome } from "../api/types";
import type { GameRecord } from "../domain/record";
import type { GameName, PublicEvent, View } from "../domain/types";
import { applyEvents } from "../domain/view";
import { change, read, summaries } from "./db";
import type { Summary } from "./dbSchema";
import { type Listed, listedGames } from "./derived";
import { fetchGames } from "./gameList";
import { request } from "./request";
import { saveEvents, saveSeat } from "./savedGames";
import { noteEnd } from "./unseenEnds";

export { type Witness, witness } from "./savedGames";

/** A list that the device can answer shouldn't wait long for the server. */
const TIMEOUT = 4000;

export type Filter = { game?: GameName; status?: "active" | "over"; outcome?: Outcome };

/**
 * How far back a list has been fetched: to the games begun at `since`. `fromDevice` says that the
 * server didn't answer, so games may be missing.
 */
export type Page = { since: number; next: string | null; fromDevice: boolean };

export const began = (game: Summary): number => Date.parse(game.created_at);

/** Brings one more page of a list into the store. `cursor` is the last page's `next`. */
export async function fetchPage(
  query: Filter & { cursor?: string | null; limit?: number } = {},
): Promise<Page> {
  const { cursor, limit = 30, ...filter } = query;
  const [before, serverCursor]: [number?, string?] = cursor ? JSON.parse(cursor) : [];
  const page =
    before && !serverCursor
      ? null
      : await fetchGames({ ...filter, limit, cursor: serverCursor }, { timeout: TIMEOUT }).catch(
          () => null,
        );
  await summaries();
  if (!page) {
    const saved = gamesSince(0, filter).filter((game) => began(game) < (before ?? Infinity));
    const since = saved.length > limit ? began(saved[limit - 1]) : 0;
    return { since, next: since ? JSON.stringify([since]) : null, fromDevice: true };
  }
  const since = page.next ? Math.min(before ?? Date.now(), ...page.games.map(began)) : 0;
  return { since, next: page.next && JSON.stringify([since, page.next]), fromDevice: false };
}

/** The games in the store now, newest first, whether or not the server still has them. */
export const gamesSince = (since: number, filter: Filter): Listed[] =>
  listedGames((game) => fits(game, filter) && began(game) >= since);

const fits = (summary: Summary, { game, status, outcome }: Filter): boolean =>
  (!game || summary.game === game) &&
  (!status || (status === "over") === (summary.status === "over")) &&
  (!outcome || summary.outcome === outcome);

/** A game as you saw it, or with a `key` as a spectator. Throws a Problem if nobody has it. */
export async function loadGame(
  id: string,
  key?: string,
): Promise<{ view: View; events: PublicEvent[] }> {
  const ahead = !key && (await read("summaries", id))?.undelivered && (await read("offline", id));
  if (ahead) return (await import("./offline")).positionOf(ahead);
  const saved = key ? undefined : await read("games", id);
  const held = saved?.events.length
    ? { view: applyEvents(saved.events, saved.you) as View, events: saved.events }
    : null;
  if (held && (held.view.result || held.view.offline)) return held;
  try {
    return await download(id, key, held ? TIMEOUT : undefined);
  } catch (error) {
    if (held) return held;
    throw error;
  }
}

export async function download(id: string, key?: string, timeout?: number) {
  const get = <T>(rest: string) =>
    request<T>("GET", withQuery(gamePath(id, rest), { key }), { timeout });
  const [{ you }, { events }] = await Promise.all([
    get<View>(""),
    get<{ events: PublicEvent[] }>("/events"),
  ]);
  const view = applyEvents(events, you) as View;
  if (!key) await saveSeat(view).then(() => saveEvents(view, events));
  return { view, events };
}

/** The record of a finished game. Throws a Problem if nobody has it. */
export async function loadRecord(id: string, key?: string): Promise<GameRecord> {
  const held = key ? undefined : await read("records", id);
  if (held) return held;
  const record = await request<GameRecord>("GET", withQuery(gamePath(id, "/record"), { key }));
  if (!key) await change("records", id, () => record);
  return record;
}

/** A partner's resignation may have been an erasure, which only the server's list tells apart. */
export async function confirmOutcome(
  { id, game, you }: View,
  events: PublicEvent[],
): Promise<void> {
  const partner = you === null ? null : (you + 2) % 4;
  if (!events.some((it) => it.type === "player_resigned" && it.seat === partner)) return;
  let cursor: string | null | undefined;
  do {
    const { games, next } = await fetchGames({ game, status: "over", cursor });
    cursor = games.some((it) => it.id === id) ? null : next;
  } while (cursor);
}

/** Finds out what became of games that the server no longer lists as in progress. */
export async function resolveUnlisted(games: Summary[]): Promise<void> {
  for (const { id, status } of games) {
    const found = await download(id).catch(async (problem: Problem) => {
      if (problem.status !== 404) throw problem;
      // Before the deal that is a table which the player left, and nothing is lost with it.
      const lost = (was?: Summary) => was && { ...was, device: "forgotten" as const };
      await change("summaries", id, status === "playing" ? lost : () => undefined);
    });
    if (!found) continue;
    await confirmOutcome(found.view, found.events).catch(() => {});
    noteEnd(found.view, found.events);
  }
}
