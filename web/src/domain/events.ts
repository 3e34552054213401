/** What happens in a game, with nothing hidden, exactly as a record's JSON has it. */

import type { Card, GameName, Move, Options, PublicEvent, Seat } from "./types";

type WithoutPosition<T> = T extends unknown ? Omit<T, "seq" | "at"> : never;

/** A field at its default is left out, as the server leaves it out. */
type SecretEvent =
  | {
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
    }
  | { type: "turn_skipped"; seat: number; card: Card; engine?: string }
  | { type: "hint_given"; seat: number; move: Move }
  | { type: "deal_started"; deal: number; dealer: number; deck: Card[]; buried?: number }
  | { type: "hands_dealt"; hands: Card[][] }
  | { type: "castle_built"; dealer: number; castle: Card[]; hands: Card[][] };

export type GameEvent =
  SecretEvent | WithoutPosition<Exclude<PublicEvent, { type: SecretEvent["type"] }>>;

/** One kind of event: `EventOf<"deal_started">`. */
export type EventOf<T extends GameEvent["type"]> = Extract<GameEvent, { type: T }>;

/** An event in its place in the log. */
export type LogEntry = { seq: number; at: string } & GameEvent;
