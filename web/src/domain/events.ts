/** What happens in a game, with nothing hidden, exactly as a record's JSON has it. */

import type { LaterTerms } from "./terms";
import type { Card, GameName, Move, Options, PublicEvent, Seat } from "./types";

type WithoutPosition<T> = T extends unknown ? Omit<T, "seq" | "at"> : never;

/**
 * By game, its own events that hide cards. Each game adds its entry, beside its `redact`.
 * @public so that knip, which doesn't follow `declare module`, leaves the export alone.
 */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to.
export interface SecretGameEvents {}

/** A field at its default is left out, as the server leaves it out. */
type SecretEvent =
  | ({
      type: "game_created";
      id: string;
      game: GameName;
      options: Options;
      seats: Seat[];
      host: number;
      commitment: string;
      secret?: string;
      invite?: string;
      clock?: number;
      offline?: boolean;
    } & LaterTerms)
  | { type: "turn_skipped"; seat: number; card: Card; engine?: string }
  | { type: "hint_given"; seat: number; move: Move }
  | SecretGameEvents[keyof SecretGameEvents];

export type GameEvent =
  SecretEvent | WithoutPosition<Exclude<PublicEvent, { type: SecretEvent["type"] }>>;

/** One kind of event: `EventOf<"game_created">`. */
export type EventOf<T extends GameEvent["type"]> = Extract<GameEvent, { type: T }>;

/** An event in its place in the log. */
export type LogEntry = { seq: number; at: string } & GameEvent;
