import type { GameSummary } from "../../api/types";

/** What sets a game apart in lists and statistics. Each is a flag of its summary. */
export const MARKS = ["offline", "carried", "hinted"] as const;

export type GameMark = (typeof MARKS)[number];

export const marksOf = (game: GameSummary & Partial<Record<GameMark, boolean>>): GameMark[] =>
  MARKS.filter((mark) => game[mark]);
