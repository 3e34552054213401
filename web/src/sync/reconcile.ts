/** Settles the games that only one of the server and the device should have, or does. */

import { gamePath } from "../api/paths";
import type { Problem } from "../api/problem";
import { randomHex } from "../lib/random";
import { change, peek, peekAll, read } from "./db";
import type { Summary } from "./dbSchema";
import { isUndealtSolo } from "./derived";
import { request } from "./request";
import { gamesInPlay } from "./status";

/** Long enough for a table that is open on another device to have been cut. */
const ABANDONED_AFTER = 60_000;

/**
 * Marks those of these finished games that the server has lost, as after a restore from backup.
 * An offline game is queued again, for this player alone: no other kind can be uploaded.
 */
export async function markLost(unlisted: Summary[]): Promise<void> {
  const resendAs = peek("identity")?.id;
  for (const { id, offline } of unlisted) {
    const refusal = await request("GET", gamePath(id)).then(() => null, unlessRetryable);
    if (refusal?.status !== 404) continue;
    const sendable = offline && resendAs && (await read("records", id));
    const marks: Partial<Summary> = sendable
      ? { device: "unsent", resendAs }
      : { device: "forgotten" };
    await change("summaries", id, (was) => (!was || was.device ? was : { ...was, ...marks }));
  }
}

/** Calls off the games that the player stopped waiting for. They count for nobody. */
export async function callOffAbandoned(): Promise<void> {
  for (const game of peekAll("summaries")) {
    if (game.result || game.device || !isUndealtSolo(game) || gamesInPlay.value) continue;
    if (Date.now() - Date.parse(game.created_at) < ABANDONED_AFTER) continue;
    const options = { body: { id: randomHex(6), type: "call_off" }, enrols: false };
    await request("POST", gamePath(game.id, "/commands"), options).catch(unlessRetryable);
    await change("summaries", game.id, (was) => (was && isUndealtSolo(was) ? undefined : was));
  }
}

function unlessRetryable(problem: Problem): Problem {
  if (problem.retryable) throw problem;
  return problem;
}
