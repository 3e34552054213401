import { gamePath } from "../api/paths";
import type { Problem } from "../api/problem";
import { retry } from "../api/retry";
import type { View } from "../domain/types";
import { randomHex } from "../lib/random";
import { change } from "./db";
import { request } from "./request";
import { saveSeat } from "./savedGames";

/** Cuts the deck, once the commitment and the cut are on disk. All tabs offer the same cut. */
export async function cut(view: View): Promise<void> {
  const { cut: entropy } = await saveSeat(view, randomHex(16));
  const body = { id: randomHex(6), type: "cut", entropy };
  const path = gamePath(view.id, "/commands");
  try {
    await retry((signal) => request("POST", path, { body, signal, enrols: false }));
    await change("games", view.id, (was) => was && { ...was, cutTaken: true });
  } catch (error) {
    // Another tab or device cut first, or the table was called off. The events will show which.
    if (!(error as Problem).status) throw error;
  }
}
