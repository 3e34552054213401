import { gamePath } from "../api/paths";
import type { Problem } from "../api/problem";
import { retry } from "../api/retry";
import type { View } from "../domain/types";
import { randomHex } from "../lib/random";
import { change, peek } from "./db";
import { request } from "./request";
import { saveSeat } from "./savedGames";

/** Cuts the deck, and saves the commitment and the cut, so that a reload offers the same one. */
export async function cut(view: View, until?: AbortSignal): Promise<void> {
  const own = randomHex(16);
  saveSeat(view, own);
  const entropy = peek("games", view.id)?.cut ?? own;
  const body = { id: randomHex(6), type: "cut", entropy };
  const path = gamePath(view.id, "/commands");
  try {
    await retry((signal) => request("POST", path, { body, signal, enrols: false }), until);
    await change("games", view.id, (was) =>
      was?.cut === entropy ? { ...was, cutTaken: true } : was,
    );
  } catch (error) {
    // Another tab or device cut first, or the table was called off. The events will show which.
    if (!(error as Problem).status && !until?.aborted) throw error;
  }
}
