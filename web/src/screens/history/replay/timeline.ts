/** Every position of a game, precomputed so that seeking is instant. */

import { put, without } from "../../../domain/cards";
import type { LogEntry } from "../../../domain/events";
import type { Card, PublicEvent, View } from "../../../domain/types";
import { applyEvent } from "../../../domain/view";
import { gameOf } from "../../../games/registry";

/** The view after one event. `scores` are by team, as the viewer knew them then. */
export type Position = { seq: number; view: View; event: PublicEvent; scores: number[] };

export function positionsOf(events: PublicEvent[], you: number | null): Position[] {
  const positions: Position[] = [];
  let view: View | null = null;
  for (const event of events) {
    view = applyEvent(view, event, you);
    if (view.table || event.seq === events.length) {
      positions.push({ seq: event.seq, view, event, scores: scoresOf(view, event) });
    }
  }
  return positions;
}

export function scoresOf({ table, result }: View, event: PublicEvent): number[] {
  if (result || !table) return result?.scores ?? [0, 0];
  return gameOf(table.game).scores(table, event);
}

/** The position at or before an event, or the starting position if `seq` is null. */
export function indexOf(positions: Position[], seq: number | null): number {
  if (seq !== null)
    return Math.max(
      0,
      positions.findLastIndex((position) => position.seq <= seq),
    );
  if (!positions[positions.length - 1].view.result) return positions.length - 1;
  return positions[1]?.event.type === "hands_dealt" ? 1 : 0;
}

/** Every seat's cards after the last of these entries. */
export function handsAfter(entries: LogEntry[], seats: number): Card[][] {
  let hands: Card[][] = Array(seats).fill([]);
  for (const entry of entries) {
    if ("hands" in entry) hands = entry.hands;
    else if (entry.type === "card_played" || entry.type === "turn_skipped") {
      hands = put(hands, entry.seat, without(hands[entry.seat], entry.card));
    }
  }
  return hands;
}

/** An event together with the cards that it hid from the viewer. */
export function withHiddenCards(event: PublicEvent, entry?: LogEntry): PublicEvent {
  const hides = entry?.type === "turn_skipped" || entry?.type === "pile_taken";
  return hides && entry.type === event.type ? { ...entry, at: event.at } : event;
}

/** Such as 0:07, 12:40 or 26:03:15. */
export function elapsed(from: string, to: string): string {
  const seconds = Math.max(0, Math.floor((Date.parse(to) - Date.parse(from)) / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number) => `${part}`.padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export const seqIn = (part?: string): number | null =>
  /^\d+$/.test(part ?? "") ? Number(part) : null;
