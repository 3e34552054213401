import type { GameSummary, Outcome } from "../../api/types";
import { ownFirst } from "../../domain/scores";
import type { Level } from "../../domain/types";
import { type GameMark, MARKS, marksOf } from "../history/marks";

type Opponent = Level | "people";

/** A finished game from the player's side of the table. */
export interface Played {
  id: string;
  at: string;
  outcome: Outcome;
  ours: number;
  theirs: number;
  resigned: boolean;
  opponent: Opponent;
  marks: GameMark[];
}

/** From weakest to strongest. A game with mixed opponents counts under the strongest. */
const OPPONENTS: Opponent[] = ["easy", "medium", "hard", "expert", "people"];

/** The games that count, in the order in which they ended. One called off has no outcome. */
export function played(games: GameSummary[]): Played[] {
  const counted = games.flatMap((game): Played[] => {
    const { id, ended_at, outcome, result, seats, you, unchecked } = game;
    if (unchecked || !outcome || !result || !ended_at) return [];
    const against = seats
      .filter((_, seat) => seat % 2 !== you % 2)
      .map((seat) => (seat.kind === "bot" ? seat.level : "people"));
    const opponent = OPPONENTS.findLast((kind) => against.includes(kind)) as Opponent;
    const [ours, theirs] = ownFirst(result.scores, you);
    const resigned = result.reason !== "played";
    return [{ id, at: ended_at, outcome, ours, theirs, resigned, opponent, marks: marksOf(game) }];
  });
  return counted.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

export function byOpponent(games: Played[]): { opponent: Opponent; won: number; of: number }[] {
  return OPPONENTS.map((opponent) => ({
    opponent,
    ...wins(games.filter((game) => game.opponent === opponent)),
  })).filter((row) => row.of);
}

/** A game with two marks counts under both. Empty if no game has any. */
export function byMark(games: Played[]): { mark: GameMark | "plain"; won: number; of: number }[] {
  const plain = games.filter((game) => !game.marks.length);
  if (plain.length === games.length) return [];
  return [
    { mark: "plain" as const, ...wins(plain) },
    ...MARKS.map((mark) => ({ mark, ...wins(games.filter((game) => game.marks.includes(mark))) })),
  ].filter((row) => row.of);
}

const wins = (games: Played[]) => ({
  won: games.filter((game) => game.outcome === "won").length,
  of: games.length,
});

/** The largest margin, rounded up to a multiple of ten. */
export function axisLimit(games: Played[]): number {
  const margins = games.map((game) => (game.resigned ? 0 : Math.abs(game.ours - game.theirs)));
  return Math.ceil(Math.max(1, ...margins) / 10) * 10;
}
