/** The work that nobody waits for: uploads, and copying past games to the device. */

import { Problem, request } from "../api/request";
import { keptGames, recount, refresh } from "./games";
import { mirror } from "./mirror";
import { forgotten, reachable, refusedUploads } from "./notices";
import type { Summary } from "./shelves";
import { change, read } from "./store";

const FIRST_RETRY = 2000;
const LAST_RETRY = 60_000;

let round = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;

reachable.subscribe((back) => back && retry && tend());

/** Tries again by itself, less and less often, while the server is away. */
export function tend(delay = FIRST_RETRY): Promise<void> {
  round = round.then(async () => {
    clearTimeout(retry);
    retry = undefined;
    try {
      if (await upload()) await refresh();
      if (await read("identity")) await mirror();
      await recount();
    } catch (error) {
      if (!(error instanceof Problem)) return reportError(error);
      const wait = Math.max(delay, (error.more.retryAfter ?? 0) * 1000);
      if (error.passing) retry = setTimeout(tend, wait, Math.min(delay * 2, LAST_RETRY));
    }
  });
  return round;
}

/** Sends finished offline games, oldest first, and says if there were any. */
async function upload(): Promise<boolean> {
  const due = (await keptGames()).filter((game) => game.device === "unsent" && game.result);
  for (const { id } of due.reverse()) {
    const body = await read("records", id);
    if (!body) continue;
    try {
      await request("POST", "/records", { body, enrols: !forgotten.value });
      await change("summaries", id, (was) => {
        const { device: _, ...uploaded } = was as Summary;
        return uploaded;
      });
    } catch (error) {
      const { passing, status, code, detail, more } = error as Problem;
      if (passing || status === 401) throw error;
      const refusal = { code, detail, seq: more.seq };
      const mark = (was?: Summary): Summary => ({
        ...(was as Summary),
        device: "refused",
        refusal,
      });
      refusedUploads.set([...refusedUploads.value, await change("summaries", id, mark)]);
    }
  }
  return due.length > 0;
}
