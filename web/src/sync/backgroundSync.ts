/** Background work: uploads, and copying past games to the device. */

import { Problem } from "../api/problem";
import { reachable } from "../api/reachable";
import { keys, read } from "./db";
import { refresh, refreshFromDevice, savedSummaries } from "./games";
import { copyGames, copyList } from "./mirror";
import { callOffAbandoned } from "./reconcile";
import { upload } from "./upload";

const FIRST_RETRY = 2000;
const LAST_RETRY = 60_000;

let running = Promise.resolve();
let retryTimer: ReturnType<typeof setTimeout> | undefined;

reachable.subscribe((back) => back && retryTimer && backgroundSync());

/** Tries again by itself, less and less often, while the server is unreachable. */
export function backgroundSync(delay = FIRST_RETRY): Promise<void> {
  running = running.then(async () => {
    clearTimeout(retryTimer);
    retryTimer = undefined;
    try {
      await refreshFromDevice();
      await relistOfflineGames();
      if (await upload()) await refresh();
      if (!(await read("identity"))) return;
      await copyList();
      // The list may have shown that the server has lost an offline game.
      if (await upload()) await refresh();
      await callOffAbandoned();
      await copyGames();
    } catch (error) {
      if (!(error instanceof Problem)) return reportError(error);
      const wait = Math.max(delay, (error.more.retryAfter ?? 0) * 1000);
      if (error.retryable)
        retryTimer = setTimeout(backgroundSync, wait, Math.min(delay * 2, LAST_RETRY));
    }
  });
  return running;
}

/**
 * A page that closed, or whose store failed, may have saved a game's log and nothing else.
 * A carried game may have moves to send.
 */
async function relistOfflineGames(): Promise<void> {
  const listed = new Map((await savedSummaries()).map((game) => [game.id, game]));
  for (const id of await keys("offline")) {
    const summary = listed.get(id);
    const carried = summary?.carried;
    if (!carried && summary?.result && (summary.device !== "unsent" || (await read("records", id))))
      continue;
    const own = await read("offline", id);
    if (!own || (!carried && !summary?.result && own.entries.length === summary?.version)) continue;
    // A log that can't be replayed is reported when its game is opened.
    await import("./offline").then(({ relist }) => relist(own)).catch(() => {});
  }
}
