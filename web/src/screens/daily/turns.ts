/** One person's turns in a finished game, to set beside another's on the same cards. */

import type { GameRecord } from "../../domain/record";
import { redact } from "../../domain/redact";
import { ownFirst } from "../../domain/scores";
import type { Card, Move } from "../../domain/types";
import { gameOf } from "../../games/registry";
import { seatName } from "../../ui/shownName";
import { positionsOf } from "../history/replay/timeline";

/** `scores` are the person's side's and the other's, when their next turn came or the game ended. */
export type Turn = {
  seq: number;
  card: Card;
  pile?: number;
  covers?: Card;
  skipped: boolean;
  scores: number[];
};

export const personIn = ({ seats }: Pick<GameRecord, "seats">): number =>
  seats.findIndex((seat) => seat.kind === "human");

export function nameIn(game: Pick<GameRecord, "seats">): string {
  const seat = game.seats[personIn(game)];
  return seat.kind === "human" ? seatName(seat) : "";
}

/** Needs `loadRules`. */
export function turnsOf(record: GameRecord): Turn[] {
  const seat = personIn(record);
  const events = record.events.map((entry) => redact(entry, seat));
  const turns: Turn[] = [];
  const positions = positionsOf(events, seat);
  for (const [at, { event, scores, seq }] of positions.entries()) {
    const skipped = event.type === "turn_skipped";
    if ((skipped || event.type === "card_played") && event.seat === seat) {
      const pile = skipped ? undefined : event.pile;
      const [card, { table }] = [event.card as Card, positions[at - 1].view];
      const move: Move = skipped ? { type: "skip" } : { type: "play", card, pile };
      const covers = table ? gameOf(record.game).covered?.(table, move) : undefined;
      turns.push({ seq, card, pile, covers, skipped, scores });
    }
    const last = turns.at(-1);
    if (last) last.scores = ownFirst(scores, seat);
  }
  return turns;
}

/** The index of the first turn that differs or that one game lacks, or -1. */
export function firstDifference(one: Turn[], other: Turn[]): number {
  const key = (turn?: Turn) => turn && `${turn.card} ${turn.pile} ${turn.skipped}`;
  const longer = one.length > other.length ? one : other;
  return longer.findIndex((_, at) => key(one[at]) !== key(other[at]));
}
