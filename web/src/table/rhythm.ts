/** How long the table waits between two events, in milliseconds at normal speed. */

import type { SeenEvent, View } from "../rules/types";

/** Each event that is acted out, and how long that takes. Any other passes unnoticed. */
const ACTING: Partial<Record<SeenEvent["type"], number>> = {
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

export type MoveEvent = Extract<SeenEvent, { type: "card_played" | "turn_skipped" }>;

export const isMove = (event?: SeenEvent | null): event is MoveEvent =>
  event?.type === "card_played" || event?.type === "turn_skipped";

export const isActed = (event: SeenEvent): boolean => event.type in ACTING;

export function pause(last: SeenEvent | null, next: SeenEvent, view: View): number {
  if (!last) return 0;
  const acting = last.type === "pile_taken" && last.bonus ? PISTI : (ACTING[last.type] ?? 0);
  if (isMove(next)) return acting + (next.seat === view.you ? 0 : THINKING[view.game]);
  if (!isMove(last)) return acting;
  // The card is about to be swept away, or the game to end: leave time to read it.
  return acting + (last.seat === view.you ? 120 : READING);
}
