/** How long the table waits between two events, in milliseconds at normal speed. */

import type { PublicEvent, View } from "../domain/types";
import { type TableDefinition, tableDefinitions, tableOf } from "./definition";

/** How long the events of every game are animated. */
const DURATIONS: TableDefinition["durations"] = {
  card_played: 320,
  player_resigned: 0,
  game_claimed: 0,
  game_ended: 0,
};
const BONUS = 1500;
const READING = 700;

const duration = ({ type }: PublicEvent) =>
  DURATIONS[type] ?? tableDefinitions.find((game) => type in game.durations)?.durations[type];

type MoveEvent = Extract<PublicEvent, { type: "card_played" | "turn_skipped" }>;

export const isMoveEvent = (event?: PublicEvent | null): event is MoveEvent =>
  !!event && tableDefinitions.some((game) => game.moveEvents.includes(event.type));

export const isAnimated = (event: PublicEvent): boolean => duration(event) !== undefined;

export function pause(last: PublicEvent | null, next: PublicEvent, view: View): number {
  if (!last) return 0;
  const game = tableOf(view.game);
  const animation = game.effect(last)?.bonus ? BONUS : (duration(last) ?? 0);
  if (isMoveEvent(next)) return animation + (next.seat === view.you ? 0 : game.thinkingTime);
  if (!isMoveEvent(last)) return animation;
  // The card is about to be swept away, or the game to end: leave time to read it.
  return animation + (last.seat === view.you ? 120 : READING);
}
