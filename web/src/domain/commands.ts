import type { CallOffReason, Level, Move } from "./types";

/** What can be asked of a game. */
export type Command =
  | Move
  | { type: "computer_move"; move: Move; engine: string }
  | { type: "cut"; entropy: string }
  | { type: "resign"; idle?: boolean }
  | { type: "decide_rating"; counts: boolean; ratings?: number[]; deviations?: number[] }
  | { type: "mark_away" }
  | { type: "back" }
  | { type: "claim" }
  | { type: "hint"; move: Move }
  | { type: "carry" }
  | { type: "sit"; name: string; bot?: boolean }
  | { type: "leave" }
  | { type: "unseat"; seat: number }
  | { type: "seat_bot"; seat: number; level: Level }
  | { type: "fill_seats"; level: Level }
  | { type: "call_off"; reason?: CallOffReason };

/** A command that the rules refuse, with the code that the server would give. */
export class Illegal extends Error {
  constructor(
    readonly code: string,
    readonly detail: string,
  ) {
    super(detail);
  }
}
