/** Copies past games to the device, wherever they were played, so that they open with no network. */

import type { Problem } from "../api/problem";
import { sum } from "../domain/cards";
import { change, keys, peekAll, read } from "./db";
import { isUndealtSolo, me } from "./derived";
import { fetchGames } from "./gameList";
import { savedSummaries } from "./games";
import { began, download, loadRecord } from "./pastGames";
import { markLost } from "./reconcile";

/** How many of the latest games are copied whole to the device, and how many are listed there. */
const COPIED = 100;
const LISTED = 1000;

const served = async () => (await savedSummaries()).filter((game) => !game.device);

/** Throws a Problem. */
export async function copyGames(): Promise<void> {
  const games = (await served()).filter((game) => !isUndealtSolo(game));
  const recorded = new Set(await keys("records"));
  for (const { id, version, result } of games.slice(0, COPIED)) {
    try {
      if (((await read("games", id))?.events.length ?? 0) < version) await download(id);
      if (result && !recorded.has(id)) await loadRecord(id);
    } catch (error) {
      if ((error as Problem).retryable) throw error;
    }
  }
  // What the device saw for itself can't be fetched again, so only records are evicted.
  for (const { id } of games.slice(LISTED)) {
    if (recorded.has(id)) await change("records", id, () => undefined);
  }
}

/** Most days one short page shows that neither side lacks a game. Throws a Problem. */
export async function copyList(): Promise<void> {
  const held = await served();
  const known = new Set(held.map((game) => game.id));
  const listed = new Set<string>();
  let cursor: string | null = null;
  let oldest = Infinity;
  for (let count = 0; count < LISTED; ) {
    const page = await fetchGames({ limit: cursor ? 100 : 10, cursor });
    for (const { id } of page.games) listed.add(id);
    oldest = page.next ? Math.min(oldest, ...page.games.map(began)) : 0;
    const whole = countsAgree() || known.size >= LISTED;
    if (!page.next || (whole && page.games.every((game) => known.has(game.id)))) break;
    cursor = page.next;
    count += page.games.length || 1;
  }
  await markLost(
    held.filter((game) => game.result && !listed.has(game.id) && began(game) > oldest),
  );
}

function countsAgree(): boolean {
  const counted = peekAll("summaries").filter(
    ({ outcome, device = "unsent" }) => outcome && device === "unsent",
  );
  return counted.length === sum(Object.values(me.value?.stats ?? {}).map((it) => it.played));
}
