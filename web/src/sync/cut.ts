import { insist } from "../api/insist";
import { gamePath, type Problem, randomHex, request } from "../api/request";
import type { View } from "../rules/types";
import { keepSeat } from "./kept";
import { change } from "./store";

/** Cuts the deck, once the commitment and the cut are on disk. All tabs offer the same cut. */
export async function cut(view: View): Promise<void> {
  const { cut: entropy } = await keepSeat(view, randomHex(16));
  const body = { id: randomHex(6), type: "cut", entropy };
  const path = gamePath(view.id, "/commands");
  try {
    await insist((signal) => request("POST", path, { body, signal, enrols: false }));
    await change("games", view.id, (was) => was && { ...was, cutTaken: true });
  } catch (error) {
    // Another tab or device cut first, or the table was called off. The events will show which.
    if (!(error as Problem).status) throw error;
  }
}
