import type { GameSummary } from "../../api/types";

/** What sets a game apart in lists and statistics. Each is a flag of its summary, or its preset. */
export const MARKS = ["offline", "carried", "hinted", "daily", "practice", "challenge"] as const;

export type GameMark = (typeof MARKS)[number];

export const marksOf = (game: GameSummary & Partial<Record<GameMark, boolean>>): GameMark[] =>
  MARKS.filter((mark) => game[mark] || game.preset?.kind === mark);
