import type { Entry } from "../rules/events";
import type { GameName, Level, Move, Options, Result, Seat, Status } from "../rules/types";

export type Outcome = "won" | "drawn" | "lost";
export type Stats = Record<Outcome | "played" | "streak" | "best", number>;
export type Me = {
  id: string;
  name: string;
  has_recovery_key: boolean;
  stats: Record<GameName, Stats>;
};
export type NewPlayer = { id: string; name: string; token: string };

export type SeatWish = "me" | "open" | `bot:${Level}`;
export type Settings = {
  game: GameName;
  seats: SeatWish[];
  options?: Options;
  clock?: number | null;
};

export type GameSummary = {
  id: string;
  game: GameName;
  options: Options;
  status: Status;
  version: number;
  seats: Seat[];
  you: number;
  your_turn: boolean;
  offline: boolean;
  result: Result | null;
  outcome: Outcome | null;
  created_at: string;
  ended_at: string | null;
};
export type GamePage = { games: GameSummary[]; next: string | null };

/** What a player asks of a game. The session adds `id` and `version`, and cuts by itself. */
export type Order =
  | Move
  | { type: "resign" | "leave" | "call_off" }
  | { type: "seat_bot"; seat: number; level: Level };
export type Command = Order & { id: string; version?: number };

export type GameRecord = {
  format: "deste-record";
  format_version: number;
  id: string;
  game: GameName;
  options: Options;
  seats: Seat[];
  commitment: string;
  secret: string;
  cuts: string[];
  events: Entry[];
  result: Result;
};
