import type { GameSummary, Outcome } from "../../api/types";
import type { Level } from "../../domain/types";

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
}

/** From weakest to strongest. A game with mixed opponents counts under the strongest. */
const OPPONENTS: Opponent[] = ["easy", "medium", "hard", "expert", "people"];

/** The games that count, in the order in which they ended. One called off has no outcome. */
export function played(games: GameSummary[]): Played[] {
  const counted = games.flatMap(({ id, ended_at, outcome, result, seats, you }): Played[] => {
    if (!outcome || !result || !ended_at) return [];
    const against = seats
      .filter((_, seat) => seat % 2 !== you % 2)
      .map((seat) => (seat.kind === "bot" ? seat.level : "people"));
    const opponent = OPPONENTS.findLast((kind) => against.includes(kind)) as Opponent;
    const [ours, theirs] = [result.scores[you % 2], result.scores[1 - (you % 2)]];
    const resigned = result.reason === "resigned";
    return [{ id, at: ended_at, outcome, ours, theirs, resigned, opponent }];
  });
  return counted.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

export function byOpponent(games: Played[]): { opponent: Opponent; won: number; of: number }[] {
  return OPPONENTS.map((opponent) => {
    const against = games.filter((game) => game.opponent === opponent);
    const won = against.filter((game) => game.outcome === "won").length;
    return { opponent, won, of: against.length };
  }).filter((row) => row.of);
}

/** The largest margin, rounded up to a multiple of ten. */
export function axisLimit(games: Played[]): number {
  const margins = games.map((game) => (game.resigned ? 0 : Math.abs(game.ours - game.theirs)));
  return Math.ceil(Math.max(1, ...margins) / 10) * 10;
}
