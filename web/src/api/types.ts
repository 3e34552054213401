import type { Schemas, Shape } from "./shapes";

export type Stats = Shape<"Stats">;
export type Me = Omit<Shape<"Me">, "stats"> & { stats: Record<Schemas["NewGame"]["game"], Stats> };
export type NewPlayer = Shape<"Credentials">;

export type GameSettings = Omit<Shape<"NewGame">, "clock"> & Pick<Schemas["NewGame"], "clock">;
export type SeatRequest = GameSettings["seats"][number];

export type GameSummary = Shape<"GameSummary">;
export type Outcome = NonNullable<GameSummary["outcome"]>;
export type GamePage = Omit<Shape<"GamesPage">, "games"> & { games: GameSummary[] };

/** What a player asks of a game. The session adds `id` and `version`, and cuts by itself. */
export type PlayerCommand =
  | Shape<"Play" | "Skip">
  | Omit<
      Schemas["ResignCommand" | "ClaimCommand" | "BackCommand" | "LeaveCommand" | "CallOffCommand"],
      "id"
    >
  | Omit<Schemas["UnseatCommand"], "id">
  | Omit<Schemas["SeatBotCommand"], "id">;
export type CommandRequest = PlayerCommand & { id: string; version?: number };
