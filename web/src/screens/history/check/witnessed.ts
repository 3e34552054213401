/** Holds a record to what this device was shown while the game was being played. */

import type { GameRecord } from "../../../domain/record";
import type { PublicEvent } from "../../../domain/types";
import type { Witness } from "../../../sync/pastGames";
import { difference, Fault } from "./fault";

export function requireCommitment(record: GameRecord, { commitment }: Witness): void {
  if (record.commitment !== commitment) {
    throw new Fault("commitment", null, { found: record.commitment, due: commitment });
  }
}

/** A cut that the server refused may have lost a race with another of the player's devices. */
export function requireCut(record: GameRecord, { you, cut, cutTaken }: Witness): void {
  const cuts = record.events.filter((event) => event.type === "deck_cut");
  if (!cutTaken || cuts.some(({ entropy }) => entropy === cut)) return;
  const own = cuts.findLast(({ seat }) => seat === you);
  throw new Fault("cut", own?.seq ?? null, { found: own?.entropy, due: cut });
}

/** `told` is the record's event as this device's seat would have seen it. */
export function requireSeen(told: PublicEvent, { events }: Witness): void {
  const seen = events[told.seq - 1];
  if (!seen) return;
  const parted = difference(essence(told), essence(seen));
  if (parted) throw new Fault("seen", told.seq, parted);
}

/** A record has no invitation, and an upload may have its times and its player's name put right. */
function essence(event: PublicEvent): object {
  if (event.type !== "game_created") return { ...event, at: null };
  const seats = event.offline ? event.seats.map((seat) => ({ ...seat, name: null })) : event.seats;
  return { ...event, at: null, invite: null, seats };
}
