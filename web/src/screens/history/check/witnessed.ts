/** Compares a record with what this device was shown while the game was being played. */

import type { GameRecord } from "../../../domain/record";
import type { PublicEvent } from "../../../domain/types";
import type { Witness } from "../../../sync/pastGames";
import { differenceButErasure } from "./erasure";
import { Fault } from "./fault";

export function requireCommitment(record: GameRecord, { commitment }: Witness): void {
  if (record.commitment !== commitment) {
    throw new Fault("commitment", null, { found: record.commitment, expected: commitment });
  }
}

/** A cut that the server refused may have lost a race with another of the player's devices. */
export function requireCut(record: GameRecord, { you, cut, cutTaken }: Witness): void {
  const cuts = record.events.filter((event) => event.type === "deck_cut");
  if (!cutTaken || cuts.some(({ entropy }) => entropy === cut)) return;
  const own = cuts.findLast(({ seat }) => seat === you);
  throw new Fault("cut", own?.seq ?? null, { found: own?.entropy, expected: cut });
}

/** `redacted` is the record's event as this device's seat would have seen it. */
export function requireSeen(redacted: PublicEvent, { events }: Witness): void {
  const seen = events[redacted.seq - 1];
  if (!seen) return;
  const mismatch = differenceButErasure(comparable(redacted), comparable(seen));
  if (mismatch) throw new Fault("seen", redacted.seq, mismatch);
}

/** A record has no invitation, and an upload may have its times and its player's name corrected. */
function comparable(event: PublicEvent): object {
  if (event.type !== "game_created") return { ...event, at: null };
  const seats = event.offline ? event.seats.map((seat) => ({ ...seat, name: null })) : event.seats;
  return { ...event, at: null, invite: null, seats };
}
