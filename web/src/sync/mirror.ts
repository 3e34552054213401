/** Copies past games to the device, wherever they were played, so that they open with no network. */

import type { Problem } from "../api/problem";
import { sum } from "../domain/cards";
import { change, keys, read } from "./db";
import { fetchGames, savedSummaries } from "./games";
import { download, loadRecord } from "./pastGames";

/** How many of the latest games are copied whole to the device, and how many are listed there. */
const COPIED = 100;
const LISTED = 1000;

const served = async () => (await savedSummaries()).filter((game) => !game.device);

/** Throws a Problem. */
export async function mirror(): Promise<void> {
  await copyList();
  const games = await served();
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

/** Most days one short page shows that nothing is missing. */
async function copyList(): Promise<void> {
  const played = sum(Object.values((await read("me"))?.stats ?? {}).map((it) => it.played));
  const known = new Set((await served()).map((game) => game.id));
  let cursor: string | null = null;
  for (let listed = 0; listed < LISTED; ) {
    const page = await fetchGames({ limit: cursor ? 100 : 10, cursor });
    const counted = (await served()).filter((game) => game.outcome).length;
    const whole = counted >= played || known.size >= LISTED;
    if (!page.next || (whole && page.games.every((game) => known.has(game.id)))) return;
    cursor = page.next;
    listed += page.games.length || 1;
  }
}
