/** Background work: uploads, and copying past games to the device. */

import { Problem } from "../api/problem";
import { reachable } from "../api/reachable";
import { change, keys, read } from "./db";
import type { Summary } from "./dbSchema";
import { refresh, refreshFromDevice, savedSummaries } from "./games";
import { mirror } from "./mirror";
import { request } from "./request";
import { forgotten, refusedUploads } from "./status";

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
      await relistOfflineGames();
      if (await upload()) await refresh();
      if (await read("identity")) await mirror();
      await refreshFromDevice();
    } catch (error) {
      if (!(error instanceof Problem)) return reportError(error);
      const wait = Math.max(delay, (error.more.retryAfter ?? 0) * 1000);
      if (error.retryable)
        retryTimer = setTimeout(backgroundSync, wait, Math.min(delay * 2, LAST_RETRY));
    }
  });
  return running;
}

/** A page that closed, or whose store failed, may have saved a game's log and nothing else. */
async function relistOfflineGames(): Promise<void> {
  const listed = new Map((await savedSummaries()).map((game) => [game.id, game]));
  for (const id of await keys("offline")) {
    const summary = listed.get(id);
    if (summary?.result && (summary.device !== "unsent" || (await read("records", id)))) continue;
    const own = await read("offline", id);
    if (!own || (!summary?.result && own.entries.length === summary?.version)) continue;
    // A log that can't be replayed is reported when its game is opened.
    await import("./offline").then(({ relist }) => relist(own)).catch(() => {});
  }
}

/** Sends finished offline games, oldest first, and says if there were any. */
async function upload(): Promise<boolean> {
  const due = (await savedSummaries()).filter((game) => game.device === "unsent" && game.result);
  for (const game of due.reverse()) {
    const { id } = game;
    const body = await read("records", id);
    if (!body) continue;
    try {
      await request("POST", "/records", { body, enrols: !forgotten.value });
      await change("summaries", id, (was) => {
        const { device: _, ...uploaded } = was ?? game;
        return uploaded;
      });
    } catch (error) {
      const { retryable, status, code, detail, more } = error as Problem;
      if (retryable || status === 401) throw error;
      // The server can't judge this game yet, so it stays in the queue.
      if (code === "update_needed") continue;
      const refusal = { code, detail, seq: more.seq };
      const mark = (was?: Summary): Summary => ({
        ...(was ?? game),
        device: "refused",
        refusal,
      });
      refusedUploads.set([...refusedUploads.value, await change("summaries", id, mark)]);
    }
  }
  return due.length > 0;
}
