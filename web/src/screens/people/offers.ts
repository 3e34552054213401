import { gamePath } from "../../api/paths";
import type { Problem } from "../../api/problem";
import { randomHex } from "../../lib/random";
import { navigate } from "../../lib/router";
import { accepted } from "../../sync/consent";
import { refresh, type Summary } from "../../sync/games";
import { request } from "../../sync/request";

/** The device may know that the player has cut since `progress` was listed. */
export const isOfferToYou = ({ progress, you, status, your_turn }: Summary): boolean =>
  status === "cutting" && your_turn && !!progress?.offer?.unanswered.includes(you);

/** The table cuts on opening, or says that the offer was withdrawn meanwhile. */
export function accept(id: string): void {
  accepted.add(id);
  navigate(`/g/${id}`);
}

export async function decline(id: string): Promise<void> {
  const body = { id: randomHex(8), type: "call_off" };
  await request("POST", gamePath(id, "/commands"), { body, enrols: false }).catch(
    // Somebody else called it off first.
    (problem: Problem) => problem.code === "game_over" || Promise.reject(problem),
  );
  await refresh();
}
