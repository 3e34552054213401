/** How long the table waits between two events, in milliseconds at normal speed. */

import type { PublicEvent, View } from "../domain/types";

/** Each event that is acted out, and how long that takes. Any other passes unnoticed. */
const DURATIONS: Partial<Record<PublicEvent["type"], number>> = {
  deal_started: 0,
  hands_dealt: 750,
  castle_built: 1100,
  card_played: 320,
  turn_skipped: 450,
  pile_taken: 520,
  pile_swept: 750,
  deal_scored: 0,
  castle_scored: 0,
  player_resigned: 0,
  game_ended: 0,
};
const PISTI = 1500;
const READING = 700;
const THINKING = { pisti: 330, piles: 800 };

export type MoveEvent = Extract<PublicEvent, { type: "card_played" | "turn_skipped" }>;

export const isMoveEvent = (event?: PublicEvent | null): event is MoveEvent =>
  event?.type === "card_played" || event?.type === "turn_skipped";

export const isAnimated = (event: PublicEvent): boolean => event.type in DURATIONS;

export function pause(last: PublicEvent | null, next: PublicEvent, view: View): number {
  if (!last) return 0;
  const acting = last.type === "pile_taken" && last.bonus ? PISTI : (DURATIONS[last.type] ?? 0);
  if (isMoveEvent(next)) return acting + (next.seat === view.you ? 0 : THINKING[view.game]);
  if (!isMoveEvent(last)) return acting;
  // The card is about to be swept away, or the game to end: leave time to read it.
  return acting + (last.seat === view.you ? 120 : READING);
}
