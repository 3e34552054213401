/** Sends the games that were played on the device to the server. */

import { type Problem, refusesPlayer } from "../api/problem";
import { change, peek, read } from "./db";
import type { Summary } from "./dbSchema";
import { savedSummaries } from "./games";
import { setUncounted } from "./profile";
import { request } from "./request";
import { forgotten, refusedUploads } from "./status";

/** The server may take 25 s over the computer's searches before it answers. */
const TIMEOUT = 35_000;

/** Sends finished offline games, oldest first, and says if there were any. Throws a Problem. */
export async function upload(): Promise<boolean> {
  const due = (await savedSummaries()).filter((game) => game.device === "unsent" && game.result);
  for (const game of due.reverse()) await send(game);
  return due.length > 0;
}

async function send({ id, resendAs }: Summary): Promise<unknown> {
  const mark = (marks: Partial<Summary>) =>
    change("summaries", id, (was) => {
      if (!was) return;
      const { device: _, resendAs: __, ...unmarked } = was;
      return { ...unmarked, ...marks };
    });
  const body = await read("records", id);
  // Another tab may have sent it, and fetched statistics that count it, since the queue was read.
  if (!body || (await read("summaries", id))?.device !== "unsent") return;
  // Its player has since been erased or signed out, and the game is not the next one's to send.
  if (resendAs && resendAs !== peek("identity")?.id) return mark({ device: "forgotten" });
  await setUncounted(id);
  try {
    const enrols = !forgotten.value && !resendAs;
    await request("POST", "/records", { body, enrols, timeout: TIMEOUT });
    await mark({});
  } catch (error) {
    const { retryable, code, detail, more } = error as Problem;
    if (retryable || refusesPlayer(error as Problem)) throw error;
    // The server can't judge this game yet, so it stays in the queue.
    if (code === "update_needed") return setUncounted(id, false);
    if (resendAs) return mark({ device: "forgotten" });
    const refused = await mark({ device: "refused", refusal: { code, detail, seq: more.seq } });
    if (refused) refusedUploads.set([...refusedUploads.value, refused]);
  }
}
