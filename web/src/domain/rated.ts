/** The two things that only a server does to a rated game: rate its deal, and end it when idle. */

import { type Command, Illegal } from "./commands";
import type { GameEvent } from "./events";
import { isSolo } from "./seats";
import type { GameState } from "./state";

const MAX_RATING = 4000;

export function decideRating(
  game: GameState,
  { counts, ratings = [], deviations = [] }: Extract<Command, { type: "decide_rating" }>,
): GameEvent[] {
  if (!game.rated || game.ratings || !game.table || game.moves) {
    throw new Illegal("cannot_rate", "A rated game is decided on once, as it is dealt.");
  }
  const wanted = counts ? game.seats.length : 0;
  const fits = (list: number[]) =>
    list.length === wanted && list.every((it) => it >= 0 && it <= MAX_RATING);
  if (!fits(ratings) || !fits(deviations)) {
    throw new Illegal("cannot_rate", "A game that counts has a rating for each seat.");
  }
  return [{ type: "rating_decided", counts, ...(counts && { ratings, deviations }) }];
}

export function requireIdle({ rated, clock, seats, table }: GameState, seat: number): void {
  const alone = clock == null && isSolo({ seats });
  if (!rated || !alone || seat !== table?.turn) {
    throw new Illegal("cannot_rate", "Only the seat on turn in a rated game can lose by waiting.");
  }
}
