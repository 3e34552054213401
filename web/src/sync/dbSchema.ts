/** What the device stores. Later releases must read all of it: only ever add optional fields. */

import type { CommandRequest, GameSummary, Me } from "../api/types";
import type { LogEntry } from "../domain/events";
import type { GameRecord } from "../domain/record";
import type { PublicEvent, View } from "../domain/types";

export type Refusal = { code: string; detail: string; seq?: number };

/** A carried game's log on the device, given up because the server's differs at event `seq`. */
export type Divergence = {
  cause: "elsewhere" | "server";
  seq: number;
  entries: LogEntry[];
  acknowledged?: boolean;
};

/** A game as this device saw it. `commitment` and `cut` are written once. */
export type SavedGame = {
  you: number | null;
  events: PublicEvent[];
  /** Absent if the game was already over when the device first saw it. */
  commitment?: string;
  commitmentSignature?: View["commitment_signature"];
  cut?: string;
  cutTaken?: boolean;
  /** The events as they first came, if the server's log has since diverged from them. */
  firstSeen?: PublicEvent[];
  divergence?: Divergence;
};

/** Commands that the server has yet to answer, and a refusal that the player has yet to see. */
export type Outbox = { commands: CommandRequest[]; refusal?: Refusal };

/** `device` is set on a game that the server doesn't hold, and says why. */
export type Summary = GameSummary & {
  device?: "unsent" | "refused" | "forgotten";
  /** A carried game that is further on here than on the server. */
  undelivered?: boolean;
  refusal?: Refusal;
  /** On an "unsent" game that the server once had: the player for whom alone it may be sent again. */
  resendAs?: string;
};

/** `id` is null until the server has made a player. */
export type Profile = Omit<Me, "id"> & { id: string | null };

/** `uncounted` are the games that `stats` lack. `revision` changes whenever one is added. */
export type SavedProfile = Omit<Profile, "stats"> & {
  stats: Partial<Me["stats"]>;
  uncounted?: string[];
  revision?: string;
};

/** `token` is absent if only the cookie has it. `former` are tokens that the server forgot. */
export type Identity = { id: string; name: string; token?: string; former?: string[] };

export type DbSchema = {
  identity: Identity;
  me: SavedProfile;
  games: SavedGame;
  outbox: Outbox;
  summaries: Summary;
  records: GameRecord;
  /** The whole log of a game dealt or carried on this device, secret included. */
  offline: { entries: LogEntry[] };
};

export type StoreName = keyof DbSchema;

const list = Array.isArray;

/** Enough of a check that a damaged value is ignored rather than drawn. */
export const VALIDATORS: { [S in StoreName]: (value: DbSchema[S]) => unknown } = {
  identity: (it) => it.id && /^[!-~]*$/.test(it.token ?? ""),
  me: (it) => it.stats && Object.values(it.stats).every(Boolean),
  games: (it) => list(it.events) && it.events.every((event, at) => event?.seq === at + 1),
  outbox: (it) => list(it.commands) && it.commands.every((command) => command?.id),
  summaries: (it) => it.id && it.options && it.created_at && list(it.seats),
  records: (it) => list(it.events),
  offline: (it) => list(it.entries),
};
