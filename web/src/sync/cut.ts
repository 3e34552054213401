import { gamePath } from "../api/paths";
import type { Problem } from "../api/problem";
import { retry } from "../api/retry";
import type { View } from "../domain/types";
import { randomHex } from "../lib/random";
import { briefly } from "./briefly";
import { change } from "./db";
import { request } from "./request";
import { saveSeat } from "./savedGames";

/** Cuts the deck, after saving the commitment and the cut, so that all tabs offer the same one. */
export async function cut(view: View): Promise<void> {
  const own = randomHex(16);
  const entropy = (await briefly(saveSeat(view, own)))?.cut ?? own;
  const body = { id: randomHex(6), type: "cut", entropy };
  const path = gamePath(view.id, "/commands");
  try {
    await retry((signal) => request("POST", path, { body, signal, enrols: false }));
    await change("games", view.id, (was) =>
      was?.cut === entropy ? { ...was, cutTaken: true } : was,
    );
  } catch (error) {
    // Another tab or device cut first, or the table was called off. The events will show which.
    if (!(error as Problem).status) throw error;
  }
}
