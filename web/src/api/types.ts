import type { Entry } from "../rules/events";
import type { GameName, Move } from "../rules/types";
import type { Schemas, Shape } from "./sent";

export type Stats = Shape<"Stats">;
export type Me = Omit<Shape<"Me">, "stats"> & { stats: Record<GameName, Stats> };
export type NewPlayer = Shape<"Credentials">;

export type Settings = Omit<Shape<"NewGame">, "clock"> & Pick<Schemas["NewGame"], "clock">;
export type SeatWish = Settings["seats"][number];

export type GameSummary = Shape<"GameSummary">;
export type Outcome = NonNullable<GameSummary["outcome"]>;
export type GamePage = Omit<Shape<"GamesPage">, "games"> & { games: GameSummary[] };

/** What a player asks of a game. The session adds `id` and `version`, and cuts by itself. */
export type Order =
  | Move
  | Omit<Schemas["ResignCommand" | "LeaveCommand" | "CallOffCommand"], "id">
  | Omit<Schemas["SeatBotCommand"], "id">;
export type Command = Order & { id: string; version?: number };

export type GameRecord = Omit<Shape<"Record">, "events"> & { events: Entry[] };
